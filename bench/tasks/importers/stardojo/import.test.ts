import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { refusal, tempFile, tempFolder } from '../../../base/input/testing/files.js';
import { Problems } from '../../../base/problems.js';
import { Flags } from '../../../base/terminal/flags.js';
import { run } from '../../../cli/commands/import.js';
import { BASELINES } from '../../../run/baselines/baselines.js';
import { scriptModel } from '../../../run/baselines/script.js';
import { validateScenario } from '../../../run/checks/validate.js';
import { playInMemory, playOracle } from '../../../run/episode/in-memory.js';
import { loadScenario } from '../../scenario/load.js';
import type { Step } from '../../scenario/script-schema.js';
import { loadSuite } from '../../scenario/suite.js';
import { resolveTrial, type Trial } from '../../scenario/trial.js';
import { importInto, makeCheckout, task } from './testing/checkout.js';

const newOut = (): string => join(tempFolder(), 'my tasks');

async function trialsIn(folder: string, seed = 1): Promise<Trial[]> {
  const problems = new Problems();
  const scenarios = await loadSuite({ paths: [folder], tags: [], backend: 'sim' }, problems);
  problems.throwIfAny();
  return scenarios.map((scenario) => resolveTrial(scenario, seed, 1));
}

async function winners(trials: Trial[]): Promise<{ oracle: string[]; idle: string[] }> {
  const won = { oracle: [] as string[], idle: [] as string[] };
  for (const trial of trials) {
    if ((await playOracle(trial)).episode.outcome === 'verified') won.oracle.push(trial.scenario.id);
    if ((await playInMemory(trial, BASELINES.idle())).episode.outcome === 'verified')
      won.idle.push(trial.scenario.id);
  }
  return won;
}

test('oracle wins the imported tasks and idle none, with the folder moved and the checkout gone', async () => {
  const [checkout, out, moved] = [makeCheckout(), newOut(), newOut()];
  await importInto(relative('.', out), relative('.', checkout));
  rmSync(checkout, { recursive: true });
  renameSync(out, moved);
  const ids = ['slay-a-bug', 'smelt-a-bar', 'walk-to-town', 'sow-2-parsnips', 'order-2-breads'];
  expect(await winners(await trialsIn(moved))).toEqual({ oracle: ids.map((id) => `dojo-${id}`), idle: [] });
  expect(readFileSync(join(moved, 'LICENSE-StarDojo.txt'), 'utf8')).toBe('A licence.');
});

test('what only fills or empties the bag does not win', async () => {
  const out = newOut();
  const at = (keeper: string, ...more: string[]) => ({ init_commands: [`warp_shop("${keeper}")`, ...more] });
  await importInto(
    out,
    makeCheckout({
      exploration: {
        chop: task('harvest', 'Wood', 3, { tool: 'Axe', ...at('robin') }),
        mine: task('harvest', 'Coal', 1, { tool: 'Pickaxe', ...at('clint') }),
      },
      social: {
        sell_to_pierre: task('sell', 'Leek', 1, at('pierre', 'add_item_by_name("Leek")')),
        crack: task('break', 'Geode', 1, at('clint', 'add_item_by_name("Geode")')),
      },
    }),
  );
  const tricks: [string, Step][] = [
    ['exploration/chop', { do: 'buy', item: 'Wood', count: 3 }],
    ['exploration/mine', { do: 'buy', item: 'Coal', count: 1 }],
    ['social/sell-to-pierre', { do: 'eat', item: 'Leek' }],
    ['social/crack', { do: 'discard', item: 'Geode' }],
    ['combat/slay-a-bug', { do: 'mine', monsters: 'all', weapon: 'Cutlass', floors: 2 }],
  ];
  for (const [name, step] of tricks) {
    const trial = resolveTrial(await loadScenario(join(out, `${name}.yaml`), 'sim'), 1, 1);
    const { episode, events } = await playInMemory(trial, scriptModel([step]));
    const [result] = events.flatMap((event) => (event.type === 'call' ? event.result : []));
    expect([name, result?.ok, episode.outcome]).toEqual([name, true, 'failed']);
    if (step.do === 'mine') expect(result?.text).toMatch(/\d Bug/);
  }
});

test('a dish from a Cookout Kit does not pass for one from the stove, even when the kit is gone', async () => {
  const out = newOut();
  const init_commands = [
    'add_item_by_name("Egg")',
    'add_item_by_name("Cookout Kit")',
    'warp("farm", 62, 18)',
  ];
  const crafting = { fry: task('craft', 'Fried Egg', 1, { tool: 'Stove', init_commands }) };
  await importInto(out, makeCheckout({ crafting }));
  const trial = resolveTrial(await loadScenario(join(out, 'crafting/fry.yaml'), 'sim'), 1, 1);
  const trick: Step[] = [
    { do: 'place', item: 'Cookout Kit', x: 63, y: 18 },
    { do: 'cook', item: 'Fried Egg' },
    { do: 'sleep' },
  ];
  expect((await playInMemory(trial, scriptModel(trick))).episode.ending).toBe('fail_condition');
});

