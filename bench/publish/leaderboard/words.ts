// Wording that the page, the Markdown and the terminal share.
import { sum } from '../../../harness/base/collections.js';
import { amount, dollars, NONE, percent, someOf } from '../../base/format.js';
import type { Move, Row } from './data.js';

export const VERDICTS = { supported: 'supported', refuted: 'refuted', undecided: 'not yet decided' } as const;

export const RANKING_METHOD =
  'Completion is verified episodes over scored ones, with a 95% interval. Baselines are scripts, for reference.';

export const SCORE_METHOD =
  'A relative score of 0% is doing nothing, and 100% is the oracle, in the same world. Scores are no part of completion.';

/** The episodes that passed, of those that passed or failed. */
export function passesIn({ verified, episodes, unscored, graded }: Row): string {
  return `${verified}/${episodes - unscored - graded}`;
}

export function meanScoreOf({ scores }: Row, id: string): string {
  return amount(scores.find(({ scenario }) => scenario === id)?.meanScore ?? null);
}

/** A plus marks a cost that is known only in part. */
export function costOf(row: Row, usd: number | null): string {
  if (row.episodes === 0) return NONE;
  return dollars(usd) + (usd !== null && row.unpricedCalls > 0 ? '+' : '');
}

/** For after "the". */
export function worlds(count: number): string {
  return count === 1 ? 'world' : `${count} worlds`;
}

export function describeSameWorlds({ sameWorlds, scores }: Row): string {
  const figures = sameWorlds.map(({ model, relativeScore }) => `${model} ${percent(relativeScore)}`);
  return `In the same ${worlds(sum(scores, ({ episodes }) => episodes))}: ${figures.join(', ')}.`;
}

export function notesOn(row: Row): string[] {
  const { label, unranked, baseline, passedOver, carriedFrom } = row;
  return [
    ...(label ? [`Label: “${label}”.`] : []),
    ...(unranked ? [`${baseline ? 'Incomplete' : 'Not ranked'}: ${unranked}.`] : []),
    ...(row.sameWorlds.length > 0 ? [describeSameWorlds(row)] : []),
    ...(row.local && row.costUsd === null
      ? ['Played through a relay or a local server, at no known cost.']
      : []),
    ...(carriedFrom ? [`Carried from release ${carriedFrom.release} by bench upgrade.`] : []),
    ...(passedOver ? [`Its later run of ${passedOver} is weaker evidence, and is not shown.`] : []),
  ];
}

/** A p-value in words. The odds are rounded down to two digits, so that they never overstate the evidence. */
export function describeChance(p: number): string {
  if (p < 1e-6) return 'chance alone would do this less than once in a million tries';
  const odds = Math.floor(1 / p + 1e-9);
  const unit = 10 ** Math.max(0, String(odds).length - 2);
  return `chance alone would do this about once in ${(odds - (odds % unit)).toLocaleString('en-US')} tries`;
}

export function describeMove(move: Move): string {
  const { model, direction, of, since, standsSince, from, to, test, scenarios } = move;
  const evidence = test ? describeChance(test.p) : 'a script, so not by chance';
  const change =
    of === 'score'
      ? `Its mean score on ${scenarios[0]} went from ${amount(from)} to ${amount(to)}`
      : `Completion went from ${percent(from)} to ${percent(to)}`;
  const verb = direction === 'up' ? 'rose' : 'fell';
  if (standsSince)
    return `${model} has not recovered from the fall that was first marked on ${standsSince}. It is below its run of ${since} on ${someOf(scenarios, 3)}. ${change}.`;
  return `${model} ${verb} on ${someOf(scenarios, 3)} since ${since} (${evidence}). ${change}.`;
}
