import { pathToFileURL } from 'node:url';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser } from '../../testing/browser.js';
import { Project } from '../../testing/cli.js';
import { buildLeaderboard } from './build.js';
import { PLAYERS, RELAYED, SKILLS, TRACED, writeEarlyDays, writeShowcase } from './testing/showcase.js';

const project = new Project();
const MODELS = Object.keys(PLAYERS).filter((name) => name.includes('/'));
const patiently = { timeout: 30_000 };

beforeAll(async () => {
  writeShowcase(project);
  await buildLeaderboard([project.path('runs')], project.path('site'), () => {});
});
afterAll(() => project[Symbol.dispose]());

const boxesOf = (found: Locator) =>
  found.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

/** The pairs of a chart's names and points that cover each other. A letter's box has two pixels to spare. */
async function clashesIn(chart: Locator) {
  const boxes = await boxesOf(chart.locator('.label, .point'));
  const covers = (a, b) =>
    a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
  expect(boxes.length).toBeGreaterThan(MODELS.length);
  return boxes.flatMap((a, index) => boxes.slice(0, index).filter((b) => covers(a, b)));
}

describeInBrowser('the leaderboard page', (open) => {
  /** The tests of one width share a tab, since opening one costs more than they do. */
  function tabOf(options: BrowserContextOptions) {
    const shared = {} as Awaited<ReturnType<typeof open>>;
    beforeAll(async () => {
      Object.assign(shared, await open(pathToFileURL(project.path('site/index.html')).href, options));
      await shared.page.locator('.chart svg').first().waitFor();
    });
    afterAll(() => expect(shared.problems).toEqual([]));
    return shared;
  }
  const desk = tabOf({
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const phone = tabOf({ viewport: { width: 390, height: 800 }, colorScheme: 'dark' });
  const card = (page: Page, title: string) => page.locator(`.card[aria-label="${title}"]`);

  it('says on its first screen what it is, who leads and what is the best value, and links to the method', async () => {
    const { page } = desk;
    expect(await page.locator('.intro').textContent()).toMatch(
      /play Stardew Valley.*state of the game.*not in the game/,
    );
    expect(await page.locator('.tile').allTextContents()).toEqual([
      expect.stringMatching(
        /Frontier suite: leader.*heron-largeself-reported73%.*on 3 scenarios.*clearly ahead of every other/,
      ),
      expect.stringMatching(/Best value.*heron-largeself-reported\$5\.40/),
      expect.stringMatching(
        /Core suite: leader.*heron-largeself-reported96%104\/108.*Too close to call against heron-medium/,
      ),
    ]);
    for (const { bottom } of await boxesOf(page.locator('.tile'))) expect(bottom).toBeLessThan(800);
    await page.locator('.intro a').click();
    expect((await boxesOf(page.locator('#method:focus')))[0].top).toBeLessThan(400);
  });

  it('leads with the frontier suite, though the core suite has the later run', async () => {
    expect(await desk.page.locator('.chapter h2').allTextContents()).toEqual([
      'Frontier suite',
      'Core suite',
      'Method',
    ]);
    expect((await desk.page.locator('#score h3').allTextContents()).slice(0, 3)).toEqual([
      'Ranking',
      'Relative score against cost',
      'Money by game day',
    ]);
  });

  it('gives places by the figure, the range of ranks, and each pair', async () => {
    const core = desk.page.locator('#completion');
    expect((await core.locator('td.rank').allTextContents()).join()).toBe('1,2,3,4,4,6,7,,,');
    expect((await core.locator('td.ranks').allTextContents()).slice(2, 8)).toEqual([
      '1 to 3',
      '4 to 5',
      '4 to 5',
      '6',
      '7',
      'Baseline',
    ]);
    expect(await core.locator('.pairs tbody tr').nth(3).locator('td').allTextContents()).toEqual([
      '▼−31',
      '▼−23',
      '▼−21',
      '',
      '≈0',
      '▲+25',
      '▲+45',
    ]);
  });

  it('shows a relayed try of one scenario beside the baselines, and ranks it nowhere', async () => {
    const { page } = desk;
    expect(await page.locator('#score .ranking tbody', { hasText: RELAYED }).textContent()).toMatch(
      /^relayed-modelself-reported73%.*Not ranked.*unknown.*2 scenarios missing\. In the same world: oracle 100%, hasty 22%.*a relay/,
    );
    expect(await page.locator('#score .pairs').textContent()).not.toContain(RELAYED);
    expect(await card(page, 'Relative score against cost').textContent()).toContain(
      `Not drawn: ${RELAYED} (not ranked)`,
    );
    const lines = () => card(page, 'Money by game day').locator('.label').allTextContents();
    expect((await lines()).slice(-2)).toEqual([RELAYED, 'oracle']);
    await page.locator('#score select').selectOption('a-ruin');
    await expect.poll(lines, patiently).not.toContain(RELAYED);
  });

  it('leads with a partial result, and claims no rank for it, while no model is ranked', async () => {
    writeEarlyDays(project);
    await buildLeaderboard([project.path('early')], project.path('early-site'), () => {});
    await using tab = await open(pathToFileURL(project.path('early-site/index.html')).href);
    const { page } = tab;
    await page.locator('.chart svg').waitFor();
    expect(await page.locator('.tile').allTextContents()).toEqual([
      expect.stringMatching(
        /not ranked yetrelayed-model.*history kept56%.*2 of 3 scenarios.*same 2 worlds: oracle 100%, hasty 61%, greedy 23%, idle 0%\./,
      ),
      expect.stringMatching(/mark to beatgreedy27%/),
      expect.stringMatching(/Core suite.*First place is open/),
    ]);
    expect(await page.locator('#completion').textContent()).toContain('No model has played these scenarios');
    expect(await page.locator('.rank, .ranks, .pairs').count()).toBe(0);
    expect(await page.locator('#score td.model').allTextContents()).toEqual([
      `${RELAYED}self-reported`,
      ...['oracle', 'hasty', 'greedy', 'idle'].map((name) => expect.stringMatching(`^${name}.`)),
    ]);
    expect(await page.locator('.chart .label').allTextContents()).toEqual([RELAYED, 'oracle', 'greedy']);
    expect(await page.locator('#score select').inputValue()).toBe('a-spring');
    expect(await page.locator('#score .waste').textContent()).toContain(RELAYED);

    const file = 'early/2000-01-01/episodes.jsonl';
    const greedy = /(?<="greedy".*)"score":[\d.]+,"relativeScore":[\d.]+/g;
    project.write(file, project.read(file).replace(greedy, '"score":400,"relativeScore":-0.01'));
    await buildLeaderboard([project.path('early')], project.path('early-site'), () => {});
    await page.reload();
    expect(await page.locator('.tile').nth(1).textContent()).toMatch(/Best valueNone named yet/);
    expect(tab.problems).toEqual([]);
  });

  it.each([
    ['a desk', desk],
    ['a phone', phone],
  ])(
    'names every point and line on %s, hides none, and keeps a log scale beside a free model',
    async (_, { page }) => {
      for (const title of ['Relative score against cost', 'Money by game day', 'Completion against cost'])
        expect(await clashesIn(card(page, title)), title).toEqual([]);
      const chart = card(page, 'Relative score against cost');
      expect(await chart.locator('.label').allTextContents()).toEqual(
        expect.arrayContaining(['twin-a', 'twin-b', 'wren:free']),
      );
      expect(await chart.locator('svg').textContent()).toContain('Free');
      const [large, medium, , , , mini, free] = (await boxesOf(chart.locator('.point'))).map(
        ({ left }) => left,
      );
      expect((large - medium) / (medium - mini)).toBeCloseTo(
        Math.log(0.09 / 0.012) / Math.log(0.012 / 0.0006),
        1,
      );
      expect(free).toBeLessThan(mini - 20);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(page.viewportSize()?.width);
    },
  );

  it('uses words, and has one button that copies the command of the chosen row', async () => {
    const { page } = desk;
    const text = await page.locator('main').innerText();
    expect(text).toMatch(/wren-mini fell .*chance alone would do this less than once in a million/);
    expect(text).not.toMatch(/p = |\de-\d|\bref\b|Something lasting/);
    expect(text.match(/bench run/g)).toHaveLength(1);
    await page.locator('.recipe select').selectOption('pretend/twin-b (Core suite)');
    await page.locator('.recipe button').click();
    await expect.poll(() => page.locator('.recipe + small b').textContent(), patiently).toBe('Copied.');
    expect(await page.evaluate('navigator.clipboard.readText()')).toMatch(
      /^bench run --models pretend\/twin-b .* watering-2$/,
    );
  });

  it('shows every skill on a desk, with totals, and is crossed by one press of Tab', async () => {
    const { page } = desk;
    const heat = card(page, 'Skills and scenarios');
    const focused = () =>
      page.evaluate('document.activeElement.ariaLabel ?? document.activeElement.textContent');
    expect(await heat.locator('.skill th').allTextContents()).toEqual(SKILLS);
    expect(await heat.locator('.square').first().textContent()).toBe('6/6');
    expect(await heat.locator('[data-wide]').count()).toBe(0);
    await heat.locator('.spread button').press('Enter');
    await heat.locator('.inner').last().waitFor();
    for (const key of ['Tab', 'ArrowDown', 'End', 'ArrowLeft']) await page.keyboard.press(key);
    expect(await focused()).toMatch(/^hasty on animals-1: \d of 3 verified/);
    await page.keyboard.press('Tab');
    expect(await heat.locator(':focus').count()).toBe(0);
    await page.keyboard.press('Shift+Tab');
    expect(await focused()).toMatch(/^hasty on animals-1/);
  });

  it('keeps names whole and beside their figures on a phone, and says when columns are out of sight', async () => {
    const { page } = phone;
    const core = page.locator('#completion');
    for (const [table, name] of [
      ['.ranking', 'td.model'],
      ['.heat', '.skill th'],
    ]) {
      const wide = core.locator('.wide', { has: page.locator(table) });
      expect(await wide.locator('.more').isVisible()).toBe(true);
      const [before] = await boxesOf(wide.locator(name));
      expect(
        await wide.locator('.scroll').evaluate((one) => {
          one.scrollLeft = 9999;
          return one.scrollLeft;
        }),
      ).toBeGreaterThan(50);
      expect((await boxesOf(wide.locator(name)))[0].left).toBeCloseTo(before.left, 0);
      await expect.poll(() => wide.locator('.more').isVisible(), patiently).toBe(false);
      expect(
        await wide.locator(name).evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth)),
      ).toEqual([]);
    }
  });

  it('comes back from an episode to the same filter, scroll position and focus', async () => {
    const { page } = phone;
    const link = page.locator(`.heat a[aria-label^="${TRACED.model} on ${TRACED.scenario}"]`);
    await page.locator('.skill button', { hasText: 'watering' }).click();
    await page.locator('input[type=search]').fill('e');
    await link.scrollIntoViewIfNeeded();
    const [before] = await boxesOf(link);
    // The last choice is made too late for the address to have settled.
    await link.evaluate(async (one: HTMLElement) => {
      one.ownerDocument.querySelector('.chip input').click();
      await null;
      one.scrollIntoView({ block: 'center' });
      one.click();
    });
    await page.locator('.timeline').waitFor();
    await page.goBack();
    await link.waitFor();
    expect(await page.locator('input[type=search]').inputValue()).toBe('e');
    expect(await page.locator('.chip input').isChecked()).toBe(false);
    const [after] = await boxesOf(link.and(page.locator(':focus')));
    expect(Math.abs(after.top + before.height / 2 - 400)).toBeLessThan(2);
    expect(after.right).toBeLessThan(390);
  });
});
