// Plays the golden traces: fixed inputs, and a digest of what today's world and scorer make of each.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'safe-stable-stringify';
import { digest } from '../../base/digest.js';
import { packagePath } from '../../base/paths.js';
import { Problems } from '../../base/problems.js';
import { VERSIONS, type Versions } from '../../base/versions.js';
import type { Episode } from '../../judge/score/episode.js';
import { relativeScore } from '../../judge/score/grade.js';
import type { TraceEvent } from '../../judge/trace/events.js';
import { SCORING } from '../../judge/trace/scoring.js';
import { BASELINES } from '../../run/baselines/baselines.js';
import { playInMemory, playOracle } from '../../run/episode/in-memory.js';
import { referencesOf } from '../../run/episode/references.js';
import { RunFolder } from '../../run/folder/folder.js';
import { loadScenario } from '../../tasks/scenario/load.js';
import { loadSuite } from '../../tasks/scenario/suite.js';
import { resolveTrial, type Scenario, type Trial } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';

export interface Golden {
  readonly part: keyof Versions;
  /** That part's declared version when this was played. */
  readonly version: number;
  readonly name: string;
  /** A digest of what was played. Two results are compared only if their inputs are the same. */
  readonly input: string;
  readonly result: string;
}

const RELEASES = packagePath('fixtures', 'releases');
/** They are never edited, so they stay the same input for good. */
const FROZEN_SCENARIOS = join(RELEASES, '0.1.0', 'scenarios');

function golden(part: keyof Versions, name: string, input: unknown, result: unknown): Golden {
  // Keys are sorted, since a refactor may build the same object in another order.
  const short = (value: unknown): string => digest(stringify(value) ?? '').slice(0, 8);
  return { part, version: VERSIONS[part], name, input: short(input), result: short(result) };
}

/** The states of an episode. Wording is left out: it belongs to the prompts, which the gate watches. */
function statesOf(events: readonly TraceEvent[]): unknown[] {
  return events.flatMap((event): unknown[] => {
    if (event.type === 'start') return [event.state, event.success, event.fail, event.milestones];
    return event.type === 'call' ? [event.changes] : [];
  });
}

function gradeOf(episode: Episode): object {
  const { ending, classes, wastedCalls, erroredCalls, falseClaims, milestones, score } = episode;
  const scores = score === null ? {} : { score, relativeScore: episode.relativeScore };
  return { ending, classes, wastedCalls, erroredCalls, falseClaims, milestones, ...scores };
}

/** What the scorer is given. */
function playOf(events: readonly TraceEvent[]): unknown[] {
  const said = events.flatMap((event) => (event.type === 'call' ? [event.decision, event.result] : []));
  return [statesOf(events), said];
}

async function suiteAt(...paths: string[]): Promise<Scenario[]> {
  const problems = new Problems();
  const scenarios = await loadSuite({ paths, tags: [], backend: 'sim' }, problems);
  problems.throwIfAny();
  return scenarios;
}

/** The runs that each release left in fixtures/releases, by a name such as `0.1.0/scripted`. */
function frozenRuns(): [string, RunFolder][] {
  return readdirSync(RELEASES)
    .filter((release) => /^\d/.test(release))
    .flatMap((release) =>
      readdirSync(join(RELEASES, release, 'runs')).map((run): [string, RunFolder] => [
        `${release}/${run}`,
        RunFolder.open(join(RELEASES, release, 'runs', run)),
      ]),
    );
}

/** The highest versions that a release has had. */
export function releasedVersions(): Versions {
  const highest = (part: keyof Versions): number =>
    Math.max(...frozenRuns().map(([, { manifest }]) => manifest.versions[part]));
  return { world: highest('world'), scorer: highest('scorer') };
}

/** Each bundled scenario's solution, and each crop as it is sown, since few crops are in a scenario. */
async function worldGoldens(): Promise<Golden[]> {
  const goldens: Golden[] = [];
  const play = async (name: string, scenario: Scenario): Promise<void> => {
    const { events } = await playOracle(resolveTrial(scenario, 1, 1));
    const { solution, director } = scenario.spec;
    goldens.push(golden('world', name, [scenario.fingerprint, solution, director], statesOf(events)));
  };
  for (const scenario of await suiteAt()) await play(scenario.id, scenario);
  const bed = await loadScenario(join(FROZEN_SCENARIOS, 'overnight.yaml'), 'sim');
  for (const crop of bed.vocabulary.names.crops) {
    const setup = {
      ...bed.spec.setup,
      soil: bed.spec.setup.soil?.map(({ from, to }) => ({ from, to, crop })),
    };
    await play(`crop ${crop}`, { ...bed, spec: { ...bed.spec, setup, solution: [], director: undefined } });
  }
  return goldens;
}

/** The judge's parameters, the frozen runs scored again, and random play, which meets every kind of waste. */
async function scorerGoldens(): Promise<Golden[]> {
  const goldens = [
    golden('scorer', 'parameters', null, SCORING),
    ...frozenRuns().map(([name, folder]) =>
      golden('scorer', `run ${name}`, null, folder.score(SCORING).episodes.map(gradeOf)),
    ),
  ];
  for (const scenario of await suiteAt(FROZEN_SCENARIOS)) {
    const trial = resolveTrial(scenario, 1, 1);
    const { episode, events } = await playInMemory(trial, BASELINES.random(trial));
    goldens.push(golden('scorer', `random ${scenario.id}`, playOf(events), gradeOf(episode)));
  }
  return goldens;
}

/** Edits that give one frozen scenario a score, each for another way in which such an episode ends. */
const GRADED: Record<string, Partial<Scenario['spec']>> = {
  stopped: { success: undefined },
  'out of calls': { success: undefined, limits: { decisions: 2, days: 2 } },
  failed: { success: undefined, fail: 'harvested >= 3' },
  verified: {},
};

/** The score of each ending, and where it stands between doing nothing and the unedited solution. */
async function gradedGoldens(): Promise<Golden[]> {
  const bed = await loadScenario(join(FROZEN_SCENARIOS, 'overnight.yaml'), 'sim');
  const trialWith = (edit: Partial<Scenario['spec']>): Trial => {
    const spec = { ...bed.spec, score: '10 * harvested + wateredCrops + day', director: undefined, ...edit };
    return resolveTrial({ ...bed, spec }, 1, 1);
  };
  const references = await referencesOf(trialWith({ success: undefined }), SIM);
  const goldens: Golden[] = [];
  for (const [name, edit] of Object.entries(GRADED)) {
    const { episode, events } = await playOracle(trialWith(edit));
    const grade = gradeOf({ ...episode, relativeScore: relativeScore(episode.score, references) });
    goldens.push(golden('scorer', `score ${name}`, playOf(events), grade));
  }
  return goldens;
}

export async function playGoldens(): Promise<Golden[]> {
  return [...(await worldGoldens()), ...(await scorerGoldens()), ...(await gradedGoldens())];
}
