import { PLACES } from '../../contract/predicate/fields/places.js';
import type { FieldTable } from '../../contract/predicate/fields/table.js';
import { WORLD } from '../../contract/predicate/fields/world.js';
import type { Briefing, Observation } from '../../contract/session/session.js';
import { PICTURE_RULES } from '../../observe/pictured.js';
import { GAME_RULES, renderGoal } from '../../observe/prompt.js';
import { renderView } from '../../observe/view.js';
import type { Memory } from './memory.js';
import { describeReadings, OBJECTIVE_CALLS, type Objective, ROOM } from './objective.js';

function fieldsOf({ fields, families }: FieldTable<never>, tools: readonly string[]): string {
  const listed = <T extends { tool?: string | null }>(table: Readonly<Record<string, T>>): [string, T][] =>
    Object.entries(table).filter(
      ([, { tool }]) => tool === undefined || (tool !== null && tools.includes(tool)),
    );
  const named = listed(families).map(([name, { members }]) => `${name}.<${members.what}>`);
  return [...listed(fields).map(([name]) => name), ...named].join(' ');
}

const INSTRUCTIONS = `You direct a farmer in Stardew Valley, who makes the tool calls. Answer every message with exactly one tool call.
Set one objective at a time: a sentence for the farmer, and a success condition that is false now. The objective is complete once the game's state meets the condition, whatever anyone says. It expires after ${OBJECTIVE_CALLS} of the farmer's calls. Aim for several calls' worth: you are asked about once for every two, at most.
You remember only your notes, up to ${ROOM.notes} bytes, and the last few objectives.
A condition joins comparisons with and, or, not and brackets: wateredCrops >= 15 and location is Farm. It may add and subtract. start.money is money as the episode began. Counts of things done run from then too.`;

/** Depends on the briefing alone, as the actor's does. */
export function renderDirectorPrompt(briefing: Briefing): string {
  const tools = briefing.tools.map(({ name }) => name);
  return [
    INSTRUCTIONS,
    `Fields: ${fieldsOf(WORLD, tools)}`,
    ...Object.values(PLACES).map(({ example, table }) => `As in ${example}: ${fieldsOf(table, tools)}`),
    `The farmer's tools: ${tools.join(' ')}`,
    GAME_RULES,
    ...(briefing.observe ? [PICTURE_RULES] : []),
    '',
    renderGoal(briefing),
  ].join('\n');
}

/** The actor's view, with the director's memory after it. */
export function renderDirectorView(
  briefing: Briefing,
  now: Observation,
  recent: readonly string[],
  memory: Memory,
): string {
  return [renderView(briefing, now, recent), ...memory.lines(), 'Set the next objective.'].join('\n');
}

/** What the actor is told. It goes in the view, so that the actor's prefix is the same for every objective. */
export function renderObjective(
  briefing: Briefing,
  objective: Objective | undefined,
  now: Observation,
): string[] {
  const aim = briefing.success ? 'work towards the success condition' : 'raise the score';
  if (!objective) return [`There is no current objective: ${aim}.`];
  const { text, success, calls } = objective;
  return [
    `Current objective: ${text}`,
    `It is complete once: ${success.text}`,
    `So far: ${describeReadings(success, now)}. Calls left for it: ${OBJECTIVE_CALLS - calls}.`,
  ];
}
