import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { lockFolder } from '../../base/lock.js';
import { describeInBrowser } from '../../testing/browser.js';
import { PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { call, playScripts } from '../../testing/scripted.js';
import { serveSite } from '../site/serve.js';
import { liveSite } from './live.js';
import { publish, shows } from './testing/support.js';

const PHONE = { viewport: { width: 390, height: 844 } };

/** Enough kinds for a night's changes to be folded. */
const CROPS = ['Kale', 'Garlic', 'Cauliflower', 'Tulip', 'Blue Jazz', 'Rhubarb', 'Strawberry', 'Potato'];

const HOMESTEAD = {
  ...PLANT_ROW,
  success: undefined,
  score: 'money + 10 * seedsSown',
  milestones: ['location is Town', 'seedsSown >= 99'],
  setup: {
    ...PLANT_ROW.setup,
    clear: [{ location: 'Farm' }],
    inventory: { 'Parsnip Seeds': 5, 'Speed-Gro': 1, Sprinkler: 1 },
    soil: [
      ...PLANT_ROW.setup.soil,
      ...CROPS.map((crop, at) => ({ from: [62 + at, 26], to: [62 + at, 26], crop, watered: true })),
    ],
    buildings: ['Coop', 'Barn', 'Shed', 'Silo', 'Well'].map((building, at) => ({
      from: [16 + 8 * at, 24],
      building,
    })),
  },
  kits: ['crafting'],
  limits: { decisions: 100, days: 4 },
  solution: [...PLANT_ROW.solution, { do: 'sleep', times: 4 }],
};

const SCRIPTS = {
  planner: [
    call('plant', { item: 'Parsnip Seeds', tiles: ROW.slice(0, 2), note: 'plan: see the town\nsown: two' }),
    call('harvest', { tiles: ROW.slice(0, 1) }),
    call('travel', { location: 'Town', note: 'plan: go to bed' }),
    call('sleep'),
    call('plant', { item: 'Speed-Gro', tiles: ROW.slice(2, 3) }),
    call('place', { item: 'Sprinkler', x: 64, y: 22 }),
    ...Array(8).fill(call('wait', { minutes: 10 })),
    call('sleep'),
  ],
  quitter: [call('stop', { status: 'give_up' })],
};

async function isInView(page: Page, selector: string): Promise<boolean> {
  const box = await page.locator(selector).boundingBox();
  const { width, height } = page.viewportSize();
  return !!box && box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
}

const mapOf = (page: Page) => page.getByLabel('Map', { exact: true }).inputValue();
const buildingsOn = async (page: Page) =>
  (await page.locator('[data-building]').evaluateAll((all) => all.map((one) => one.dataset.building))).sort();

describeInBrowser('the viewer, in long play', (open) => {
  const project = new Project();
  let site: Awaited<ReturnType<typeof publish>>;
  beforeAll(async () => {
    await playScripts(project, HOMESTEAD, SCRIPTS);
    site = await publish(project, 'run');
  });
  afterAll(() => project[Symbol.dispose]());

  it('marks days, charts the score, keeps the notes, and follows the work among buildings', async () => {
    await using tab = await open(`${site.url('planner')}&step=1`);
    const { page } = tab;
    await shows(page, '.course', 'graded: played to the end', 'It played to the end of its 4 days.');
    expect(await page.locator('.timeline .date').allTextContents()).toEqual(
      [5, 6, 7, 8].map((day) => `spring ${day}`),
    );
    await shows(page, '.chart', 'Score at this step: 520', 'oracle 550', 'doing nothing 500');
    expect(await buildingsOn(page)).toEqual([
      'Barn',
      'Coop',
      'Farmhouse',
      'Shed',
      'Shipping Bin',
      'Silo',
      'Well',
    ]);
    await page.getByText('What the map shows').click();
    expect(await page.locator('.key').getByText('crab pot').isVisible()).toBe(true);
    await shows(page, '.step', 'It changed the world in a new and lasting way');
    await shows(page, '.milestones li', 'not yetlocation is Town');

    await page.getByRole('slider').fill('3');
    await shows(page, '.notebook li', 'sown: two\nplan: go to bed');
    expect(await page.locator('.notebook mark').allTextContents()).toEqual(['plan: go to bed']);
    expect(await mapOf(page)).toBe('Town');
    expect(await buildingsOn(page)).toEqual(
      expect.arrayContaining(['Clinic', "Pierre's", 'Saloon', 'Museum']),
    );

    await page.getByLabel('Next day').click();
    await shows(page, '.now', 'spring 6Call 5: plant');
    await shows(page, '.milestones .good', 'reached at call 3');
    await shows(page, '.notebook', 'plan: go to bed');
    await page.keyboard.press('ArrowRight');
    await shows(page, '.observed', 'bare ground → Sprinkler');
    for (const look of ['fertilizer', 'sprinkler'])
      expect(await page.locator(`.stage [data-look=${look}]`).count()).toBeGreaterThan(0);

    // The oracle's calls are fewer, and it keeps to the same day.
    await page.keyboard.press('c');
    await shows(page, '.reel:nth-child(2) .step h2', 'Call 3: sleep');
    await page.locator('.reel:nth-child(2)').getByLabel('Call 4: sleep').click();
    await shows(page, '.reel:nth-child(1) .step h2', 'Call 16: sleep');
    await page.keyboard.press('c');
    await shows(page, '.controls output', '16 / 17');

    await page.locator('.plot').click({ position: { x: 2, y: 20 } });
    await shows(page, '.chart', 'Score at this step: 500');
    expect(tab.problems).toEqual([]);
  });

  it('shows on a phone what each control does, and clips no change', async () => {
    await using tab = await open(site.url('planner'), PHONE);
    const { page } = tab;
    await page.getByRole('button', { name: 'First wasted call' }).click();
    await shows(page, '.step h2', 'Call 2: harvest');
    expect(await isInView(page, '.reported')).toBe(true);

    await page.getByRole('slider').fill('4');
    await page.getByRole('button', { name: /Show all \d+ changes/ }).click();
    await shows(page, '.observed', 'Show fewer', 'Potato (5d left)');
    // The farmer is in bed, and the night's work is the crops'.
    await shows(page, '.vitals', 'farmer in FarmHouse');
    expect(await mapOf(page)).toBe('Farm');
    expect(await page.locator('.observed').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);

    await page.keyboard.press('End');
    await shows(page, '.step h2', 'Call 17: sleep');
    await page.evaluate('scrollTo(0, 0)');
    expect(await isInView(page, '.timeline [aria-current]')).toBe(true);

    await page.getByRole('button', { name: 'Compare' }).click();
    await expect.poll(() => isInView(page, '.reel:nth-child(2) .map > svg'), { timeout: 30_000 }).toBe(true);
    expect(await isInView(page, '.reel:nth-child(1) .map > svg')).toBe(true);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
    expect(tab.problems).toEqual([]);
  });

  it('opens with no address, and comes back to the list as it was left', async () => {
    const bare = `${pathToFileURL(project.path('site', 'viewer.html'))}`;
    await using tab = await open(bare, { viewport: { width: 390, height: 240 } });
    const { page } = tab;
    await page.getByLabel('Search').fill('planner');
    const link = page.locator('tbody a');
    await shows(page, '.filters output', '1 of 2 episodes');
    await link.scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate('scrollY');
    expect(scrolled).toBeGreaterThan(0);
    const afterReload = () => page.reload().then(() => page.goBack());
    for (const back of [() => page.goBack(), () => page.getByText('All episodes').click(), afterReload]) {
      await link.click();
      await page.locator('.timeline').waitFor();
      await back();
      await shows(page, '.filters output', '1 of 2 episodes');
      await shows(page, 'a:focus', 'scenario · 1');
      expect(await page.evaluate('scrollY')).toBe(scrolled);
    }
    expect(tab.problems).toEqual([]);
  });

  it('calls an episode running while its run holds the folder, and interrupted after', async () => {
    const trace = site.folder.tracePath(site.folder.slots('planner')[0]);
    const whole = readFileSync(trace, 'utf8');
    writeFileSync(trace, whole.slice(0, whole.lastIndexOf('{"type":"call"') + 30));
    const release = lockFolder(site.folder.dir);
    const { server, url } = await serveSite(liveSite(site.folder), 0);
    await using _ = { [Symbol.asyncDispose]: async () => void server.close() };
    await using tab = await open(url);
    const { page } = tab;
    await shows(page, 'tbody .outcome', '… running\n# graded: stopped');
    await page.locator('tbody a').first().click();
    await shows(page, '.course', 'still being played');
    expect(await page.locator('main').textContent()).not.toMatch(/interrupted|cut short|Not scored/);
    release();
    await page.reload();
    await shows(page, '.course', 'unscored: interrupted', 'cut short');
    expect(tab.problems).toEqual([]);
  });

  it('follows the companion that a call names, keeps figures in view, and tells of monsters', async () => {
    const scenarios = ['--scenarios', 'split-the-work', 'slay-slimes', 'mining-crew'];
    await project.bench(['run', '--models', 'oracle', '--trials', '1', '--out', 'crew', ...scenarios]);
    const { url } = await publish(project, 'crew');
    const first = (scenario: string): string => `${url()}&model=oracle&scenario=${scenario}&trial=1&step=1`;

    // The seed picks the errand, and the first call names the companion who is away on it.
    const away = /caught on the Beach/.test(project.read('crew/traces/oracle/split-the-work.1.jsonl'))
      ? 'Beach'
      : 'UndergroundMine1';
    await using crew = await open(first('split-the-work'));
    expect(await crew.page.locator('.stage [role=img]').getAttribute('aria-label')).toMatch(
      new RegExp(`^${away}\\. .*Companion\\d at`),
    );

    // While the farmer waits, the map goes to a companion's work and draws its walk.
    await crew.page.keyboard.press('End');
    await shows(crew.page, '.step h2', 'wait');
    expect(await crew.page.locator('.stage .walk.companion').getAttribute('d')).toMatch(/^M\d+ \d+ /);
    expect(await crew.page.locator('.stage .walk.farmer').getAttribute('d')).toBe('');

    await using fight = await open(first('slay-slimes'));
    expect(await fight.page.locator('.observed').textContent()).toMatch(
      /Green Slime at UndergroundMine\d \(\d+,\d+\) is gone/,
    );
    const map = await fight.page.locator('.stage [role=img]').boundingBox();
    const monsters = await fight.page.locator('.stage [data-look=slime]').first().boundingBox();
    if (!map || !monsters) throw new Error('The monsters are not drawn.');
    expect(monsters.x).toBeGreaterThan(map.x);
    expect(monsters.x + monsters.width).toBeLessThan(map.x + map.width);

    const nodes = Number(/break the (\d) Copper Nodes/.exec(JSON.stringify(project.traces('crew')))?.[1]);
    await using mine = await open(first('mining-crew'));
    expect((await mine.page.locator('.stage [data-look=ore]').getAttribute('d'))?.match(/M/g)).toHaveLength(
      nodes * 3,
    );

    // The site now has two runs, so an address that names neither offers both.
    await mine.page.goto(url().replace(/#.*/, ''));
    await shows(mine.page, '.runs', '3 episodes of oracle', '2 episodes of planner, quitter');
    expect([...mine.problems, ...crew.problems, ...fight.problems]).toEqual([]);
  });
});
