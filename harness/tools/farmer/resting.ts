import { z } from 'zod';
import { TICKS_PER_TEN_MINUTES } from '../../contract/protocol/actions.js';
import { samePoint } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { PROFESSION_CHOICES, professionsOf } from '../../contract/protocol/professions.js';
import { defineTool, done, refused, type Tool, type ToolResult } from '../../contract/session/tool.js';
import { minutesOf } from '../../contract/text/clock.js';
import { matchName } from '../../contract/text/nearest.js';
import { act, CUTSCENE } from '../paths/act.js';
import { HOME } from '../paths/home.js';
import { travelTo, walkUntil } from '../paths/walk.js';

/** Room for the night's events, its menus and the save. */
const NIGHT_TICKS = 36_000;

export async function letPass(game: GamePort, minutes: number): Promise<ToolResult> {
  const start = (await game.read()).world.time;
  const until = minutesOf(start) + Math.ceil(minutes / 10) * 10;
  let time = start;
  // The game's clock is a little slower than its ticks, so one wait can end just short of a step.
  for (let idle = 0; minutesOf(time) < until && idle < 2; ) {
    const ticks = ((until - minutesOf(time)) / 10) * TICKS_PER_TEN_MINUTES;
    const { state, setback } = await act(game, { type: 'wait', ticks }, ticks + TICKS_PER_TEN_MINUTES);
    if (setback && setback !== CUTSCENE) return refused(`stopped waiting: ${setback.why}.`);
    idle = state.world.time > time ? 0 : idle + 1;
    time = state.world.time;
  }
  if (minutesOf(time) >= until) return done(`the time is ${time}.`);
  return refused(time === start ? 'no time passed.' : `the clock stopped at ${time}.`);
}

export const wait: Tool = defineTool({
  name: 'wait',
  description: 'Let game time pass, in steps of 10 minutes.',
  args: z.object({ minutes: z.int().min(1).max(1200) }),
  run: ({ minutes }, game) => letPass(game, minutes),
});

/** The professions that `text` lists, or why they cannot be had. With none on offer, the text does not matter. */
function wantedOf(state: GameState, text = ''): string[] | string {
  const offered = professionsOf(state, false);
  const names = offered.length > 0 ? (text.match(/\p{L}+/gu) ?? []).filter((word) => word !== 'and') : [];
  const wanted = names.flatMap((name) => matchName(name, offered) ?? []);
  if (wanted.length < names.length) return `did not sleep: tonight's professions are ${offered.join(', ')}.`;
  const both = PROFESSION_CHOICES.map(({ options }) => Object.keys(options)).find((pair) =>
    pair.every((name) => wanted.includes(name)),
  );
  return both ? `did not sleep: choose one of ${both.join(' and ')}.` : [...new Set(wanted)];
}

export const sleep: Tool = defineTool({
  name: 'sleep',
  description: 'Walk home and sleep until the next morning.',
  args: z.object({ profession: z.string().optional() }),
  async run({ profession }, game) {
    const state = await game.read();
    const professions = wantedOf(state, profession);
    if (typeof professions === 'string') return refused(professions);
    const held = professionsOf(state, true);
    const before = state.world;
    const bed = state.maps.get(HOME)?.spots.find((spot) => spot.kind === 'bed');
    if (!bed) return refused(`${HOME} has no bed.`);
    const walk = (await travelTo(game, HOME)) ?? (await walkUntil(game, (at) => samePoint(at, bed)));
    if (walk) return refused(`did not reach the bed: ${walk.why}.`);

    const after = await act(
      game,
      { type: 'sleep', ...(professions.length > 0 && { professions }) },
      NIGHT_TICKS,
    );
    const { daysPlayed, season, day } = after.state.world;
    const gained = professionsOf(after.state, true).filter((name) => !held.includes(name));
    const news = gained.length > 0 ? ` New profession: ${gained.join(', ')}.` : '';
    if (daysPlayed > before.daysPlayed) return done(`woke on ${season} ${day}.${news}`);
    return refused(`did not sleep: ${after.setback?.why ?? 'the game shows the same day'}.`);
  },
});
