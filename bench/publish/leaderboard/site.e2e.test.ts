import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startEndpoint, toolCallReply } from '../../../harness/model/testing/endpoint.js';
import { describeInBrowser } from '../../testing/browser.js';
import { type Finished, PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { runPath } from '../site/links.js';
import { buildLeaderboard } from './build.js';
import type { Leaderboard } from './data.js';
import { replaceSite } from './site-folder.js';

const HOSTILE = '=1|../<img src=//example.invalid/x onerror=alert(1)></script>[a](b)\u001b[31m';
const SHOWN = HOSTILE.replace('\u001b', ' ');
const project = new Project();
let built: Finished;
let leaderboard: Leaderboard;

/** A copy of the played run, as if of another day. */
function copyRun(name: string, day: string, edit: (text: string) => string = (text) => text): void {
  project.write(
    `${name}/run.json`,
    edit(project.read('runs/played/run.json')).replace(/"createdAt": "[\d-]+/, `"createdAt": "${day}`),
  );
  project.write(`${name}/episodes.jsonl`, edit(project.read('runs/played/episodes.jsonl')));
}

beforeAll(async () => {
  await using endpoint = await startEndpoint(({ body }) =>
    body.model === 'planter'
      ? toolCallReply('plant', { item: 'Parsnip Seeds', tiles: ROW }, { cost: 0.01 })
      : toolCallReply('stop', { status: 'done' }, { cost: 0.001 }),
  );
  const scenario = project.write('row.yaml', { ...PLANT_ROW, limits: { decisions: 3 } });
  const flags = [
    '--scenarios',
    scenario,
    '--trials',
    '5',
    '--base-url',
    endpoint.url,
    '--out',
    'runs/played',
  ];
  const played = await project.bench(['run', '--models', `planter,${HOSTILE},oracle,idle`, ...flags]);
  expect(played.code, played.stderr).toBe(0);
  copyRun('runs/old/earlier', '2020-01-01', (text) =>
    text.replaceAll('"outcome":"verified"', '"outcome":"failed"'),
  );
  copyRun('runs/hosted', '2020-01-02', (text) => text.replace(/("backend": ?)"sim"/g, '$1"test-host"'));
  copyRun('runs/torn', '2020-01-03');
  project.write('runs/torn/episodes.jsonl', project.read('runs/torn/episodes.jsonl').slice(0, -20));
  built = await project.bench(['leaderboard', 'runs', 'runs/played', '--out', 'site']);
  leaderboard = JSON.parse(project.read('site/leaderboard.json'));
});
afterAll(() => project[Symbol.dispose]());

describe('bench leaderboard', () => {
  const build = (site: string, ...runs: string[]) =>
    buildLeaderboard(
      runs.map((run) => project.path(run)),
      project.path(site),
      () => {},
    );

  it("builds a board for each backend, with the figures of the run's own summary", () => {
    expect(built.code).toBe(0);
    expect(leaderboard.boards.map(({ backend }) => backend)).toEqual(['sim', 'test-host']);
    const { rows } = leaderboard.boards[0];
    for (const { model, verified, completionInterval, wastedRatio, falseClaims, costUsd } of project.summary(
      'runs/played',
    ).models) {
      const row = rows.find((one) => one.model === model);
      expect(row).toMatchObject({ verified, completionInterval, wastedRatio, falseClaims, costUsd });
      expect(row?.trend).toHaveLength(2);
    }
  });

  it('names a damaged run, and publishes no path of this machine', () => {
    expect(built.stderr).toMatch(/Left out: runs.torn: episodes.jsonl:20: It is damaged/);
    expect(leaderboard.leftOut).toEqual([
      { name: 'torn', why: 'episodes.jsonl:20: It is damaged: it is not JSON.' },
    ]);
    expect(project.read('site/leaderboard.json')).not.toContain('bench test-');
  });

  it.each([
    [
      'a count of the wrong type',
      (text: string) => text.replace('"calls":1', '"calls":"1"'),
      /:1: It is damaged: calls/,
    ],
    ['a stranger', (text: string) => text.replace('"trial":1', '"trial":9'), /is not of this run/],
    ['a twin', (text: string) => text.replace('"trial":1', '"trial":2'), /is listed twice/],
    [
      'a newer format',
      (text: string) => text.replace('"formatVersion":1', '"formatVersion":2'),
      /:1: .*(newer|version)/,
    ],
  ])('leaves out a run with %s', async (_, edit, why) => {
    copyRun('bad', '2020-01-04', edit);
    expect((await build('other', 'bad', 'runs/hosted')).leftOut).toEqual([
      { name: 'bad', why: expect.stringMatching(why) },
    ]);
  });

  it('keeps a hostile name as text in the terminal, Markdown, CSV and file names', () => {
    expect(built.stdout).toContain(SHOWN);
    const prose = project.read('site/leaderboard.md').replace(/```text\n.*?\n```/gs, '');
    expect(prose).toContain('=1\\|../\\<img');
    expect(prose).not.toMatch(/(?<!\\)[<[]/);
    expect(project.read('site/leaderboard.csv')).toContain(",'=1|");
    expect(project.read('site/leaderboard.csv')).not.toContain('\u001b');
    const files = readdirSync(project.path('site'), { recursive: true, encoding: 'utf8' });
    expect(files.filter((file) => !/^[\w./\\-]+$/.test(file))).toEqual([]);
  });

  it('keeps one episode for each cell of a large board, and says so', async () => {
    const said: string[] = [];
    const { boards } = await buildLeaderboard(
      [project.path('runs/played')],
      project.path('large'),
      (text) => said.push(text),
      { mostEpisodes: 19 },
    );
    const episodes = (site: string) =>
      readdirSync(project.path(site, runPath(boards[0].rows[0].run))).filter((name) =>
        /^[\da-f]+\.js$/.test(name),
      );
    expect([episodes('large').length, episodes('site').length]).toEqual([4, 20]);
    expect(said.at(-1)).toContain('only the one that each cell opens');
  });

  it('never touches a folder that is not its own, and builds nothing from nothing', async () => {
    project.write('mine/index.html', 'mine');
    for (const out of ['mine', 'mine/index.html', 'runs/played'])
      await expect(build(out, 'runs')).rejects.toThrow('not a site that bench built');
    expect(readdirSync(project.path('mine'))).toEqual(['index.html']);
    await expect(build('none', 'nowhere', 'mine')).rejects.toThrow(/No such folder.*No run is here/s);
    await expect(build('none', 'runs/torn')).rejects.toThrow('No run can be read');
    expect(existsSync(project.path('none'))).toBe(false);
  });

  it("rebuilds without stale episodes, keeps the owner's files, and survives a failed build", async () => {
    cpSync(project.path('site'), project.path('again'), { recursive: true });
    project.write('again/CNAME', 'mine');
    await expect(replaceSite(project.path('again'), () => Promise.reject(new Error('full')))).rejects.toThrow(
      'full',
    );
    expect(project.read('again/leaderboard.json')).toBe(project.read('site/leaderboard.json'));
    await build('again', 'runs/hosted');
    expect(readdirSync(project.path('again/episodes'))).toEqual(['runs.js']);
    expect(project.read('again/CNAME')).toBe('mine');
    rmSync(project.path('again'), { recursive: true });
  });
});

describeInBrowser('the built site', (open) => {
  const url = () => pathToFileURL(project.path('site/index.html')).href;
  const names = (page: Page) => () => page.locator('.ranking .name').allTextContents();
  const patiently = { timeout: 30_000 };

  it('sorts and filters, and loads only its own five files', async () => {
    await using tab = await open(url());
    const { page } = tab;
    await expect.poll(names(page), patiently).toEqual(['planter', SHOWN, 'oracle', 'idle']);
    expect(await page.locator('td.rank').allTextContents()).toEqual(['1', '2', '', '']);
    expect(await page.locator('td.ranks').allTextContents()).toEqual([
      '1 to 2',
      '1 to 2',
      'Baseline',
      'Baseline',
    ]);
    expect(await page.locator('.intro').textContent()).toContain('not in the game');
    expect(await page.locator('.moves').textContent()).toContain('planter rose on row since 2020-01-01');
    expect(await page.locator('.notice').textContent()).toContain('torn is left out');
    await expect.poll(() => page.locator('.chart svg').count(), patiently).toBe(5);

    await page.getByRole('button', { name: 'False claims' }).click();
    await expect.poll(names(page), patiently).toEqual([SHOWN, 'planter', 'oracle', 'idle']);
    await page.getByRole('button', { name: 'False claims' }).click();
    await expect.poll(names(page), patiently).toEqual(['planter', 'oracle', 'idle', SHOWN]);
    await page.getByLabel('Baselines').uncheck();
    await expect.poll(names(page), patiently).toEqual(['planter', SHOWN]);
    await page.getByLabel('Filter models').fill('PLANT');
    await expect.poll(names(page), patiently).toEqual(['planter']);
    expect(await page.locator('.heat .square').count()).toBe(1);
    expect(await page.locator('img').count()).toBe(0);
    expect(tab.requests).toHaveLength(5);
    expect(tab.problems).toEqual([]);
  });

  it('opens an episode from a cell, and steps through it', async () => {
    await using tab = await open(url());
    const { page } = tab;
    await page.getByRole('link', { name: 'idle on row: 0 of 5 verified' }).click();
    const step = () => page.locator('.timeline [aria-current]').getAttribute('aria-label');
    await page.getByRole('button', { name: 'Next step' }).click();
    await expect.poll(step, patiently).toBe('Call 1: navigate (noop)');
    await page.keyboard.press('ArrowRight');
    await expect.poll(step, patiently).toBe('Call 2: navigate (noop)');
    await page.getByRole('link', { name: 'stardew-bench' }).click();
    await page.locator('.heat').getByRole('link').nth(1).click();
    await page.locator('.timeline').waitFor();
    expect(await page.locator('main').textContent()).toContain(SHOWN);
    expect(tab.problems).toEqual([]);
  });

  it('fits a phone, and shows a board with no traces without links', async () => {
    await using tab = await open(url(), { viewport: { width: 360, height: 700 }, colorScheme: 'dark' });
    const { page } = tab;
    await page.locator('.chart svg').first().waitFor();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    await page.getByRole('link', { name: /Test host/ }).click();
    await page.getByRole('heading', { name: 'Test host leaderboard' }).waitFor();
    expect(await page.locator('.intro').textContent()).toContain('not in the game');
    expect(await page.locator('.heat .square').allTextContents()).toEqual(['5/5', '0/5', '5/5', '0/5']);
    expect(await page.locator('a[href^="viewer"]').count()).toBe(0);
    expect(tab.problems).toEqual([]);
  });
});
