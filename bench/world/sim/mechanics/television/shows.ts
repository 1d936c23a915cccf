// What is on the television, and what watching it does.
import type { Menu } from '../../../../../harness/contract/protocol/state.js';
import { QUEEN_OF_SAUCE, WEATHER_REPORT } from '../../../../../harness/contract/protocol/television.js';
import { WEEKDAYS, weekdayOf } from '../../../../../harness/contract/text/clock.js';
import { draw } from '../../../../base/random.js';
import { defineState } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, DONE, type Script } from '../../core/script.js';
import { pick } from '../../core/valley.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { knows, teach } from '../crafting/known.js';
import { televisionRules } from './tables.js';

const QUESTION = 'Select channel:';
const RERUN = `${QUEEN_OF_SAUCE} (Re-run)`;

/** By channel, the day on which it was last watched and what it then said. */
const stateOf = defineState<Record<string, { day: number; text: string }>>('television', () => ({}));

const sundaysBy = (daysPlayed: number): number => Math.floor(daysPlayed / WEEKDAYS.length);

export function channelMenu({ daysPlayed, date }: SimWorld): Menu {
  const weekday = weekdayOf(date.day);
  const hasRerun = weekday === 'Wednesday' && sundaysBy(daysPlayed) > 0;
  const cookery = weekday === 'Sunday' ? [QUEEN_OF_SAUCE] : hasRerun ? [RERUN] : [];
  return { kind: 'question', text: QUESTION, choices: [WEATHER_REPORT, ...cookery, '(Leave)'] };
}

/** A rerun is of a dish that the farmer has missed, if there is one. */
function dishOf(world: SimWorld, isRerun: boolean): string {
  const { sundays } = televisionRules();
  const weeks = sundaysBy(world.daysPlayed);
  if (!isRerun) return sundays[(weeks - 1) % sundays.length] ?? '';
  const aired = sundays.slice(0, weeks);
  const missed = aired.filter((dish) => !knows(world, dish));
  return pick(missed.length > 0 ? missed : aired, draw(world.seed, world.daysPlayed, 'rerun'));
}

/** The day's first viewing settles the dish, so that a second one teaches no other. */
function cookingShow(world: SimWorld, isRerun: boolean): string {
  const last = stateOf(world)[QUEEN_OF_SAUCE];
  if (last?.day === world.daysPlayed) return last.text;
  const dish = dishOf(world, isRerun);
  teach(world, dish);
  return `Today's dish is ${dish}.`;
}

function* watch(world: SimWorld, actor: Actor, choice: string): Script {
  yield rules().actionTicks.menu;
  const channel = choice === RERUN ? QUEEN_OF_SAUCE : choice;
  const text =
    channel === WEATHER_REPORT
      ? `The forecast for tomorrow is ${world.tomorrow}.`
      : cookingShow(world, choice === RERUN);
  const seen = stateOf(world);
  if (seen[channel]?.day !== world.daysPlayed) world.count(`watched.${channel}`);
  seen[channel] = { day: world.daysPlayed, text };
  actor.menu = { kind: 'dialogue', text, choices: [] };
  return DONE;
}

/** Undefined unless the choice is a channel in the television's question. */
export function chooseChannel(
  world: SimWorld,
  actor: Actor,
  { index }: ActionOf<'choose'>,
): Script | undefined {
  const { menu } = actor;
  const isAsking = menu?.text === QUESTION && world.map(actor.location).television;
  const choice = isAsking ? menu.choices[index] : undefined;
  const isOn = choice !== undefined && channelMenu(world).choices.slice(0, -1).includes(choice);
  return isOn ? watch(world, actor, choice) : undefined;
}
