import type { Formula, Predicate } from '../predicate/predicate.js';
import type { Score } from '../predicate/score.js';
import type { GameState } from '../protocol/mirror.js';
import type { Decision } from './decision.js';
import type { Note } from './note.js';
import type { Pictured } from './observe.js';
import type { Orders } from './orders.js';
import type { Show } from './show.js';
import { MAX_TILES, type ToolResult, type ToolSpec } from './tool.js';

/** What an agent is told before it starts. It never holds the solution. */
export interface Briefing {
  readonly objective: string;
  /** It has `success`, `score` or both. */
  readonly success: Predicate | undefined;
  readonly score?: Score | undefined;
  readonly fail: Predicate | undefined;
  readonly limits: { readonly decisions: number; readonly days?: number | undefined };
  readonly tools: readonly ToolSpec[];
  /** What the scenario declares that the view lists. */
  readonly show?: Show | undefined;
  /** Absent when the agent is shown text alone. */
  readonly observe?: Pictured | undefined;
}

/** From this many calls on, an episode is long: it takes whole fields in a call, and its actor keeps notes. */
const LONG_CALLS = 100;
const MAX_TILES_WHEN_SHORT = 40;

export function isLong({ limits }: Pick<Briefing, 'limits'>): boolean {
  return limits.decisions >= LONG_CALLS;
}

/** The most tiles in one call. With whole fields, many short tasks could be won by naming every tile unseen. */
export function tileCap(briefing: Pick<Briefing, 'limits'>): number {
  return isLong(briefing) ? MAX_TILES : MAX_TILES_WHEN_SHORT;
}

export type Goal = Pick<Formula, 'areas' | 'fields' | 'readsDate'>;

/** All that `success` and `score` read. */
export function goalOf({ success, score }: { success?: Goal | undefined; score?: Goal | undefined }): Goal {
  const parts = [success ?? [], score ?? []].flat();
  return {
    areas: parts.flatMap(({ areas }) => areas),
    fields: parts.flatMap(({ fields }) => fields),
    readsDate: parts.some(({ readsDate }) => readsDate),
  };
}

export interface Observation {
  readonly state: GameState;
  /** The state just after setup, which `start.` reads. */
  readonly start: GameState;
  readonly decisionsLeft: number;
  /** Each existing companion's orders. Only a scenario with the companions' toolset has them. */
  readonly orders?: ReadonlyMap<string, Orders> | undefined;
}

/** One episode, as any agent meets it. The referee supplies it. */
export interface Session {
  readonly briefing: Briefing;
  /** The referee has ended the episode, and accepts no more calls. */
  readonly ended: boolean;
  observe(): Promise<Observation>;
  /** Plays one decision. One that names no usable tool still counts as a call. */
  call(decision: Decision): Promise<ToolResult>;
  /** Puts a note from the harness in the trace. It is not a call, and does not affect the score. */
  note(note: Note): void;
  /** Leaves the episode. If the referee has not yet ended it, this counts as giving up. */
  end(): Promise<void>;
}

/** Plays until the session has ended. */
export type Agent = (session: Session) => Promise<void>;
