import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { drawPicture } from '../../../harness/observe/picture/draw.js';
import { digest } from '../../base/digest.js';
import { packagePath } from '../../base/paths.js';
import { mirrorOf } from '../../judge/trace/packed-state.js';
import { PLANT_ROW } from '../../testing/cli.js';
import { hasDotnet } from '../../testing/test-host.js';
import { XML } from '../saves/testing/saves.js';
import { Machine } from './testing/support.js';

const ORACLE = ['--models', 'oracle', '--trials', '1', '--scenarios', 'suite'];

describe.skipIf(!hasDotnet)('on the test host', () => {
  it('each kind of fault strikes, and is scored, as on the simulator', async () => {
    using machine = await new Machine().withTestHost();
    const plant = { do: 'plant', item: 'Parsnip Seeds', tiles: { find: 'empty soil' } };
    const cases = {
      fail: [{ action: 'use', times: 1 }, [plant, plant]],
      noop: [{ action: 'use', times: 1 }, [plant, plant]],
      dialogue: [
        { action: 'use', text: 'Keep the cat?', choices: ['Yes', 'No'] },
        [plant, { do: 'respond', choice: 'Yes' }, plant],
      ],
      close_route: [{ from: [63, 23], to: [65, 25] }, [{ do: 'navigate', x: 64, y: 24 }, plant]],
    };
    for (const [kind, [fault, solution]] of Object.entries(cases))
      machine.write(`suite/${kind}.yaml`, { ...PLANT_ROW, id: kind, faults: [{ kind, ...fault }], solution });
    const { code, stderr } = await machine.run(ORACLE);
    expect(code, stderr).toBe(0);
    await machine.command(['run', ...ORACLE, '--out', 'sim']);

    const scores = (dir: string) =>
      Object.fromEntries(
        machine
          .episodes(dir)
          .map(({ scenario, outcome, calls, classes }) => [scenario, { outcome, calls, classes }]),
      );
    expect(scores('run')).toEqual(scores('sim'));
    for (const [kind, [, solution]] of Object.entries(cases))
      expect(scores('run')[kind]).toMatchObject({
        outcome: 'verified',
        calls: (solution as object[]).length,
      });
  });

  it('the references of a score are played there too', async () => {
    using machine = await new Machine().withTestHost();
    const { success: _, ...row } = PLANT_ROW;
    machine.write('suite/row.yaml', {
      ...row,
      score: '10 * plantedCrops',
      limits: { decisions: 3, days: 1 },
    });
    const { code, stderr } = await machine.run(ORACLE);
    expect(code, stderr).toBe(0);
    expect(machine.episodes('run')).toMatchObject([
      { backend: 'test-host', score: 50, relativeScore: 1, references: { nothing: 0, oracle: 50 } },
    ]);
  });

  it('the picture is drawn from the state that was read, as on the simulator', async () => {
    using machine = await new Machine().withTestHost();
    machine.write('suite/row.yaml', PLANT_ROW);
    const { code, stderr } = await machine.run([...ORACLE, '--observe', 'image']);
    expect(code, stderr).toBe(0);
    const start = machine
      .traces('run')
      .flat()
      .find((event) => event.type === 'start');
    const drawn = start ? await drawPicture(mirrorOf(start.state)) : [];
    expect(readdirSync(machine.path('run', 'pictures'))).toEqual([`${digest(Buffer.from(drawn))}.png`]);
    expect(await machine.command(['replay', 'run'])).toMatchObject({ code: 0 });
  });

  it('a furnace smelts ore as on the simulator', async () => {
    using machine = await new Machine().withTestHost();
    const smelting = ORACLE.with(-1, packagePath('scenarios', 'crafting', 'smelt-by-noon.yaml'));
    const { code, stderr } = await machine.run(smelting);
    expect(code, stderr).toBe(0);
    await machine.command(['run', ...smelting, '--out', 'sim']);
    const [played] = machine.episodes('run');
    expect(played).toMatchObject({ outcome: 'verified', calls: 13 });
    expect(machine.episodes('sim')).toMatchObject([{ outcome: 'verified', classes: played?.classes }]);
  });

  it('--save takes a farm that the simulator lacks, and the backend says what applies', async () => {
    using machine = await new Machine().withTestHost();
    machine.write('Modded_1', XML.replace('<whichFarm>0', '<whichFarm>FrontierFarm'));
    const night = {
      objective: 'Sleep.',
      save: 'new',
      tags: ['portable'],
      success: 'daysPlayed > start.daysPlayed',
      solution: [{ do: 'sleep' }],
    };
    machine.write('suite/night.yaml', { ...night, requires: 'money == 1234' });
    machine.write('suite/poor.yaml', { ...night, requires: 'money < 1000' });
    const { code, stderr } = await machine.run([...ORACLE, '--save', 'Modded_1']);
    expect(code, stderr).toBe(0);
    expect(machine.episodes('run')).toMatchObject([{ scenario: 'night', outcome: 'verified' }]);
    expect(stderr).toContain('Skipped poor: it requires money < 1000, but money is 1234.');
    expect(JSON.parse(machine.read('run', 'run.json')).save.skipped).toMatchObject([{ id: 'poor' }]);
  });
});
