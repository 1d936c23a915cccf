import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { PLANT_ROW, Project } from '../../testing/cli.js';
import { loadScenario } from './load.js';
import { resolveTrial } from './trial.js';

const EXAMPLE = `objective: Plant the 5 Parsnip Seeds in the tilled row south of the house.
save: new                  # a fresh standard farm, or a path relative to this file: a real save, plain or .gz
setup:                     # applied on top of the save, alike on both backends
  date: { season: spring, day: 5, year: 1 }
  time: 600
  weather: sun
  location: Farm
  tile: [64, 17]
  money: 500
  stamina: 270
  inventory: { Parsnip Seeds: 5 }            # added to the bag
  clear: [{ from: [58, 18], to: [68, 24] }]  # on the Farm unless \`location\` is given
  soil: [{ from: [62, 20], to: [66, 20] }]   # also: crop, watered, ripe
success: plantedCrops >= 5 and inventory.Parsnip Seeds == 0
fail: passedOut            # ends the episode as failed; passedOut stays true once set
milestones: [plantedCrops >= 1]
limits: { decisions: 12 }  # also: days; costUsd and seconds are safety stops, which leave it unscored
tags: [planting]
`;

async function validate(content: string | object) {
  using project = new Project();
  return await project.bench(['validate', project.write('s.yaml', content), '--trials', '2']);
}

test('a scenario with fixed places and no solution can be played to success', async () => {
  using project = new Project();
  const input = 'plant {item: Parsnip Seeds} (62,20)-(66,20)\n';
  const { code, stdout } = await project.bench(['play', project.write('example.yaml', EXAMPLE)], { input });
  expect(stdout).toContain('Outcome on sim: verified');
  expect(code).toBe(0);
  expect(await validate(EXAMPLE)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('has no solution'),
  });
});

test.each([
  ['success holds at the start', { success: 'money >= 500' }],
  ['fail holds at the start', { fail: 'day == 5' }],
  ['oracle does not solve it', { success: 'plantedCrops >= 6' }],
  ['the decoy "same" completes it', { decoys: { same: PLANT_ROW.solution } }],
  ['finds nothing to do', { decoys: { none: [{ do: 'harvest', tiles: { find: 'ripe' } }] } }],
])('validate exits 1: %s', async (problem, change) => {
  expect(await validate({ ...PLANT_ROW, ...change })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(problem),
  });
});

test('every fault is reported at once, with file, line and the nearest name', async () => {
  const { code, stdout, stderr } = await validate(
    EXAMPLE.replace('weather: sun', 'weather: sunn')
      .replace('{ Parsnip Seeds', '{ Parsnp Seeds')
      .replace('plantedCrops >= 5', 'plantedCrop >= 5')
      .replace('limits:', 'limts:')
      .concat('solution: [{ do: plnt }]\n'),
  );
  const expected = { 6: 'sun', 11: 'Parsnip Seeds', 14: 'plantedCrops', 17: 'limits', 19: 'plant' };
  for (const [line, name] of Object.entries(expected)) {
    expect(stderr).toMatch(new RegExp(`s\\.yaml:${line}\\b.*"${name}"`));
  }
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
});

test.each([
  ['location: Farm', 'location: Desert', /s\.yaml:7\b.*does not model Desert/],
  ['fail: passedOut', 'fail: location is Desert', /s\.yaml:15\b.*does not model Desert/],
  ['from: [62, 20], to: [66, 20]', 'from: [0, 0], to: [1, 0]', /s\.yaml:13\b.*\(0,0\) cannot be dug/],
  ['fail: passedOut', 'fail: tile(80,20).tilled', /s\.yaml:15\b.*\(80,20\) is not inside Farm.*\(79,64\)/],
  ['fail: passedOut', 'fail: area(FarmHouse,0,0,5,12).debris > 0', /s\.yaml:15\b.*not inside FarmHouse/],
  ['tags: [planting]', 'solution: [{ do: till, tiles: { count: 2 } }]', /s\.yaml:18\b.*needs find or place/],
  ['tags: [planting]', 'solution: [{ do: till, tiles: { place: 1 } }]', /s\.yaml:18\b.*objective names 0/],
  ['objective: ', 'objective:\u00a0', /s\.yaml:1\b.*no-break space/],
])('%s changed to %s is refused', async (from, to, fault) => {
  expect(await validate(EXAMPLE.replace(from, to))).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(fault),
  });
});

test('a place that leaves its map on some seeds only is refused on those', async () => {
  using project = new Project();
  const layout = { spot: { from: [70, 20], to: [89, 20] } };
  const file = project.path(project.write('s.yaml', { ...PLANT_ROW, layout, fail: 'tile($spot).tilled' }));
  const playAll = async (): Promise<unknown> => {
    const scenario = await loadScenario(file, 'sim');
    return Array.from({ length: 20 }, (_, index) => resolveTrial(scenario, 1, index + 1));
  };
  await expect(playAll()).rejects.toThrow(/is not inside Farm/);
});

const CLEAN = stringify(PLANT_ROW);
const recased = (recase: (line: string) => string): string =>
  CLEAN.replace(/^(?!objective).+$/gm, (line) => recase(line));

test.each([
  ['a BOM', `\ufeff${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['UTF-16 LE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['upper case', recased((line) => line.toUpperCase())],
  ['lower case', recased((line) => line.toLowerCase())],
  ['JSON', JSON.stringify(PLANT_ROW)],
])('a file with %s gives the world and the result of a clean one', async (_, content) => {
  using project = new Project();
  const trialOf = async (name: string, text: string | Buffer) =>
    resolveTrial(await loadScenario(project.path(project.write(name, text)), 'sim'), 1, 1);
  const [clean, other] = [await trialOf('clean.yaml', CLEAN), await trialOf('other.yaml', content)];
  expect([other.edits, other.objective, other.scenario.skill]).toEqual([
    clean.edits,
    clean.objective,
    'planting',
  ]);
  const { stdout } = await project.bench(['validate', 'other.yaml', '--trials', '1', '--json']);
  expect(JSON.parse(stdout).scenarios).toMatchObject([{ ok: true, oracleCalls: [1] }]);
});
