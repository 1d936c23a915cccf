import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SHOP } from '../../../harness/tools/farmer/testing/town.js';
import { PLANT_ROW, Project } from '../../testing/cli.js';
import { call, playScripts } from '../../testing/scripted.js';
import { XML } from '../../world/saves/testing/saves.js';

/** The fixture save has 1234g and 9 Parsnip Seeds. */
const TRASH = {
  objective: 'Throw your seeds away.',
  save: 'new',
  tags: ['portable'],
  setup: { withoutSave: { money: 7, inventory: { 'Kale Seeds': 2 }, tile: [64, 17] } },
  requires: 'inventory.Parsnip Seeds + inventory.Kale Seeds > 0',
  success: 'freeSlots > start.freeSlots',
  solution: [{ do: 'discard', item: { match: '(\\w+ Seeds) x' } }],
};

function suite(): Project {
  const project = new Project();
  project.write('Farm_1', XML);
  project.write('suite/trash.yaml', TRASH);
  project.write('suite/kale.yaml', { ...TRASH, requires: 'money > 0 and inventory.Kale Seeds > 0' });
  project.write('suite/rich.yaml', { ...TRASH, success: 'money > 1000 or inventory.Kale Seeds == 0' });
  project.write('suite/crammed.yaml', { ...TRASH, setup: { ...TRASH.setup, inventory: { Wood: 30_000 } } });
  project.write('suite/far.yaml', { ...TRASH, solution: [{ do: 'discard', item: 'Kale Seeds' }] });
  project.write('suite/row.yaml', PLANT_ROW);
  return project;
}

const ORACLE = ['run', '--models', 'oracle', '--trials', '1', '--out', 'run'];
const ON_SAVE = [...ORACLE, '--scenarios', 'suite', '--save', 'Farm_1'];

test('--save plays what applies, names and records the rest, and resumes only on the same save', async () => {
  using project = suite();
  const { code, stderr } = await project.bench(ON_SAVE);
  expect(code, stderr).toBe(0);
  const { save } = JSON.parse(project.read('run', 'run.json'));
  expect(save.skipped).toEqual([
    { id: 'crammed', reason: 'its setup is impossible: The bag has no room for 30000 Wood' },
    {
      id: 'far',
      reason: expect.stringMatching(
        /^its solution does not win on this save \(gave_up at call 2; first refusal/,
      ),
    },
    { id: 'kale', reason: 'it requires inventory.Kale Seeds > 0, but inventory.Kale Seeds is 0' },
    { id: 'rich', reason: 'its success condition is already true' },
    { id: 'row', reason: 'it is not tagged portable' },
  ]);
  for (const { id, reason } of save.skipped) expect(stderr).toContain(`Skipped ${id}: ${reason}.`);
  const [trace] = project.traceFiles('run');
  expect(project.read(trace)).toContain('discarded 9 Parsnip Seeds.');
  expect(project.read('Farm_1')).toBe(XML);

  rmSync(project.path(trace));
  expect((await project.bench(['run', '--resume', 'run'])).code).toBe(0);
  expect(project.episodes('run')).toMatchObject([{ scenario: 'trash', outcome: 'verified' }]);
  expect(project.read(trace)).toContain('discarded 9 Parsnip Seeds.');
  expect(JSON.parse(project.read('run', 'run.json')).save).toEqual(save);

  project.write('Farm_1', XML.replace('<money>1234', '<money>1235'));
  expect(await project.bench(['run', '--resume', 'run', '--save', 'Farm_1'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/--save cannot be given with --resume.*This save has changed/s),
  });
});

test('without --save a portable scenario has its own start, and validate takes either', async () => {
  using project = suite();
  expect((await project.bench([...ORACLE, '--scenarios', 'suite/trash.yaml'])).code).toBe(0);
  expect(project.read(project.traceFiles('run')[0])).toContain('discarded 2 Kale Seeds.');
  const { stdout } = await project.bench([
    'validate',
    'suite',
    '--save',
    'Farm_1',
    '--trials',
    '1',
    '--json',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    scenarios: [{ id: 'trash' }],
    skipped: { length: 5 },
  });
});

test.for([
  ['suite/kale.yaml', 'Farm_1', /Skipped kale.*No portable scenario/s],
  ['suite', 'Farm_2', /Farm_2/],
  ['suite', 'Modded_1', /Modded_1.*Frontier/],
] as const)('%s on %s is an error', async ([scenarios, save, message]) => {
  using project = suite();
  project.write('Modded_1', XML.replace('<whichFarm>0', '<whichFarm>FrontierFarm'));
  const finished = await project.bench([...ORACLE, '--scenarios', scenarios, '--save', save]);
  expect(finished).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test('each fixed tile of a portable scenario is a fault, as are a false requirement and a bad pattern', async () => {
  using project = new Project();
  const fixed = {
    objective: { objective: 'Go to (3,4).' },
    soil: { setup: { soil: [{ from: [62, 20] }] } },
    area: { success: 'tile(62,20).tilled' },
    position: { fail: 'tileX == 3' },
    place: { layout: { a: { from: [60, 20], to: [62, 22] } }, milestones: ['area($a).debris == 0'] },
  };
  for (const [name, keys] of Object.entries(fixed)) project.write(`${name}.yaml`, { ...TRASH, ...keys });
  project.write('untagged.yaml', { ...TRASH, tags: [] });
  project.write('unmet.yaml', { ...TRASH, requires: 'money > 7' });
  project.write('pattern.yaml', { ...TRASH, solution: [{ do: 'eat', item: { match: '(' } }] });
  const { code, stderr } = await project.bench(['validate', '.']);
  expect(code).toBe(2);
  for (const name of Object.keys(fixed))
    expect(stderr).toMatch(new RegExp(`${name}.yaml.*names no fixed tiles`));
  expect(stderr).toMatch(/untagged.yaml.*tagged portable/);
  expect(stderr).toMatch(/unmet.yaml.*requires money > 7, but money is 7/);
  expect(stderr).toMatch(/pattern.yaml.*Invalid regular expression/);
});

test.for([
  [['suite'], ['short']],
  [['suite', '--tags', 'planting'], ['short']],
  [['suite', '--tags', 'long'], ['saga']],
  [
    ['suite', 'suite/more/saga.yaml'],
    ['saga', 'short'],
  ],
  [['suite/more'], []],
])('a run of %j plays %j', async ([selection, ids]) => {
  using project = new Project();
  project.write('suite/short.yaml', PLANT_ROW);
  project.write('suite/more/saga.yaml', { ...PLANT_ROW, tags: ['planting', 'long'] });
  const { stderr } = await project.bench([...ORACLE, '--scenarios', ...selection]);
  if (ids.length === 0) expect(stderr).toContain('Ask for them with --tags long');
  else expect(project.episodes('run').map(({ scenario }) => scenario)).toEqual(ids);
});

test('looking at the stock is informative once', async () => {
  using project = new Project();
  const scenario = { objective: 'Buy.', save: 'new', setup: SHOP, success: 'bought > 0' };
  const { by } = await playScripts(project, scenario, {
    shopper: [call('stock'), call('stock'), call('buy', { item: 'Parsnip Seeds', count: 1 })],
  });
  expect(by.shopper.order).toEqual(['informative', 'noop', 'effective']);
});
