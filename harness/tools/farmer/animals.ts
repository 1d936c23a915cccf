import { z } from 'zod';
import type { Action } from '../../contract/protocol/actions.js';
import type { Animal } from '../../contract/protocol/animals.js';
import { distance, samePoint } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import type { Player } from '../../contract/protocol/state.js';
import { defineTool, done, MAX_TILES, refused, type Tool } from '../../contract/session/tool.js';
import { matchName, unknownName } from '../../contract/text/nearest.js';
import { act, type Setback } from '../paths/act.js';
import { FARM, goToFarm, mayLeaveForFarm } from '../paths/home.js';
import { walkBeside } from '../paths/walk.js';
import { countOf, gains, isFull, slotOfKind, slotOfName } from './bag.js';
import { NO_EFFECT } from './stacks.js';

/** In the game an animal wanders, and two can share a tile. */
export const MAX_TRIES = 8;
const ASLEEP_FROM = 1900;

type Site = Pick<Animal, 'location' | 'x' | 'y'>;

interface Chore {
  readonly verb: string;
  /** Whether it is one of those meant when none is named. */
  isDue(animal: Animal): boolean;
  /** Where the work is, if not at the animal. */
  site?(animal: Animal): Site;
  /** The action to take from beside it, or why there is none. */
  plan(animal: Animal, farmer: Player): Action | string;
  verify(was: Animal, now: Animal, before: Player, after: Player): boolean;
  explain(state: GameState): string | undefined;
}

function taking(verb: string, tool: string): Chore {
  return {
    verb,
    isDue: ({ produce }) => produce?.tool === tool,
    plan({ produce, x, y }, farmer) {
      if (produce?.tool !== tool) return `cannot be ${verb} now`;
      const slot = slotOfName(farmer, tool);
      return slot === undefined ? `the bag holds no ${tool}` : { type: 'use', slot, x, y };
    },
    verify: ({ produce }, now, before, after) =>
      !!produce && !now.produce && countOf(after, produce.name) > countOf(before, produce.name),
    explain: ({ farmer }) => (isFull(farmer) ? 'the bag is full' : undefined),
  };
}

const Work = z.enum(['pet', 'milk', 'shear', 'water']);

const CHORES: Record<z.infer<typeof Work>, Chore> = {
  pet: {
    verb: 'petted',
    isDue: ({ pettedToday }) => !pettedToday,
    plan: ({ pettedToday, x, y }) => (pettedToday ? 'already petted today' : { type: 'interact', x, y }),
    verify: (_, now) => now.pettedToday,
    explain: ({ world }) => (world.time >= ASLEEP_FROM ? 'asleep' : undefined),
  },
  milk: taking('milked', 'Milk Pail'),
  shear: taking('shorn', 'Shears'),
  water: {
    verb: 'watered',
    isDue: ({ bowl }) => bowl?.watered === false,
    site: (pet) => ({ ...(pet.bowl ?? pet), location: 'Farm' }),
    plan({ bowl }, farmer) {
      if (!bowl || bowl.watered) return bowl ? 'its bowl is full' : 'has no bowl';
      const slot = slotOfKind(farmer, 'can');
      if (slot === undefined) return 'the bag holds no watering can';
      return farmer.can?.water === 0 ? 'the can is empty' : { type: 'use', slot, x: bowl.x, y: bowl.y };
    },
    verify: (_, now) => now.bowl?.watered === true,
    explain: () => undefined,
  },
};

function siteOf(chore: Chore, animal: Animal): Site {
  return chore.site?.(animal) ?? animal;
}

