import { SIDES, type Side, type Sides } from './match.js';

export interface Reach {
  /** Scored episodes, and those of them that cost money. */
  readonly scored: number;
  readonly paid: number;
  readonly spentUsd: number;
  /** More money would not help it: it is complete, or something other than its cap stopped it. */
  readonly done: boolean;
}

/** Shares of the cap: a turn before both sides' costs are known, and the smallest turn. */
const FIRST_TURN = 0.1;
const LEAST_TURN = 0.025;
export const EPSILON = 1e-9;

/**
 * Who plays next, and up to what total of its own. It is always the side that is behind, and it goes half
 * of the way to the share of the cap at which both would have played the same number of episodes.
 */
export function nextTurn(sides: Sides<Reach>, capUsd: number): { side: Side; untilUsd: number } | undefined {
  const left = capUsd - sides.base.spentUsd - sides.new.spentUsd;
  const level = Math.min(sides.base.scored, sides.new.scored);
  const [side] = SIDES.filter((one) => !sides[one].done && sides[one].scored === level).sort(
    (a, b) => sides[a].spentUsd - sides[b].spentUsd,
  );
  if (!side || left <= EPSILON) return undefined;
  const [own, other] = [sides[side], sides[side === 'base' ? 'new' : 'base']];
  const each = ({ spentUsd, paid }: Reach): number => spentUsd / paid;
  const turn =
    own.paid > 0 && other.paid > 0
      ? ((capUsd * each(own)) / (each(own) + each(other)) - own.spentUsd) / 2
      : capUsd * FIRST_TURN;
  return { side, untilUsd: own.spentUsd + Math.min(left, Math.max(turn, capUsd * LEAST_TURN)) };
}
