import type { Formula } from '../contract/predicate/predicate.js';
import { type Rect, rectAround } from '../contract/protocol/geometry.js';
import type { GameState } from '../contract/protocol/mirror.js';
import { type Player, STACKING_KINDS } from '../contract/protocol/state.js';
import type { Orders } from '../contract/session/orders.js';
import { type Briefing, goalOf, isLong, type Observation } from '../contract/session/session.js';
import { weekdayOf } from '../contract/text/clock.js';
import { formatPoint, formatRect } from '../contract/text/tiles.js';
import { itemsOf } from '../tools/farmer/bag.js';
import { labelOf } from '../tools/farmer/stacks.js';
import {
  describeFields,
  describeGround,
  describeOtherFields,
  describeWater,
} from '../tools/farmer/surroundings.js';
import { describeAnimals } from './animals.js';
import { describeBuildings } from './buildings.js';
import { describeBundles, describeMuseum, describeQuests } from './community.js';
import { describeCompanions, describePlaces } from './companions.js';
import { describeCooking } from './cooking.js';
import { describeRod } from './fishing.js';
import { fit } from './fit.js';
import { describeBelongings, describePointsOfInterest } from './goods.js';
import { describeGrounds, describeProfessions } from './grounds.js';
import { describeFarmFromAfar, describeWayHome } from './home.js';
import { describeMachines } from './machines.js';
import { describeCave, describeGear, describeHealth, describeMonsters, isInCave } from './mines.js';
import { describeFrame, describeOutside, subjectOf, withoutLists } from './pictured.js';

const SIGHT = 5;
const MAX_MENU_TEXT = 400;
const MAX_GOAL_AREAS = 12;

function describeFarmer(farmer: Player): string[] {
  const items = itemsOf(farmer).map(
    ({ name, count, quality, kind }) =>
      `${labelOf({ name, quality })}${STACKING_KINDS.includes(kind) ? ` x${count}` : ''}`,
  );
  const stamina = `Stamina ${Math.floor(farmer.stamina)}/${farmer.maxStamina}${farmer.exhausted ? ', exhausted' : ''}.`;
  const can = farmer.can ? ` Can ${farmer.can.water}/${farmer.can.capacity}.` : '';
  const lines = [
    `You are on ${farmer.location} at ${formatPoint(farmer)}. ${stamina}${describeHealth(farmer)}${can}${describeRod(farmer)} Money ${farmer.money}g.`,
    `Bag, ${items.length} of ${farmer.bag.length} slots: ${items.join(', ')}`,
  ];
  const { menu } = farmer;
  if (menu) {
    const choices = menu.choices.length > 0 ? ` Choices: ${menu.choices.join(' | ')}` : '';
    lines.push(`Open menu, ${menu.kind}: ${JSON.stringify(menu.text.slice(0, MAX_MENU_TEXT))}${choices}`);
  }
  return lines;
}

function describeMap(state: GameState): string[] {
  const map = state.maps.get(state.farmer.location);
  if (!map) return [];
  const exits = [...new Set(map.exits.map((exit) => exit.to))];
  return [
    `This map is ${map.rows[0]?.length ?? 0} by ${map.rows.length}, with exits to: ${exits.join(', ')}`,
    ...map.spots.map((spot) => `- ${spot.kind}: ${formatPoint(spot)}`),
    ...describeWater(state),
  ];
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [title, ...lines] : [];
}

/** The distinct areas that the goal names on the farmer's map. */
function goalAreas({ farmer }: GameState, briefing: Briefing): Rect[] {
  const areas = goalOf(briefing)
    .areas.filter((area) => area.location === farmer.location)
    .map((area) => area.rect);
  if (areas.length < 2) return areas;
  return [...new Map(areas.map((rect) => [formatRect(rect), rect])).values()].slice(0, MAX_GOAL_AREAS);
}

const ABOUT_SOIL = /^(tilled|planted|sown$|crops?$)/;

/** Diggable tiles are most of any list of ground, so they are listed only where they may be of use. */
function withoutIdleGround(lines: string[], { farmer }: GameState, briefing: Briefing): string[] {
  const mayTill =
    briefing.show?.diggable ??
    (isLong(briefing) ||
      farmer.bag.some((item) => item?.kind === 'seed') ||
      goalOf(briefing).fields.some(({ word }) => ABOUT_SOIL.test(word)));
  return mayTill ? lines : lines.filter((line) => !line.startsWith('- diggable:'));
}

function describeGoalTiles(state: GameState, briefing: Briefing): string[] {
  if (isInCave(state)) return [];
  const lines = describeGround(state, goalAreas(state, briefing), state.farmer);
  return section("On the goal's tiles:", withoutIdleGround(lines, state, briefing));
}

