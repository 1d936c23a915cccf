import { matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { someOf } from '../../base/format.js';
import { Problems } from '../../base/problems.js';
import { differingParts } from '../../base/versions.js';
import type { Manifest } from '../../run/folder/manifest.js';
import type { LeftOut } from './record.js';

export interface Sides<T> {
  readonly base: T;
  readonly new: T;
}

export const SIDES = ['base', 'new'] as const;
export type Side = (typeof SIDES)[number];

export function onSides<T>(make: (side: Side) => T): Sides<T> {
  return { base: make('base'), new: make('new') };
}

/** What in two runs can be set side by side. */
export interface Match {
  readonly models: readonly Sides<string>[];
  readonly scenarios: readonly string[];
  readonly leftOut: readonly LeftOut[];
}

function checkJudges({ base, new: next }: Sides<Manifest>, problems: Problems): void {
  if (base.backend !== next.backend)
    problems.add(
      `The backends differ: ${base.backend} and ${next.backend}. Their figures are never compared.`,
    );
  const parts = differingParts(base.versions, next.versions, base.backend);
  for (const part of parts)
    problems.add(
      `The ${part}s differ (${part} ${base.versions[part]} and ${part} ${next.versions[part]}), so a change in the results may not be the agent's.`,
    );
  if (parts.length > 0) problems.add('"bench upgrade DIR --out NEW" carries a run into today\'s versions.');
}

/** A replay can differ from its run only by diverging, and would seem to cost nothing. */
function checkPlayed(runs: Sides<Manifest>, problems: Problems): void {
  for (const side of SIDES.filter((one) => runs[one].replayOf))
    problems.add(`The ${side} run is a replay. Give the run that it was made from.`);
}

function unshared(kind: LeftOut['kind'], names: Sides<readonly string[]>): LeftOut[] {
  return SIDES.flatMap((side) =>
    names[side]
      .filter((name) => !matchName(name, names[side === 'base' ? 'new' : 'base']))
      .map((name) => ({ kind, name, why: `only in ${side}` as const })),
  );
}

function matchScenarios(runs: Sides<Manifest>, problems: Problems): Omit<Match, 'models'> {
  const prints = onSides((side) => new Map(runs[side].scenarios.map((one) => [one.id, one.fingerprint])));
  const scenarios: string[] = [];
  const leftOut: LeftOut[] = [];
  for (const name of new Set([...prints.base.keys(), ...prints.new.keys()])) {
    const [before, after] = [prints.base.get(name), prints.new.get(name)];
    const why = before === undefined ? 'only in new' : after === undefined ? 'only in base' : 'changed';
    if (before === after) scenarios.push(name);
    else leftOut.push({ kind: 'scenario', name, why });
  }
  if (scenarios.length === 0)
    problems.add(
      `No scenario is the same in both runs: ${someOf(leftOut.map(({ name, why }) => `${name} (${why})`))}.`,
    );
  return { scenarios, leftOut };
}

function matchModels(
  runs: Sides<Manifest>,
  chosen: readonly Sides<string>[],
  problems: Problems,
): Omit<Match, 'scenarios'> {
  const names = onSides((side) => runs[side].settings.models.map(({ name }) => name));
  if (chosen.length > 0) {
    const find = (side: Side, given: string): string => {
      const name = matchName(given, names[side]);
      if (name === undefined) problems.add(`In the ${side} run: ${unknownName('model', given, names[side])}`);
      return name ?? given;
    };
    const pairs = chosen.map((pair) => onSides((side) => find(side, pair[side])));
    return { models: [...new Map(pairs.map((pair) => [pair.base, pair])).values()], leftOut: [] };
  }
  const models = names.base.flatMap((base) => {
    const twin = matchName(base, names.new);
    return twin === undefined ? [] : [{ base, new: twin }];
  });
  if (models.length === 0) {
    problems.add(
      `No model is in both runs: one has ${someOf(names.base)}, the other ${someOf(names.new)}. Pair two with --base-model and --new-model.`,
    );
  }
  return { models, leftOut: unshared('model', names) };
}

/** Pairs the `chosen` models, or else those of one name. Throws every reason that the runs cannot be compared. */
export function matchRuns(runs: Sides<Manifest>, chosen: readonly Sides<string>[] = []): Match {
  const problems = new Problems();
  checkJudges(runs, problems);
  checkPlayed(runs, problems);
  const { scenarios, leftOut } = matchScenarios(runs, problems);
  const paired = matchModels(runs, chosen, problems);
  problems.throwIfAny();
  return { models: paired.models, scenarios, leftOut: [...leftOut, ...paired.leftOut] };
}
