import { z } from 'zod';
import { BuildingType, PETS } from '../../../../../harness/contract/protocol/animals.js';
import { matchName, unknownName } from '../../../../../harness/contract/text/nearest.js';
import { FARM } from '../../core/maps.js';
import { defineSetup, Name, Pair, PlaceName, type SetupPart } from '../../core/setup.js';
import { chickIn } from './incubator.js';
import { BACK_ROW } from './rooms.js';
import { animalRules, planOf, speciesOf, typeNamed } from './tables.js';

/** `at` or `from` gives its top left tile. `hay` is in a silo, or on the troughs. */
export const Buildings = z.strictObject({
  building: Name,
  at: PlaceName.optional(),
  from: Pair.optional(),
  hay: z.int().min(0).max(240).optional(),
  doorOpen: z.boolean().optional(),
});

/** Without a `home` it lives in the first building of its kind. A `ready` one has just produced. */
const Animals = z.strictObject({
  animal: Name,
  name: Name,
  home: Name.optional(),
  friendship: z.int().min(0).max(1000).optional(),
  mood: z.int().min(0).max(255).optional(),
  baby: z.boolean().optional(),
  ready: z.boolean().optional(),
});

/** The egg in a coop's incubator. It has just gone in, unless `minutesLeft` says otherwise. */
const Incubators = z.strictObject({
  egg: Name,
  home: Name.optional(),
  minutesLeft: z.int().min(0).max(100_000).optional(),
});

/** A farm has one house, which the key `kitchen` upgrades. */
function isNew(type: BuildingType): boolean {
  return planOf({ type }).family !== 'Farmhouse';
}

export const setup: SetupPart = defineSetup({
  keys: {
    buildings: z.array(Buildings).optional(),
    animals: z.array(Animals).optional(),
    incubators: z.array(Incubators).optional(),
  },
  tileKeys: ['buildings'],
  construct({ buildings = [] }, out) {
    for (const [index, { building: name, at, from, hay = 0, doorOpen = false }] of buildings.entries()) {
      const path = ['buildings', index];
      const building = typeNamed(name);
      if (!building || !isNew(building)) {
        const known = BuildingType.options.filter(isNew).map((type) => planOf({ type }).name);
        out.problem([...path, 'building'], unknownName('building', name, known));
        continue;
      }
      const [corner] = out.tiles(path, { at, from });
      if (corner) out.add(path, { type: 'building', building, x: corner.x, y: corner.y, hay, doorOpen });
    }
  },
  onLand({ animals = [], incubators = [] }, out) {
    for (const [index, { egg, home, minutesLeft }] of incubators.entries()) {
      const path = ['incubators', index];
      const item = out.itemId([...path, 'egg'], egg);
      if (!chickIn({ id: item })) out.problem([...path, 'egg'], `Nothing hatches from "${egg}".`);
      const place = {
        location: home ? out.location(path, home) : 'Coop',
        x: planOf({ type: 'big_coop' }).house?.incubator ?? 0,
        y: BACK_ROW,
      };
      out.add(path, {
        type: 'machine',
        ...place,
        item,
        count: 1,
        minutes: minutesLeft ?? animalRules().incubation,
      });
    }
    for (const [index, entry] of animals.entries()) {
      const path = ['animals', index];
      const { species, mood: moods } = animalRules();
      const { name, friendship = 0, mood = moods.most, baby = false, ready = false } = entry;
      const known = [...Object.keys(species), ...PETS];
      const animal = matchName(entry.animal, known);
      if (!animal) {
        out.problem([...path, 'animal'], unknownName('animal', entry.animal, known));
        continue;
      }
      if (baby && ready) out.problem([...path, 'ready'], 'A baby has no produce.');
      // A usual home that the farm lacks is no slip in a name, so the world is left to say that it is missing.
      const usual = PETS.includes(animal) ? FARM : speciesOf({ type: animal }).family;
      const home = entry.home ? out.location(path, entry.home) : usual;
      out.add(path, { type: 'animal', animal, name, home, friendship, mood, adult: !baby, ready });
    }
  },
});
