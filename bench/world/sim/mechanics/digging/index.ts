import { type Point, tileKey } from '../../../../../harness/contract/protocol/geometry.js';
import { ARTIFACT_SPOT } from '../../../../../harness/contract/protocol/grounds.js';
import { GROUND, type Item } from '../../../../../harness/contract/protocol/state.js';
import { draw } from '../../../../base/random.js';
import { itemNamed, stow } from '../../core/bag.js';
import type { Cell, SimThing } from '../../core/cell.js';
import { between } from '../../core/draws.js';
import { replaceThing } from '../../core/edits.js';
import { FARM } from '../../core/maps.js';
import { defineState, type Mechanic, PASS } from '../../core/mechanic.js';
import { gainExperience } from '../../core/skills.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { till } from '../farming/work.js';
import { isPlantable } from '../orchard/trees.js';
import { type Chances, diggingRules } from './tables.js';

const SPOT: SimThing = { kind: 'other', name: ARTIFACT_SPOT, blocked: false };

/** The tiles that have given something today, so that undoing the soil and tilling again finds nothing. */
const stateOf = defineState<{ emptied: string[] }>('digging', () => ({ emptied: [] }));

function isSpot({ thing }: Cell): boolean {
  return thing?.kind === 'other' && thing.name === ARTIFACT_SPOT;
}

function firstOf(world: SimWorld, place: Place, chances: Chances = {}): string | undefined {
  for (const name in chances) if (world.draw(`dig ${name}`, place) < (chances[name] ?? 0)) return name;
  return undefined;
}

function underSpot(world: SimWorld, place: Place): Item {
  const { artifacts, spotFinds } = diggingRules();
  const { winter, resources, least, most } = spotFinds;
  const single =
    firstOf(world, place, artifacts[place.location]) ??
    firstOf(world, place, world.date.season === 'winter' ? winter : {});
  if (single) return itemNamed(single, 1);
  return itemNamed(
    firstOf(world, place, resources) ?? 'Clay',
    between(least, most, world.draw('dig', place)),
  );
}

function underGround(world: SimWorld, place: Place): Item | undefined {
  const { winterFinds, groundFinds } = diggingRules();
  const frozen = world.date.season === 'winter' && place.location !== FARM;
  const name = (frozen && firstOf(world, place, winterFinds)) || firstOf(world, place, groundFinds);
  return name ? itemNamed(name, 1) : undefined;
}

function dig(world: SimWorld, actor: Actor, place: Place): void {
  const spot = isSpot(world.cell(place));
  if (spot) {
    world.wipe(place);
    world.count(`cleared.${ARTIFACT_SPOT}`);
    gainExperience(actor, 'foraging', diggingRules().spot.experience);
  }
  till(world, place);
  const find = spot ? underSpot(world, place) : world.cell(place).soil && underGround(world, place);
  if (!find) return;
  const { emptied } = stateOf(world);
  const key = `${place.location} ${tileKey(place)}`;
  if (emptied.includes(key)) return;
  emptied.push(key);
  world.count(`dug.${find.name}`, stow(actor.bag, find));
}

function diggable(rows: readonly string[]): Point[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((ground, x) => (ground === GROUND.diggable ? { x, y } : [])),
  );
}

function renewSpots(world: SimWorld, location: string): void {
  const { spot, spotChance } = diggingRules();
  const winter = world.date.season === 'winter';
  let left = 0;
  for (const place of world.placesWhere(location, isSpot)) {
    if (world.draw('spot fades', place) < spot.fades) world.wipe(place);
    else left++;
  }
  const roll = (purpose: string): number => draw(world.seed, world.daysPlayed, purpose, location);
  const most = winter ? spot.most.winter : spot.most[location === FARM ? 'farm' : 'elsewhere'];
  if (left >= most || roll('spot') >= spotChance[winter ? 'winter' : 'usual']) return;
  const tiles = diggable(world.map(location).rows);
  const tile = tiles[Math.floor(roll('spot tile') * tiles.length)];
  if (tile && isPlantable(world, { location, ...tile }))
    world.setCell({ location, ...tile }, { thing: SPOT });
}

/** What a hoe turns up outdoors, and the artifact spots that show where it will. */
export const mechanic: Mechanic = {
  yields() {
    const { winterFinds, groundFinds, artifacts, spotFinds } = diggingRules();
    const lists = [winterFinds, groundFinds, spotFinds.resources, ...Object.values(artifacts)];
    return lists.flatMap(Object.keys).map((item) => ({ item }));
  },
  use(world, actor, { kind }, place) {
    if (kind !== 'hoe') return undefined;
    const cell = world.cell(place);
    if (!isSpot(cell) && (cell.soil || cell.thing || !world.map(place.location).outdoors)) return undefined;
    dig(world, actor, place);
    return 'used';
  },
  startDay(world) {
    stateOf(world).emptied = [];
    for (const [location, { outdoors }] of world.maps) if (outdoors) renewSpots(world, location);
  },
  edits: {
    landmark: (world, edit) => (edit.name === ARTIFACT_SPOT ? replaceThing(world, edit, SPOT) : PASS),
  },
  save: {
    object: ({ item }) => (item.name === ARTIFACT_SPOT ? SPOT : undefined),
    keepsOnSketch: ({ item }) => item.name === ARTIFACT_SPOT,
  },
};
