import { type Fact, fact, general, type Secrets, saleOf } from '../../core/facts.js';
import { catalogue } from '../../core/items.js';
import { animalRules, planOf } from './tables.js';

const TAKEN = {
  floor: 'left on the floor',
  dug: 'dug up outdoors',
  'Milk Pail': 'taken with a Milk Pail',
  Shears: 'taken with Shears',
};

export function facts(secrets: Secrets): Fact[] {
  const { breeds, species, care, incubation } = animalRules();
  const nameOf = (id: string): string => catalogue().itemById.get(id)?.name ?? id;
  const priced = (id: string): string => `${nameOf(id)} (${saleOf(secrets, nameOf(id))})`;
  return [
    ...Object.entries(breeds).flatMap(([breed, { price, requires }]) => {
      const kinds = Object.entries(species).filter(([, kind]) => kind.breed === breed);
      return kinds
        .slice(0, 1)
        .map(([, { matures, every, produce, taken, deluxe }]) =>
          general(
            [
              'animals',
              breed,
              ...kinds.map(([name]) => name),
              nameOf(produce),
              ...(deluxe ? [nameOf(deluxe.item)] : []),
            ],
            `${breed}: ${price}g at AnimalShop, needs a ${planOf({ type: requires }).name}, grown in ${matures} nights`,
            `${priced(produce)} every ${every === 1 ? 'day' : `${every} days`}, ${TAKEN[taken]}`,
            deluxe && `sometimes ${priced(deluxe.item)} with friendship`,
          ),
        );
    }),
    fact(
      ['animals', 'Hay'],
      `An animal eats one Hay a day, or grass outdoors, and gives nothing when unfed. Of ${care.most} friendship, petting adds ${care.petted} a day, no petting costs up to ${care.unpetted}, and hunger ${care.hungry}. Friendship raises quality.`,
    ),
    fact(
      ['animals', 'grazing', 'Grass', 'animal door', 'Hay'],
      'With the animal door open, animals go out and graze, but not in rain, a storm or winter: then they need Hay. They come home at 1700 if it is still open. Grass that is scythed gives Hay to a Silo.',
    ),
    fact(
      ['Incubator', 'hatching'],
      `The Incubator of a Big or Deluxe Coop hatches a hen's or a duck's egg in ${incubation} machine minutes, when you next come in and the coop has room.`,
    ),
  ];
}
