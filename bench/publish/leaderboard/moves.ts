// Follows each model from run to run. A slide can be too slow to show between two nights, so each run also meets an
// older reference, and a fall stays marked until it has been made good.
import { planOf } from '../../run/folder/manifest.js';
import { type Change, isScripted, TESTS } from './change.js';
import type { Move } from './data.js';
import type { Entry } from './entries.js';

/** One measure of one model, as of its last run. */
interface Track {
  readonly last: Entry;
  /** The level that it is held to. */
  readonly reference: Entry;
  /** While it is marked as fallen: when that began, and the furthest that it has been below the reference. */
  readonly fall?: { readonly date: string; readonly depth: number };
}

/** Far looser than the level that sets a mark, so that the mark does not come and go with noise. */
const STILL_DOWN = 0.05;

const scoresIn = ({ summary }: Entry): number => summary.episodes - summary.unscored;

/** It has won back half of its fall, and what is left could well be chance. */
function isMadeGood({ size, move: { test } }: Change, depth: number): boolean {
  return test ? size <= Math.max(depth / 2, 0) && test.p > STILL_DOWN : size <= 0;
}

function follow(track: Track, after: Entry, of: Move['of'], shares: number): { track: Track; moves: Move[] } {
  const { last, reference, fall } = track;
  const since = (before: Entry, direction: Move['direction']): Change | undefined =>
    TESTS[of]({ before, after }, direction, shares);
  const significant = (change: Change | undefined): Change | undefined =>
    change?.isSignificant ? change : undefined;
  const [fell, rose] = [significant(since(last, 'down')), significant(since(last, 'up'))];
  const rises = rose ? [rose.move] : [];
  const below = since(reference, 'down');

  // A run that lacks scenarios may lack the very ones that fell, so it never clears a mark.
  if (fall && after.unranked !== null && !below) return { track: { ...track, last: after }, moves: rises };
  if (fall && below && (after.unranked !== null || !isMadeGood(below, fall.depth))) {
    return {
      track: { last: after, reference, fall: { ...fall, depth: Math.max(fall.depth, below.size) } },
      moves: [{ ...below.move, standsSince: fall.date }, ...rises],
    };
  }

  // Every change in a script shows against its last run.
  const slid = isScripted({ before: reference, after }) ? undefined : significant(below);
  const found = fell ?? slid;
  if (found) {
    const depth = (slid ?? found).size;
    return {
      track: { last: after, reference: slid ? reference : last, fall: { date: after.run.date, depth } },
      moves: [found.move, ...rises],
    };
  }
  const isBetterReference =
    after.unranked === null &&
    (reference.unranked !== null || significant(since(reference, 'up')) !== undefined);
  const isFuller = reference.unranked !== null && scoresIn(after) > scoresIn(reference);
  return {
    track: { last: after, reference: isBetterReference || isFuller ? after : reference },
    moves: rises,
  };
}

function measuresOf({ run }: Entry): Move['of'][] {
  const { successScenarios, scoreScenarios } = planOf(run.manifest);
  return [
    ...(successScenarios > 0 ? ['completion' as const] : []),
    ...(scoreScenarios > 0 ? ['score' as const] : []),
  ];
}

/** `runs` are oldest first. One in which a model scored nothing says nothing of it. */
export function movesOf(runs: readonly (readonly Entry[])[]): Move[] {
  const tracks = new Map<string, Track>();
  const keyOf = ({ summary }: Entry, of: Move['of']): string => `${of} ${summary.model}`;
  const isTested = (after: Entry): boolean =>
    measuresOf(after).some((of) => {
      const before = tracks.get(keyOf(after, of))?.last;
      return before && !isScripted({ before, after });
    });
  return runs.flatMap((entries) => {
    const played = entries.filter(({ scored }) => scored.size > 0);
    const tested = played.filter(isTested).length;
    return played.flatMap((entry) =>
      measuresOf(entry).flatMap((of, _, measures) => {
        const known = tracks.get(keyOf(entry, of));
        // The level is shared between the models, the two directions and the measures.
        const { track, moves } = known
          ? follow(known, entry, of, 2 * Math.max(tested, 1) * measures.length)
          : { track: { last: entry, reference: entry }, moves: [] };
        tracks.set(keyOf(entry, of), track);
        return moves;
      }),
    );
  });
}
