// What takes the hook, and what becomes of it.

import { isForestPond, TRASH } from '../../../../../harness/contract/protocol/angling.js';
import { itemNamed, stow } from '../../core/bag.js';
import { isWet, luckOn, timeAfter } from '../../core/calendar.js';
import type { Roll } from '../../core/draws.js';
import { QUALITIES } from '../../core/items.js';
import { FARM } from '../../core/maps.js';
import { defineState } from '../../core/mechanic.js';
import { gainExperience } from '../../core/skills.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { type Angler, biteChance, gearOf, gradeBySize, isAbout, reelingOdds } from './odds.js';
import { type FishRule, fishing, type Water } from './tables.js';
import { fishIn } from './valley.js';

interface FishingState {
  /** How many casts have been made today, by player and map. */
  casts: Record<string, number>;
  /** The legendary fish that have been landed. */
  legends: string[];
}
export const stateOf = defineState<FishingState>('fishing', () => ({ casts: {}, legends: [] }));

/** Undefined where the cast finds only trash. */
function waterAt(world: SimWorld, bobber: Place, roll: Roll): Water | undefined {
  const { location } = bobber;
  if (isForestPond(location, bobber)) return 'pond';
  const shares = Object.entries(fishing().waters[location === FARM ? world.land.farm : location] ?? {});
  let left = roll('water');
  for (const [water, share] of shares) {
    left -= share;
    if (left < 0) return water as Water;
  }
  return undefined;
}

/** Undefined for trash. */
export function biter(world: SimWorld, angler: Angler, bobber: Place, roll: Roll): FishRule | undefined {
  const water = waterAt(world, bobber, roll);
  if (!water) return undefined;
  const now = { water, season: world.date.season, time: timeAfter(world.clock), wet: isWet(world.weather) };
  const turnOf = ({ name, legendary, rare }: FishRule): number =>
    legendary || rare ? -1 : roll('order', name);
  const aims = gearOf(angler.rod).bait?.aims;
  const isTarget = ({ name }: FishRule): boolean => angler.rod.bait?.name === `${name} Bait`;
  const biting = (round: string): FishRule[] =>
    fishIn(world)
      .filter((fish) => isAbout(fish, now) && !stateOf(world).legends.includes(fish.name))
      .filter(
        (fish) =>
          roll(round, fish.name) < biteChance(fish, angler) * (aims && isTarget(fish) ? aims.lure : 1),
      )
      .sort((a, b) => turnOf(a) - turnOf(b));
  if (!aims) return biting('bite')[0];
  const first = [...biting('bite'), ...biting('second bite')].slice(0, aims.among);
  return first.find(isTarget) ?? first[aims.among - 1];
}

interface Catch {
  readonly name: string;
  readonly count: number;
  readonly quality: number;
  readonly experience: number;
}

/** Undefined if the fish gets away. */
function catchOf(hooked: FishRule | undefined, angler: Angler, luck: number, roll: Roll): Catch | undefined {
  const points = fishing().catchExperience;
  const name = hooked?.name ?? TRASH[Math.floor(roll('trash') * TRASH.length)] ?? 'Trash';
  if (!hooked?.difficulty) return { name, count: 1, quality: 0, experience: points.perQuality };
  const { difficulty, legendary } = hooked;
  const odds = reelingOdds(difficulty, angler);
  const fight = roll('fight');
  if (fight >= odds.landed) return undefined;
  const perfect = fight < odds.perfect;
  const { training, bait, tackle } = gearOf(angler.rod);
  const sized = training ? 0 : gradeBySize(angler, roll('skill'), roll('size')) + (tackle?.grades ?? 0);
  const grade = Math.min(QUALITIES.length - 1, sized + (perfect && sized > 0 ? 1 : 0));
  const base = ((QUALITIES[sized] ?? 0) + 1) * points.perQuality + difficulty / points.difficultyPerPoint;
  const earned = Math.floor(Math.floor(base) * (perfect ? points.perfect : 1));
  return {
    name,
    count: bait?.twins && !legendary && roll('twins') < bait.twins + luck / 2 ? 2 : 1,
    quality: QUALITIES[grade] ?? 0,
    experience: earned * (legendary ? points.legendary : 1),
  };
}

export function land(
  world: SimWorld,
  actor: Actor,
  hooked: FishRule | undefined,
  angler: Angler,
  roll: Roll,
): void {
  const caught = catchOf(hooked, angler, luckOn(world.seed, world.daysPlayed), roll);
  if (!caught) return;
  const { name, count, quality, experience } = caught;
  if (hooked?.legendary) stateOf(world).legends.push(name);
  world.count(`caught.${name}`, stow(actor.bag, itemNamed(name, count, quality)));
  gainExperience(actor, 'fishing', experience);
}