function describeNearbyTiles(state: GameState, briefing: Briefing): string[] {
  if (isInCave(state)) return [];
  const { farmer } = state;
  const listed = goalAreas(state, briefing);
  // The map's forage has its own list.
  const near = describeGround(state, [rectAround(farmer, SIGHT)], farmer, listed).filter(
    (line) => !line.startsWith('- pickup '),
  );
  return section(
    `${listed.length > 0 ? 'Other tiles within' : 'Within'} ${SIGHT} tiles:`,
    withoutIdleGround(near, state, briefing),
  );
}

/** The lines of one part of the view. It has none when it has nothing to say. */
type Section = (state: GameState, briefing: Briefing) => readonly string[];

/**
 * The parts of the farmer's view, in the order that they are shown. When the view is too long, each is
 * cut separately, so that no list crowds another out.
 */
const SECTIONS: readonly Section[] = [
  describeBelongings,
  describeGear,
  describeProfessions,
  describeMap,
  describeGrounds,
  describeMonsters,
  describePointsOfInterest,
  describeMachines,
  describeCooking,
  describeBuildings,
  describeAnimals,
  describeQuests,
  describeBundles,
  describeMuseum,
  (state) => section('All soil on this map:', describeFields(state)),
  (state) => describeOtherFields(state),
  describeFarmFromAfar,
  (state) => describeCave(state) ?? [],
  describeGoalTiles,
  describeNearbyTiles,
];

/** The parts that a picture cannot replace. */
const SECTIONS_BESIDE_PICTURE: readonly Section[] = [
  describeBelongings,
  describeGear,
  describeProfessions,
  (state) => withoutLists(describeMap(state)),
  (state, briefing) => withoutLists(describePointsOfInterest(state, briefing)),
  (state, briefing) => withoutLists(describeMachines(state, briefing)),
  describeCooking,
  describeBuildings,
  (state, briefing) => withoutLists(describeAnimals(state, briefing)),
  describeQuests,
  describeBundles,
  describeMuseum,
  (state) => describeOtherFields(state),
  describeFarmFromAfar,
];

function describeScene(state: GameState, briefing: Briefing): string[] {
  const sections = briefing.observe === 'image' ? SECTIONS_BESIDE_PICTURE : SECTIONS;
  return [
    ...describeFarmer(state.farmer),
    ...describeWayHome(state, briefing),
    ...fit(sections.map((describe) => describe(state, briefing))),
  ];
}

function describeCrewScene(
  state: GameState,
  orders: ReadonlyMap<string, Orders>,
  briefing: Briefing,
): string[] {
  const { farmer, players } = state;
  const manned = [...orders.keys()].flatMap((name) => players.get(name)?.location ?? []);
  return [
    `You are on ${farmer.location} at ${formatPoint(farmer)}.`,
    ...describeCompanions(state, orders),
    ...fit([...describePlaces(state, orders, briefing), describeOtherFields(state, manned)]),
  ];
}

function describePicture({ observe }: Briefing, observation: Observation): string[] {
  if (!observe) return [];
  const { state } = observation;
  const subject = subjectOf(observation);
  return [describeFrame(state, subject), ...(observe === 'image' ? describeOutside(state, subject) : [])];
}

/** How the success condition and the score read now. */
function describeStanding({ success, score }: Briefing, { state, start }: Observation): string[] {
  const read = (formula: Formula): string[] =>
    formula.readings(state, start).map(({ field, value }) => `${field} = ${value}`);
  const lines = success ? [`Not yet met. Now: ${read(success).join('; ')}`] : [];
  if (!score) return lines;
  const parts = read(score);
  const from = parts.length > 1 ? ` It reads: ${parts.join('; ')}` : '';
  return [...lines, `Score now: ${score.value(state, start)}.${from}`];
}

/** The last night is played and judged, which a count of days alone would hide. */
function describeDaysLeft(days: number): string {
  const end =
    days === 1 ? 'Tonight counts too: the episode ends as you wake tomorrow.' : 'The last night counts too.';
  return ` Days left: ${days}, counting today. ${end}`;
}

/** The part of a request that changes: the state, and what the last few calls did. */
export function renderView(briefing: Briefing, observation: Observation, recent: readonly string[]): string {
  const { state, start, decisionsLeft, orders } = observation;
  const { world } = state;
  const { days } = briefing.limits;
  const daysLeft = days && describeDaysLeft(days - (world.daysPlayed - start.world.daysPlayed));
  return [
    `${weekdayOf(world.day)}, ${world.season} ${world.day}, year ${world.year}. Time ${world.time}. Weather: ${world.weather}.`,
    ...(orders ? describeCrewScene(state, orders, briefing) : describeScene(state, briefing)),
    ...describePicture(briefing, observation),
    ...section('Your last calls, oldest first:', recent),
    ...describeStanding(briefing, observation),
    `Calls left: ${decisionsLeft}.${daysLeft ?? ''}`,
  ].join('\n');
}
