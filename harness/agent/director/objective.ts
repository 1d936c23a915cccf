import { z } from 'zod';
import { compilePredicate, type Names, type Predicate } from '../../contract/predicate/predicate.js';
import type { Briefing, Observation } from '../../contract/session/session.js';
import type { ToolSpec } from '../../contract/session/tool.js';
import { clipLine } from './clip.js';

/** The most that is kept of each thing that a director writes, in bytes. */
export const ROOM = { objective: 240, success: 300, notes: 500, readings: 300, reason: 300 } as const;

/** An objective expires after this many of the actor's calls. */
export const OBJECTIVE_CALLS = 16;
const MAX_DAYS = 7;

export const Proposal = z.object({
  objective: z.string().min(1),
  success: z.string().min(1),
  days: z.int().min(1).max(MAX_DAYS).optional(),
  notes: z.string().optional(),
});
export type Proposal = z.infer<typeof Proposal>;

const toolsWith = (givingUp: string): readonly ToolSpec[] => [
  {
    name: 'set_objective',
    description:
      'Give the farmer the next objective. It expires after `days` nights (1 by default). `notes` replaces your notes.',
    args: Proposal,
  },
  { name: 'give_up', description: givingUp, args: z.object({ reason: z.string() }) },
];

export const DIRECTOR_TOOLS = toolsWith(
  'End the episode as failed, if its success condition can no longer be met.',
);
const FOR_SCORE = toolsWith('End the episode with its present score, if nothing more can raise it.');

export function directorToolsFor({ success }: Briefing): readonly ToolSpec[] {
  return success ? DIRECTOR_TOOLS : FOR_SCORE;
}

export interface Objective {
  readonly text: string;
  readonly success: Predicate;
  /** The `daysPlayed` on which it has expired. */
  readonly expiresOn: number;
  /** How many calls the actor has made towards it. */
  calls: number;
}

export function describeReadings(predicate: Predicate, { state, start }: Observation): string {
  const readings = predicate.readings(state, start).map(({ field, value }) => `${field} = ${value}`);
  return clipLine(readings.join('; '), ROOM.readings);
}

/** The objective, or the reason why it is refused. */
export function vet(proposal: Proposal, names: Names, now: Observation): Objective | string {
  const text = proposal.success.replace(/\s+/g, ' ').trim();
  if (Buffer.byteLength(text) > ROOM.success) return `The condition is longer than ${ROOM.success} bytes.`;
  const compiled = compilePredicate(text, names);
  if (!compiled.ok) {
    const errors = compiled.errors.map(({ column, message }) => `column ${column}: ${message}`);
    return `"${clipLine(text, 100)}" is not valid, at ${errors.join(' ')}`;
  }
  const success = compiled.predicate;
  if (success.test(now.state, now.start)) {
    return `"${clipLine(text, 100)}" is already true: ${describeReadings(success, now)}`;
  }
  const expiresOn = now.state.world.daysPlayed + (proposal.days ?? 1);
  return { text: clipLine(proposal.objective, ROOM.objective), success, expiresOn, calls: 0 };
}
