import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { RunFolder } from '../../run/folder/folder.js';
import { describeInBrowser } from '../../testing/browser.js';
import { PLANT_ROW, Project } from '../../testing/cli.js';
import { HOSTILE, playRun, publish, shows, startView } from './testing/support.js';

describeInBrowser('the viewer', (open) => {
  const project = new Project();
  let url: (model?: string) => string;
  beforeAll(async () => {
    await playRun(project);
    ({ url } = await publish(project, 'run'));
  });
  afterAll(() => project[Symbol.dispose]());

  it('opens an episode from disk, and steps through it by button, key, cell and slider', async () => {
    await using tab = await open(url('dawdler'));
    const { page } = tab;
    await shows(page, '.course', 'failed: false claim', '5 calls, 2 wasted');
    await shows(page, '.backend', 'Simulator, not the game');
    await shows(page, '.success li', 'not metplantedCrops >= 5plantedCrops = 0');

    // The ground covers the farm, of 80 by 65 tiles, with no gap.
    const ground = await page.locator('.stage [data-look=ground]').all();
    const boxes = (await Promise.all(ground.map((path) => path.getAttribute('d')))).join('');
    const widths = [...boxes.matchAll(/h(\d+)v/g)].map(([, width]) => Number(width) / 16);
    expect(widths.reduce((sum, width) => sum + width)).toBe(80 * 65);

    await page.getByLabel('Next step').click();
    await shows(page, '.reported', 'planted 2 of 2');
    await shows(
      page,
      '.observed',
      'Farm (62,20)-(63,20): dry soil → Parsnip (4d left) on dry soil',
      'Bag: −2 Parsnip Seeds',
    );
    await shows(page, '.success li', 'plantedCrops = 2', 'inventory.Parsnip Seeds = 3');
    // The walk starts in the middle of tile (64,17).
    expect(await page.locator('.stage .walk.farmer').getAttribute('d')).toMatch(/^M1032 280 /);
    expect(
      (await page.locator('.stage [data-look=growing]').first().getAttribute('d'))?.match(/M/g),
    ).toHaveLength(2);
    await shows(page, '.exchange', 'You are on Farm at (64,17)', '100 tokens in');
    const before = tab.requests.length;
    await page.getByText('Raw reply').click();
    await page.getByText('System prompt').click();
    await shows(page, '.exchange pre', '"tool_calls"', 'You play the farmer');
    expect(tab.requests).toHaveLength(before + 1);

    await page.keyboard.press('End');
    await shows(page, '.step', 'Call 5: stop', 'Cost $0.0010 · so far $0.0050');
    await page.keyboard.press('w');
    await shows(page, '.step', 'Call 2: harvest', 'refused');
    await shows(page, '.observed', 'Nothing.');
    await page.keyboard.press('ArrowRight');
    await shows(page, '.step h2', 'Call 3: travel');
    expect(await page.getByLabel('Map', { exact: true }).inputValue()).toBe('BusStop');
    await page.keyboard.press('n');
    await shows(page, '.step h2', 'Call 4: wait');
    await page.getByLabel('Call 1: plant (effective)').click();
    await shows(page, '.step h2', 'Call 1: plant');
    await page.getByRole('slider').fill('3');
    await page.waitForURL(/step=3/);
    await page.reload();
    await shows(page, '.step h2', 'Call 3: travel');
    await page.keyboard.press(' ');
    await shows(page, '.step h2', 'Call 5: stop');
    await shows(page, '.play', 'Play');
    expect(tab.problems).toEqual([]);
  });

  it('sets a freshly played oracle beside it, and fits a phone', async () => {
    await using tab = await open(url('dawdler'), {
      viewport: { width: 360, height: 700 },
      colorScheme: 'dark',
    });
    await tab.page.route('**/oracle-*.js', async (route) => {
      await shows(tab.page, '.awaited', 'Loading the oracle’s episode');
      await route.fallback();
    });
    await tab.page.getByRole('button', { name: 'Compare' }).click();
    await shows(tab.page, '.reel:nth-child(2)', 'oracle (played for this page)', '✓ verified');
    await tab.page.keyboard.press('End');
    await shows(tab.page, '.reel:nth-child(2) .success', 'metplantedCrops >= 5plantedCrops = 5');
    expect(await tab.page.locator('.notice, .awaited').count()).toBe(0);
    expect(await tab.page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    expect(tab.problems).toEqual([]);
  });

  it('keeps hostile names, objectives and replies as text', async () => {
    await using tab = await open(url());
    const { page } = tab;
    await page.getByLabel('model').selectOption(HOSTILE);
    await shows(page, '.filters output', '1 of 3 episodes');
    await page.locator('tbody a').click();
    await page.getByRole('button', { name: 'First wasted call' }).click();
    for (const selector of ['.course h2', '.objective', 'blockquote']) await shows(page, selector, HOSTILE);
    expect(await page.locator('img').count()).toBe(0);
    expect(tab.problems).toEqual([]);
  });

  it('shows unscored, torn and damaged episodes, and says why there is no oracle', async () => {
    cpSync(project.path('run'), project.path('worn', 'run'), { recursive: true });
    project.write('worn/scenario.yaml', { ...PLANT_ROW, objective: 'Another.' });
    const folder = RunFolder.open(project.path('worn', 'run'));
    const trace = (model: string): string => folder.tracePath(folder.slots(model)[0]);
    const whole = readFileSync(trace('dawdler'), 'utf8');
    writeFileSync(trace('dawdler'), whole.slice(0, whole.lastIndexOf('{"type":"call"') + 30));
    appendFileSync(trace(HOSTILE), 'not JSON\n');
    const worn = await publish(project, 'worn/run');

    await using tab = await open(`${worn.url('dawdler')}&step=99&compare=1`);
    const { page } = tab;
    await shows(
      page,
      'main',
      'unscored: interrupted',
      'cut short',
      'After the last call',
      'has changed or gone',
    );
    await page.goto(`${worn.url('outage')}&step=2`);
    await shows(page, 'main', 'unscored: provider', 'not used (HTTP 401)');
    await page.goto(worn.url(HOSTILE));
    await shows(page, 'main', 'of the trace: This line is damaged');
    await page.goto(worn.url('nobody'));
    await shows(page, 'main', 'was not played');
    expect(JSON.stringify(worn.rows)).not.toContain('bench test-');
    expect(tab.problems).toEqual([]);
  });

  it("serves a run with bench view: its index, a director, a fault, and the run's own oracle", async () => {
    const scenario = project.write('directed.yaml', {
      ...PLANT_ROW,
      director: { objectives: [{ objective: 'Sow them all.', success: 'seedsSown >= 5' }] },
      faults: [{ kind: 'close_route', from: [64, 19], to: [64, 19] }],
    });
    await project.bench([
      'run',
      '--models',
      'idle,oracle',
      '--scenarios',
      scenario,
      '--trials',
      '2',
      '--out',
      'led',
    ]);
    await using view = await startView(project, 'led');
    await using tab = await open(view.url);
    const { page } = tab;
    await shows(page, '.filters output', '4 of 4 episodes');
    await page.getByLabel('Search').fill('idle failed');
    await shows(page, '.filters output', '2 of 4 episodes');
    await page.getByText('directed · 2').click();
    await shows(page, 'h1', 'directed trial 2');
    await page.getByLabel('Next step').click();
    await page.keyboard.press('c');
    await shows(
      page,
      '.reel:nth-child(2)',
      "The director's exchange",
      'set an objective: Sow them all.',
      'seedsSown = 5',
      'By an injected fault',
    );
    expect(await page.locator('.course h2').allTextContents()).toEqual(['idle', 'oracle']);
    await shows(page, '.timeline', '0○○○○○');
    await page.locator('.reel').first().locator('.noted').last().click();
    await shows(page, '.note', 'The watchdog');
    expect(tab.problems).toEqual([]);
  });
});
