import { expect, it } from 'vitest';
import { describeInBrowser } from '../../testing/browser.js';
import { Project } from '../../testing/cli.js';
import { publish } from './testing/support.js';

describeInBrowser('the viewer, with more than the farmer', (open) => {
  it('follows the companion that a call names, keeps figures in view, and tells of monsters', async () => {
    using project = new Project();
    const scenarios = ['--scenarios', 'split-the-work', 'slay-slimes', 'mining-crew'];
    await project.bench(['run', '--models', 'oracle', '--trials', '1', '--out', 'run', ...scenarios]);
    const { url } = await publish(project, 'run');
    const first = (scenario: string): string => `${url()}&model=oracle&scenario=${scenario}&trial=1&step=1`;

    // The seed picks the errand, and the first call names the companion who is away on it.
    const away = /caught on the Beach/.test(project.read('run/traces/oracle/split-the-work.1.jsonl'))
      ? 'Beach'
      : 'UndergroundMine1';
    await using crew = await open(first('split-the-work'));
    expect(await crew.page.locator('.stage [role=img]').getAttribute('aria-label')).toMatch(
      new RegExp(`^${away}\\. .*Companion\\d at`),
    );

    await using fight = await open(first('slay-slimes'));
    expect(await fight.page.locator('.observed').textContent()).toMatch(
      /Green Slime at UndergroundMine\d \(\d+,\d+\) is gone/,
    );
    const map = await fight.page.locator('.stage [role=img]').boundingBox();
    const monsters = await fight.page.locator('.stage [data-look=monster]').first().boundingBox();
    if (!map || !monsters) throw new Error('The monsters are not drawn.');
    expect(monsters.x).toBeGreaterThan(map.x);
    expect(monsters.x + monsters.width).toBeLessThan(map.x + map.width);

    const nodes = Number(/break the (\d) Copper Nodes/.exec(JSON.stringify(project.traces('run')))?.[1]);
    await using mine = await open(first('mining-crew'));
    expect((await mine.page.locator('.stage [data-look=ore]').getAttribute('d'))?.match(/M/g)).toHaveLength(
      nodes * 3,
    );
    expect([...mine.problems, ...crew.problems, ...fight.problems]).toEqual([]);
  });
});
