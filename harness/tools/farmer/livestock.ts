import { z } from 'zod';
import type { BuildingType } from '../../contract/protocol/animals.js';
import { RANCHER } from '../../contract/protocol/carpentry.js';
import { distance } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { defineTool, done, refused, type Tool, type ToolResult } from '../../contract/session/tool.js';
import { matchName, unknownName } from '../../contract/text/nearest.js';
import { act } from '../paths/act.js';
import { walkBeside } from '../paths/walk.js';
import { MAX_TRIES } from './animals.js';
import { titleOf, whyNot } from './building.js';
import { atCounter } from './shopping.js';

function list(state: GameState): ToolResult {
  const breeds = [...state.breeds].map(
    ([name, { price, requires }]) => `${name} ${price}g (${titleOf(state, requires)})`,
  );
  const own = [...state.animals].flatMap(([name, { price }]) =>
    price === undefined ? [] : `${name} ${price}g`,
  );
  const worth = own.length > 0 ? ` Yours sell for: ${own.join(', ')}.` : '';
  return done(`Marnie sells, to a farm with the building: ${breeds.join(', ') || 'nothing'}.${worth}`);
}

/** The plain building that a type is, or is an upgrade of. */
function familyOf(state: GameState, type: BuildingType): BuildingType {
  const { upgrades } = state.blueprints.get(titleOf(state, type)) ?? {};
  return upgrades ? familyOf(state, upgrades) : type;
}

async function buy(game: GamePort, asked: string, askedHome: string | undefined): Promise<ToolResult> {
  const state = await game.read();
  const breed = matchName(asked, state.breeds.keys());
  const offer = breed && state.breeds.get(breed);
  if (!offer) return refused(unknownName('animal', asked, state.breeds.keys()));
  const family = familyOf(state, offer.requires);
  const known = new Set(state.animals.keys());
  const residents = (name: string): number =>
    [...state.animals.values()].filter((one) => one.home === name).length;
  const vacant = [...state.buildings].find(
    ([name, { type, capacity }]) => familyOf(state, type) === family && residents(name) < capacity,
  );
  const home = askedHome ? matchName(askedHome, state.buildings.keys()) : vacant?.[0];
  if (askedHome && !home) return refused(unknownName('building', askedHome, state.buildings.keys()));
  if (!home) return refused(`no finished ${titleOf(state, family)} has room for a ${breed}.`);
  const { money, location } = state.farmer;
  if (money < offer.price) return refused(`a ${breed} costs ${offer.price}g and you have ${money}g.`);
  if (location !== RANCHER) return refused(`Marnie sells animals at her counter in ${RANCHER}.`);
  return atCounter(game, async () => {
    const { state: after, setback } = await act(game, { type: 'adopt', breed, home });
    const [name, baby] =
      [...after.animals].find(([name, one]) => !known.has(name) && one.home === home) ?? [];
    return baby
      ? done(`bought ${name}, a baby ${baby.type}, for ${money - after.farmer.money}g. It lives in ${home}.`)
      : refused(`bought no ${breed}: ${whyNot(setback)}`);
  });
}

async function sell(game: GamePort, asked: string): Promise<ToolResult> {
  const { animals, farmer: before } = await game.read();
  const name = animals.has(asked) ? asked : matchName(asked, animals.keys());
  if (!name) return refused(unknownName('animal', asked, animals.keys()));
  // In the game it wanders, so the farmer follows it.
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { animals: now, farmer } = await game.read();
    const animal = now.get(name);
    if (animal?.price === undefined) return refused(`${name} cannot be sold.`);
    if (animal.location !== farmer.location)
      return refused(`${name} is on ${animal.location}, not on this map.`);
    const walk = distance(animal, farmer) > 1 ? await walkBeside(game, animal) : undefined;
    if (walk) return refused(`did not reach ${name}: ${walk.why}.`);
    const { state, setback } = await act(game, { type: 'rehome', animal: name });
    const gain = state.farmer.money - before.money;
    if (!state.animals.has(name) && gain > 0) return done(`sold ${name} for ${gain}g.`);
    if (setback?.reason !== 'out_of_reach') return refused(`${name} was not sold: ${whyNot(setback)}`);
  }
  return refused(`${name} kept moving away.`);
}

export const livestock: Tool = defineTool({
  name: 'livestock',
  description: `Buy one baby animal of a kind at Marnie's in ${RANCHER}, or sell one of yours on this map by name. "list" gives prices anywhere.`,
  args: z.object({
    work: z.enum(['list', 'buy', 'sell']),
    animal: z.string().optional(),
    home: z.string().optional(),
  }),
  async run({ work, animal, home }, game) {
    if (work === 'list') return list(await game.read());
    if (!animal) return refused(`name the animal to ${work}.`);
    return work === 'buy' ? buy(game, animal, home) : sell(game, animal);
  },
});