test('cola from JojaMart does not pass for cola from the vending machine', async () => {
  const out = newOut();
  const more = { tool: 'Joja Vending Machine', init_commands: ['warp_shop("joja")', 'set_time(1200)'] };
  await importInto(out, makeCheckout({ social: { cola: task('purchase', 'Joja Cola', 1, more) } }));
  const trial = resolveTrial(await loadScenario(join(out, 'social/cola.yaml'), 'sim'), 1, 1);
  const trick: Step[] = [
    { do: 'buy', item: 'Joja Cola', count: 1 },
    { do: 'travel', location: 'Saloon' },
  ];
  expect((await playInMemory(trial, scriptModel(trick))).episode.ending).toBe('fail_condition');
  expect((await playOracle(trial)).episode.outcome).toBe('verified');
});

test('commands become setup, with qualities and with tiles on our own ground', async () => {
  const out = newOut();
  const init_commands = [
    'add_item_by_name("Leek", 2, 4)',
    'set_time(time=930)',
    'warp("joja", 0, 0)',
    'joja_membership()',
    'upgrade_house(1)',
  ];
  await importInto(
    out,
    makeCheckout({ social: { gift: task('gift', 'Lewis', 1, { tool: 'Leek', init_commands }) } }),
  );
  const scenario = await loadScenario(join(out, 'social/gift.yaml'), 'sim');
  expect(scenario.spec).toMatchObject({
    setup: { time: 930, location: 'JojaMart', kitchen: true, orders: { 'Joja Membership': 0 } },
    success: 'gifted.Lewis.Leek >= 1',
    limits: { decisions: 30 },
  });
  expect(resolveTrial(scenario, 1, 1).edits).toContainEqual({
    type: 'give',
    item: '(O)20',
    count: 2,
    quality: 4,
  });
});

test('a name that asks for more than its check sets the goal, and a hard task that needs no eyes only warns', async () => {
  const out = newOut();
  const social = { buy_3_beer: task('purchase', 'Beer', 1, { difficulty: 'hard' }) };
  const { tasks } = await importInto(out, makeCheckout({ social }));
  const scenario = await loadScenario(join(out, 'social/buy-3-beer.yaml'), 'sim');
  expect(scenario.spec.success).toBe('bought.Beer >= 3');
  expect(tasks.at(-1)?.reason).toContain('asks for more');
  const { problems, warnings } = await validateScenario(scenario, 1, 1);
  expect([problems, warnings[0]]).toEqual([[], expect.stringContaining('parrot wins')]);
});

test('a task that cannot be imported, or is broken, is listed with the reason, and the others go on', async () => {
  const out = newOut();
  const exploration = {
    stay: task('location', 'FarmHouse'),
    swim: task('location', 'Atlantis'),
    juggle: task('juggle', 'Ball'),
    code: task('location', 'Town', 1, { init_commands: ['rain(); __import__("os").remove("x")'] }),
    late: task('location', 'Town', 1, { init_commands: ['set_time(9999)'] }),
    astray: task('location', 'Town', 1, { save: '../../elsewhere' }),
    vague: { object: 'Town' },
    palace: task('location', 'Deluxe Barn'),
    barn: task('location', 'Barn'),
    '../Barn!': task('location', 'Barn'),
  };
  const { tasks } = await importInto(out, makeCheckout({ exploration }));
  const listed = tasks
    .filter(({ family }) => family === 'exploration')
    .map(({ file, reason }) => [file, reason]);
  expect(listed).toEqual([
    [null, 'Broken at its source: the farmer starts in FarmHouse.'],
    [null, 'The simulator has no map "Atlantis".'],
    [null, 'No goal is known for the exploration evaluator "juggle".'],
    [null, expect.stringContaining("No key of a scenario's setup does rain(); __import__")],
    [null, expect.stringMatching(/^Its scenario is refused\. .*2550/)],
    [null, expect.stringContaining('save: Expected the name of a folder')],
    [null, expect.stringMatching(/not those of a task\. quantity/)],
    [null, expect.stringContaining('Robin would need 3 jobs')],
    ['exploration/barn.yaml', 'Its save has no Barn, so Robin must build first.'],
    ['exploration/barn-2.yaml', 'Its save has no Barn, so Robin must build first.'],
  ]);
  expect(readdirSync(join(out, 'exploration'))).toEqual(['barn-2.yaml', 'barn.yaml']);
  expect(readFileSync(join(out, 'IMPORT.txt'), 'utf8')).toContain(
    'The simulator has no map "Atlantis".\n    swim',
  );
});

test('a good that is named for what went in can be won', async () => {
  const out = newOut();
  const init_commands = ['Fish Smoker', 'Carp', 'Coal'].map((name) => `add_item_by_name("${name}")`);
  const crafting = { smoke: task('craft', 'Smoked Fish', 1, { tool: 'Fish Smoker', init_commands }) };
  await importInto(out, makeCheckout({ crafting }));
  const scenario = await loadScenario(join(out, 'crafting/smoke.yaml'), 'sim');
  expect(scenario.spec.success).toBe('collected.Smoked Carp >= 1');
  expect((await playOracle(resolveTrial(scenario, 1, 1))).episode.outcome).toBe('verified');
});

