import { z } from 'zod';
import { Edit } from '../../../harness/contract/protocol/edits.js';
import { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { Delta } from '../../../harness/contract/protocol/state.js';
import { INVALID_KINDS } from '../../../harness/contract/session/decision.js';
import { Note } from '../../../harness/contract/session/note.js';
import { Pictured } from '../../../harness/contract/session/observe.js';
import { ToolResult } from '../../../harness/contract/session/tool.js';
import { Attempt } from '../../../harness/model/attempt.js';
import { Cause } from '../../base/halt.js';
import { InjectedFault } from '../../tasks/faults/schema.js';
import { Difficulty, Limits } from '../../tasks/scenario/schema.js';
import { PackedState } from './packed-state.js';
import { Scoring } from './scoring.js';
import { CompanionWalk, Walk } from './walk.js';

/** Of a run's folder and everything in it. */
export const FORMAT_VERSION = 1;

/** Opens a rollout, which is one attempt at an episode. Another attempt goes in the same file, and the last is scored. */
export const TakeEvent = z.object({
  type: z.literal('take'),
  formatVersion: z.literal(FORMAT_VERSION),
  backend: BackendLabel,
  model: z.string(),
  scenario: z.string(),
  skill: z.string(),
  difficulty: Difficulty.optional(),
  /** Someone else's agent plays, and may call models that the trace does not show. */
  outside: z.literal(true).optional(),
  observe: Pictured.optional(),
  /** The scenario has no `success`, so not even an unscored episode of it bears on a completion rate. */
  graded: z.literal(true).optional(),
  trial: z.int(),
  seed: z.int(),
});
export type TakeEvent = z.infer<typeof TakeEvent>;

/** The world after setup, and all that is needed to judge play in it. */
export const StartEvent = z.object({
  type: z.literal('start'),
  objective: z.string(),
  success: z.string().optional(),
  score: z.string().optional(),
  fail: z.string().optional(),
  milestones: z.array(z.string()),
  limits: Limits,
  edits: z.array(Edit),
  faults: z.array(InjectedFault).optional(),
  /** A director sets objectives, so `stop` hands one back and the episode goes on. */
  directed: z.literal(true).optional(),
  /** Companions are the toolset, so what they change counts. */
  toolset: z.literal('companions').optional(),
  shortcuts: z.literal(true).optional(),
  /** The referee holds back other work while mail is due. In release 0.1.0 only the built-in actor did. */
  mailFirst: z.literal(true).optional(),
  /** Absent in traces of release 0.1.0. `scoringOf` reads it. */
  scoring: Scoring.optional(),
  state: PackedState,
});
export type StartEvent = z.infer<typeof StartEvent>;

/** The prefix of a role's requests from here on. */
const PromptEvent = z.object({
  type: z.literal('prompt'),
  role: z.string(),
  system: z.string(),
  tools: z.array(z.unknown()),
});

/** `reused` marks an exchange that was paid for in an earlier rollout, and was not sent again. */
const exchange = { role: z.string(), reused: z.literal(true).optional() };

const Hash = z.string().regex(/^[0-9a-f]{16}$/);

/** `picture` is the hash of a PNG. `png` carries it in base64 as far as the run's folder, and is never in a file. */
const Shown = z.object({ picture: Hash.optional(), png: z.string().optional() });

/** An outside agent asked to see the game. */
const PictureEvent = z.object({ type: z.literal('picture'), ...Shown.shape, picture: Hash });

const RequestEvent = z.object({
  type: z.literal('request'),
  ...exchange,
  attempt: z.int(),
  user: z.string(),
  ...Shown.shape,
});

const ReplyEvent = z.object({ type: z.literal('reply'), ...exchange, ...Attempt.shape });
export type ReplyEvent = z.infer<typeof ReplyEvent>;

const repairs = z.array(z.string()).readonly();

/** What the referee read, in order, split by what brought it about. Nothing is masked. */
export const Change = z.object({
  by: z.enum(['play', 'night', 'fault']),
  delta: Delta,
  /** A condition came true here, in the middle of a call, so the judge tests the state after this change too. */
  checkpoint: z.literal(true).optional(),
});
export type Change = z.infer<typeof Change>;

export const CallEvent = z.object({
  type: z.literal('call'),
  decision: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('call'), tool: z.string(), args: z.record(z.string(), z.unknown()), repairs }),
    z.object({ kind: z.literal('invalid'), why: z.enum(INVALID_KINDS), message: z.string(), repairs }),
  ]),
  result: ToolResult,
  changes: z.array(Change),
  /** Where the farmer went on foot. It is for the viewer, and is not scored. */
  walks: z.array(Walk).optional(),
  /** The same for the companions. */
  companionWalks: z.array(CompanionWalk).optional(),
});
export type CallEvent = z.infer<typeof CallEvent>;

const NoteEvent = z.object({ type: z.literal('note'), note: Note });

/** The scores that 0 and 1 stand for in one world: the best that doing nothing gets, and the solution's. */
export const References = z.object({
  nothing: z.number(),
  oracle: z.number(),
  /** A digest of the solution that was played. */
  solution: z.string(),
  /** The choices that a planner's search made, with which the oracle can be played again at once. */
  plan: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
});
export type References = z.infer<typeof References>;

/** Holds no verdict: the outcome follows from the calls, or from the agent having left. */
export const EndEvent = z.object({
  type: z.literal('end'),
  unscored: z.object({ cause: Cause, detail: z.string() }).optional(),
  /** How an outside agent left before the referee had called the episode. */
  left: z.string().optional(),
  /** How many calls the scenario's solution takes in the same world. */
  oracleCalls: z.int().optional(),
  references: References.optional(),
});
export type EndEvent = z.infer<typeof EndEvent>;

export const TraceEvent = z.discriminatedUnion('type', [
  TakeEvent,
  StartEvent,
  PromptEvent,
  RequestEvent,
  ReplyEvent,
  PictureEvent,
  CallEvent,
  NoteEvent,
  EndEvent,
]);
export type TraceEvent = z.infer<typeof TraceEvent>;

/** Where a trace's events are kept. */
export interface Sink {
  write(event: TraceEvent): void;
  /** Resolves once all that was written would survive a power cut. */
  flush(): Promise<void>;
}