/** Follows one animal and does the chore. Returns why it was not done. */
async function tendOne(game: GamePort, name: string, chore: Chore): Promise<Setback | undefined> {
  const failed = (why: string): Setback => ({ why, halts: false });
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { animals, farmer } = await game.read();
    const was = animals.get(name);
    if (!was) return failed('gone');
    const site = siteOf(chore, was);
    if (site.location !== farmer.location) return failed(`on ${site.location}, not on this map`);
    const action = chore.plan(was, farmer);
    if (typeof action === 'string') return failed(action);
    if (distance(site, farmer) !== 1) {
      const walk = await walkBeside(game, site);
      if (walk && (walk.halts || samePoint((await game.read()).animals.get(name) ?? was, was))) return walk;
      continue;
    }
    const beside = [...animals].filter(
      ([other, one]) => other !== name && samePoint(one, was) && chore.isDue(one),
    );
    const onPickup = (await game.read()).tile(was.location, was)?.thing?.kind === 'pickup';
    const { state, setback } = await act(game, action);
    const now = state.animals.get(name) ?? was;
    if (chore.verify(was, now, farmer, state.farmer)) return undefined;
    if (setback) return setback;
    if (onPickup && state.tile(was.location, was)?.thing && isFull(state.farmer))
      return failed('stands on something that the bag has no room for');
    // The action may have gone to an egg or another animal on the same tile.
    if (samePoint(now, was) && beside.length === 0 && !onPickup)
      return failed(chore.explain(state) ?? NO_EFFECT);
  }
  return failed('kept moving away');
}

export const tend: Tool = defineTool({
  name: 'tend',
  description:
    "Pet, milk or shear animals on this map, or water pets' bowls: those named, or all that are due.",
  args: z.object({ work: Work, animals: z.array(z.string()).max(MAX_TILES).optional() }),
  async run({ work, animals: asked = [] }, game) {
    const chore = CHORES[work];
    const { animals, farmer: before } = await game.read();
    const names = new Set<string>();
    for (const one of asked) {
      const name = animals.has(one) ? one : matchName(one, animals.keys());
      if (!name) return refused(unknownName('animal', one, animals.keys()));
      names.add(name);
    }
    for (const [name, one] of asked.length === 0 ? animals : [])
      if (siteOf(chore, one).location === before.location && chore.isDue(one)) names.add(name);
    if (names.size === 0) return refused(`no animal on ${before.location} can be ${chore.verb} now.`);

    const due = [...animals].filter(([, one]) => chore.isDue(one)).map(([name]) => name);
    const failures: string[] = [];
    let halt: Setback | undefined;
    for (const name of names) {
      // The turn of another on the same tile may have done this one.
      const now = (await game.read()).animals.get(name);
      if (!halt && now && due.includes(name) && !chore.isDue(now)) continue;
      const failure = halt
        ? { why: `not tried, as ${halt.why}`, halts: true }
        : await tendOne(game, name, chore);
      if (failure) failures.push(` ${name}: ${failure.why}.`);
      if (failure?.halts) halt ??= failure;
    }
    const gained = gains(before, (await game.read()).farmer);
    const count = `${names.size - failures.length} of ${names.size}`;
    const text = `${chore.verb} ${count}${gained.length > 0 ? ` (${gained.join(', ')})` : ''}.${failures.join('')}`;
    return { ok: failures.length === 0, text };
  },
});

export const animalDoor: Tool = defineTool({
  name: 'animal_door',
  description: "Open or close a coop's or barn's animal door.",
  args: z.object({ building: z.string(), open: z.boolean() }),
  async run({ building, open }, game) {
    const state = await game.read();
    const { buildings } = state;
    const homes = [...buildings].filter(([, one]) => one.animalDoor).map(([name]) => name);
    const name = matchName(building, homes);
    const door = name && buildings.get(name)?.animalDoor;
    if (!door) return refused(unknownName('building', building, homes));
    const wanted = `the animal door of ${name} is ${open ? 'open' : 'closed'}`;
    if (door.open === open) return done(`${wanted} already.`);
    if (state.farmer.location !== FARM && !mayLeaveForFarm(state))
      return refused('animal doors are worked from the Farm.');
    const refusal = state.farmer.location !== FARM && (await goToFarm(game));
    if (refusal) return refusal;
    const setback =
      (await walkBeside(game, door)) ?? (await act(game, { type: 'interact', x: door.x, y: door.y })).setback;
    return (await game.read()).buildings.get(name)?.animalDoor?.open === open
      ? done(`${wanted}.`)
      : refused(`the door did not move: ${setback?.why ?? NO_EFFECT}.`);
  },
});