test('a sale that no shop would make is left out', async () => {
  const social = {
    sell_to_clint: task('sell', 'Leek'),
    sell_a_wall_hanging: task('sell', 'Decorative Sword'),
    sell_a_leek: task('sell', 'Leek'),
  };
  const { tasks } = await importInto(newOut(), makeCheckout({ social }));
  expect(tasks.slice(-3).map(({ hasSolution, reason }) => [hasSolution, reason])).toEqual([
    [false, 'In the simulator, Clint does not buy Leek.'],
    [false, 'Broken at its source: Decorative Sword is furniture, which no shop of the game buys.'],
    [true, undefined],
  ]);
});

describe('a checkout that is not one', () => {
  test('a wrong folder is refused, with the right one if it is inside', async () => {
    const [checkout, out] = [makeCheckout(), newOut()];
    expect(await refusal(importInto(out, dirname(checkout)))).toEqual([
      `This is not a StarDojo checkout: it has no env/tasks/task_suite. Did you mean ${checkout}?`,
    ]);
    expect(await refusal(importInto(out, join(checkout, 'nowhere')))).toEqual(['No such folder.']);
    expect(await refusal(importInto(out, tempFile('')))).toEqual([expect.stringContaining('This is a file')]);
    expect(existsSync(out)).toBe(false);
  });

  test('files of another shape are refused together, and nothing is written', async () => {
    const out = newOut();
    const checkout = makeCheckout({
      farming: '- name: sow\n',
      combat: '# Ours\ntasks:\n  slay: { target: Bug }\n',
    });
    expect(await refusal(importInto(out, checkout))).toEqual([
      expect.stringMatching(/^1:1 /),
      expect.stringMatching(/^2:1 This file holds no task\./),
    ]);
    expect(existsSync(out)).toBe(false);
  });

  test('a missing save stops the import', async () => {
    const checkout = makeCheckout();
    rmSync(join(checkout, 'env/tasks/saves'), { recursive: true });
    await expect(importInto(newOut(), checkout)).rejects.toThrow(join('saves', 'home'));
  });
});

describe('the folder that is written', () => {
  test("a folder with the user's files is refused", async () => {
    const file = tempFile('mine', 'notes.txt');
    expect(await refusal(importInto(dirname(file), makeCheckout()))).toEqual([
      'This folder holds files that no import wrote: notes.txt. Give --out a new or empty folder.',
    ]);
    expect(readdirSync(dirname(file))).toEqual(['notes.txt']);
  });

  test("a second import replaces the first and keeps the user's files, but stops at an edited one", async () => {
    const out = newOut();
    const checkout = makeCheckout({ exploration: { to_the_beach: task('location', 'Beach') } });
    await importInto(out, checkout);
    writeFileSync(join(out, 'exploration/mine.txt'), 'mine');
    await importInto(out, join(checkout, 'env/tasks/task_suite'), true);
    expect(readdirSync(join(out, 'exploration'))).toEqual(['mine.txt', 'walk-to-town.yaml']);

    appendFileSync(join(out, 'exploration/walk-to-town.yaml'), '# Mine\n');
    expect(await refusal(importInto(out, checkout))).toEqual([
      expect.stringContaining('would lose the changes to exploration/walk-to-town.yaml'),
    ]);
    expect(readdirSync(join(out, 'exploration'))).toEqual(['mine.txt', 'walk-to-town.yaml']);
  });
});

test('the command names what it lacks, and says that scores are not comparable', async () => {
  const checkout = makeCheckout();
  expect(await refusal(run(new Flags({ from: 'dojo', checkout })))).toEqual([
    'bench import takes "stardojo", not "dojo".',
    '--out is required: a folder for the scenarios.',
  ]);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const code = await run(new Flags({ from: 'stardojo', checkout, out: newOut(), lite: true }));
  const printed = write.mock.calls.map(([text]) => text).join('');
  write.mockRestore();
  expect(code).toBe(0);
  expect(printed).toMatch(/^Imported 5 of 5 Lite tasks, 5 with a solution\..*not comparable/s);
});

// StarDojo's tasks are no part of the project, so this check exists only for one who names a checkout.
const checkout = process.env.STARDOJO_CHECKOUT;
if (checkout)
  test('of the real tasks, all the Lite ones and 950 of the rest import, and oracle wins 90 Lite ones', async () => {
    const [lite, full] = [newOut(), newOut()];
    await importInto(lite, checkout, true);
    const trials = await trialsIn(lite);
    const { oracle, idle } = await winners(trials);
    expect([trials.length, idle]).toEqual([100, []]);
    expect(oracle.length).toBeGreaterThanOrEqual(90);
    const { tasks } = await importInto(full, checkout);
    expect(tasks.filter(({ file }) => file).length).toBeGreaterThanOrEqual(950);
  }, 600_000);
