// Made-up runs that fill every part of the page. No figure in them is a result.
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { packagePath } from '../../../base/paths.js';
import type { Episode } from '../../../judge/score/episode.js';
import { resolveModel } from '../../../run/config/model.js';
import { Config } from '../../../run/config/schema.js';
import { RunFolder, type Slot } from '../../../run/folder/folder.js';
import type { Manifest } from '../../../run/folder/manifest.js';
import type { Project } from '../../../testing/cli.js';
import { readRun } from '../stored-run.js';

const SOURCE_DIR = packagePath('fixtures', 'releases', '0.1.0', 'runs', 'scripted');
const SOURCE = readRun(SOURCE_DIR);
const TEMPLATE: Episode = JSON.parse(readFileSync(join(SOURCE_DIR, 'episodes.jsonl'), 'utf8').split('\n')[0]);

/** How good each is, and its cost per short episode. The twins are alike in both. */
export const PLAYERS: Record<string, [skill: number, usd: number]> = {
  'made-up/heron-large': [0.92, 0.09],
  'made-up/heron-medium': [0.8, 0.012],
  'pretend/otter-3-preview-with-a-long-name': [0.72, 0.04],
  'pretend/twin-a': [0.55, 0.004],
  'pretend/twin-b': [0.55, 0.004],
  'fake/wren-mini': [0.4, 0.0006],
  'fake/wren:free': [0.25, 0],
  oracle: [1, 0],
  hasty: [0.5, 0],
  idle: [0, 0],
};
export const RELAYED = 'relayed-model';
const LABEL = 'a model playing through a relay, with its history kept';
export const SKILLS = (
  'animals building calendar clearing combat companions crafting economy fishing gathering ' +
  'harvesting mining navigation planting recovery social tilling watering'
).split(' ');

/** The one episode that has a trace. It is far down the heat map, and in its last columns. */
export const TRACED = { model: 'fake/wren-mini', scenario: 'watering-2', trial: 1 };

const CORE = SKILLS.flatMap((skill) => [1, 2].map((number) => `${skill}-${number}`));
const GRADED = ['a-spring', 'a-ruin', 'a-fortnight'];

/** From 0 to 1, and the same every time. */
const luck = (seed: number): number => (Math.sin(seed * 12.9898) * 43758.5453 + 1e5) % 1;

function passOrFail({ scenario, trial }: Slot, skill: number): Partial<Episode> {
  const hardness =
    0.7 * luck(CORE.indexOf(scenario) + 1) + 0.3 * luck(trial + CORE.indexOf(scenario) * skill);
  return { skill: scenario.split('-')[0], outcome: skill > hardness ** 1.2 ? 'verified' : 'failed' };
}

function graded({ scenario, trial, model }: Slot, skill: number): Partial<Episode> {
  const days = 28 - 7 * GRADED.indexOf(scenario);
  const isFixed = ['oracle', 'idle'].includes(model);
  const relativeScore = isFixed ? skill : skill ** 2 * (0.6 + 0.5 * luck(trial * days + skill));
  const gain = 2000 * days * relativeScore;
  const moneyByDay = Array.from({ length: days + 1 }, (_, day) =>
    Math.round(500 + gain * (day / days) ** 2.4 * (day % 4 === 0 || day === days ? 1 : 0.75)),
  );
  const references = { nothing: 500, oracle: 500 + 2000 * days, solution: 'made-up' };
  return {
    skill: 'economy',
    outcome: 'graded',
    graded: true,
    score: 500 + gain,
    relativeScore,
    references,
    moneyByDay,
  };
}

function writeRun(
  project: Project,
  date: string,
  ids: string[],
  trials: number,
  players: typeof PLAYERS,
  dir = 'runs',
): RunFolder {
  const isGraded = GRADED.includes(ids[0]);
  const models = Object.keys(players).map((name) => {
    const endpoint = resolveModel(name, { config: Config.parse({}) });
    if (name === RELAYED) return { name, endpoint: { ...endpoint, baseUrl: 'http://127.0.0.1:1/v1' } };
    return name.includes('/') ? { name, endpoint } : { name };
  });
  const manifest: Manifest = {
    ...SOURCE.manifest,
    ...(dir === 'early' && RELAYED in players && { label: LABEL }),
    createdAt: `${date}T00:00:00.000Z`,
    settings: { ...SOURCE.manifest.settings, models, trials },
    scenarios: ids.map((id) => ({
      id,
      file: `${isGraded ? 'frontier' : 'core'}/${id}.yaml`,
      bundled: true,
      fingerprint: 'f',
      ...(isGraded && { judgedBy: 'score' as const }),
    })),
  };
  const folder = new RunFolder(project.path(dir, date), manifest);
  const lines = folder.allSlots().map((slot) => {
    // Any other line would contradict the trace, and the run would be left out.
    if (isDeepStrictEqual(slot, TRACED)) return JSON.stringify({ ...TEMPLATE, ...slot });
    const [skill, usd] = players[slot.model];
    const wasted = Math.round(8 * (1 - skill));
    return JSON.stringify({
      ...TEMPLATE,
      ...slot,
      seed: slot.trial,
      calls: 10,
      wastedCalls: wasted,
      erroredCalls: wasted >> 1,
      classes: { effective: 10 - wasted, refused: wasted >> 1, noop: wasted - (wasted >> 1) },
      costUsd: usd * (isGraded ? 60 : 1),
      pricedCalls: 10,
      unpricedCalls: 0,
      ...(slot.model === RELAYED && { costUsd: null, pricedCalls: 0, unpricedCalls: 10 }),
      ...(isGraded ? graded : passOrFail)(slot, skill),
    });
  });
  project.write(`${dir}/${date}/run.json`, JSON.stringify(manifest));
  project.write(`${dir}/${date}/episodes.jsonl`, `${lines.join('\n')}\n`);
  return folder;
}

/** Into `runs`: the frontier suite, a relayed try of part of it, and then two nights of the core suite. */
export function writeShowcase(project: Project): void {
  writeRun(project, '2000-01-01', GRADED, 4, PLAYERS);
  writeRun(project, '2000-01-02', GRADED.slice(0, 1), 1, { [RELAYED]: [0.99, 0] });
  writeRun(project, '2000-01-03', CORE, 3, { ...PLAYERS, 'fake/wren-mini': [0.85, 0.0006] });
  const latest = writeRun(project, '2000-01-04', CORE, 3, PLAYERS);
  const trace = readFileSync(SOURCE.folder?.tracePath(TEMPLATE) ?? '', 'utf8')
    .replace(`"model":"${TEMPLATE.model}"`, `"model":"${TRACED.model}"`)
    .replace(`"scenario":"${TEMPLATE.scenario}"`, `"scenario":"${TRACED.scenario}"`);
  project.write(relative(project.dir, latest.tracePath(TRACED)), trace);
}

/** Into `early`: a board on which no model is ranked. The baselines played both suites, and a relay tried two scenarios. */
export function writeEarlyDays(project: Project): void {
  const { oracle, idle } = PLAYERS;
  const baselines: typeof PLAYERS = { oracle, hasty: [0.9, 0], greedy: [0.6, 0], idle };
  writeRun(project, '2000-01-01', GRADED, 3, baselines, 'early');
  writeRun(project, '2000-01-02', GRADED.slice(0, 2), 1, { [RELAYED]: [0.8, 0] }, 'early');
  writeRun(project, '2000-01-03', CORE, 1, { oracle, idle }, 'early');
}
