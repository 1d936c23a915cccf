import { compileFormula, type Names } from '../../../harness/contract/predicate/predicate.js';
import type { GameMap } from '../../../harness/contract/protocol/state.js';
import { matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { formatRect } from '../../../harness/contract/text/tiles.js';
import { farmChart } from '../../world/sim/core/charts.js';
import { catalogue } from '../../world/sim/core/items.js';
import { GREENHOUSE, maps as mapsOfNewGame } from '../../world/sim/core/maps.js';
import { withRooms } from '../../world/sim/mechanics/animals/rooms.js';
import { crafting } from '../../world/sim/mechanics/crafting/tables.js';
import { cropTable } from '../../world/sim/mechanics/farming/tables.js';
import { withGreenhouse } from '../../world/sim/mechanics/greenhouse/room.js';
import { people } from '../../world/sim/mechanics/villagers/tables.js';
import type { Setup } from './schema.js';

export type BackendName = 'sim' | 'game';

/** The game's maps that a scenario may name, whether or not the simulator has them. */
const GAME_LOCATIONS = `Farm FarmHouse FarmCave Greenhouse BusStop Backwoods Town Forest Mountain Beach Mine
  SeedShop Saloon Blacksmith Hospital FishShop AnimalShop ScienceHouse ArchaeologyHouse AdventureGuild
  CommunityCenter JojaMart WizardHouse Woods Railroad Desert Sewer Tunnel`.split(/\s+/);

/** The game's villagers that a scenario may name, whether or not the simulator has them. */
const GAME_VILLAGERS =
  `Abigail Alex Caroline Clint Demetrius Dwarf Elliott Emily Evelyn George Gus Haley Harvey
  Jas Jodi Kent Krobus Leah Leo Lewis Linus Marnie Maru Pam Penny Pierre Robin Sam Sandy Sebastian Shane
  Vincent Willy Wizard`.split(/\s+/);

/** The game's crafting recipes, and the products whose names differ from their recipe's. */
export const GAME_RECIPES =
  `Anvil, Ancient Seeds, Bait, Bait Maker, Barbed Hook, Barrel Brazier, Basic Fertilizer, Basic Retaining Soil,
  Bee House, Big Chest, Big Stone Chest, Blue Grass Starter, Bomb, Bone Mill, Brick Floor, Bug Steak, Campfire,
  Carved Brazier, Cask, Challenge Bait, Charcoal Kiln, Cheese Press, Cherry Bomb, Chest, Cobblestone Path,
  Cookout Kit, Cork Bobber, Crab Pot, Crystal Floor, Crystal Path, Crystalarium, Dark Sign, Dehydrator,
  Deluxe Bait, Deluxe Fertilizer, Deluxe Retaining Soil, Deluxe Scarecrow, Deluxe Speed-Gro, Deluxe Worm Bin,
  Dressed Spinner, Drum Block, Explosive Ammo, Fairy Dust, Fall Seeds, Farm Computer, Fiber Seeds, Field Snack,
  Fish Smoker, Flute Block, Furnace, Garden Pot, Gate, Geode Crusher, Glowstone Ring, Gold Bar, Gold Brazier,
  Grass Starter, Gravel Path, Hardwood Fence, Heavy Furnace, Heavy Tapper, Hopper, Hyper Speed-Gro,
  Iridium Band, Iridium Sprinkler, Iron Bar, Iron Fence, Iron Lamp-post, Jack-O-Lantern, Keg, Life Elixir,
  Lightning Rod, Loom, Magic Bait, Magnet, Marble Brazier, Mayonnaise Machine, Mega Bomb, Mini-Forge,
  Mini-Jukebox, Mini-Obelisk, Monster Musk, Mushroom Log, Mystic Tree Seed, Oil Maker, Oil of Garlic,
  Ostrich Incubator, Preserves Jar, Quality Bobber, Quality Fertilizer, Quality Retaining Soil,
  Quality Sprinkler, Rain Totem, Recycling Machine, Ring of Yoba, Rustic Plank Floor, Scarecrow, Seed Maker,
  Skull Brazier, Slime Egg-Press, Slime Incubator, Solar Panel, Sonar Bobber, Speed-Gro, Spinner, Spring Seeds,
  Sprinkler, Staircase, Statue Of Blessings, Statue Of The Dwarf King, Stepping Stone Path, Stone Brazier,
  Stone Chest, Stone Fence, Stone Floor, Stone Sign, Stone Walkway Floor, Straw Floor, Stump Brazier,
  Sturdy Ring, Summer Seeds, Tapper, Tea Sapling, Tent Kit, Text Sign, Thorns Ring, Torch, Transmute (Au),
  Transmute (Fe), Trap Bobber, Treasure Hunter, Treasure Totem, Tree Fertilizer, Tub o' Flowers,
  Warp Totem: Beach, Warp Totem: Desert, Warp Totem: Farm, Warp Totem: Island, Warp Totem: Mountains,
  Warrior Ring, Weathered Floor, Wicked Statue, Wild Bait, Wild Seeds (Fa), Wild Seeds (Sp), Wild Seeds (Su),
  Wild Seeds (Wi), Winter Seeds, Wood Fence, Wood Floor, Wood Lamp-post, Wood Path, Wood Sign, Wooden Brazier,
  Worm Bin`.split(/,\s+/);

/** The names that a scenario may use. */
export class Vocabulary {
  readonly names: Names;
  readonly recipes: readonly string[] = crafting().recipes.map(({ name }) => name);
  readonly #bySetup = new Map<string, Vocabulary>();

  /** `saveItems` are in the scenario's save, and need not be in the rule tables. `maps` are its world's. */
  constructor(
    readonly backend: BackendName,
    readonly saveItems: readonly string[],
    readonly maps: ReadonlyMap<string, GameMap> = mapsOfNewGame(),
  ) {
    const { items } = catalogue();
    const crops = cropTable().sowable;
    this.names = {
      items: [...new Set([...items.map((item) => item.name), ...saveItems])],
      crops: crops.map((crop) => crop.name),
      locations: [...new Set([...maps.keys(), ...GAME_LOCATIONS])],
      villagers: GAME_VILLAGERS,
    };
  }

  /** The same names, on other maps. */
  on(maps: ReadonlyMap<string, GameMap> | undefined): Vocabulary {
    return !maps || maps === this.maps ? this : new Vocabulary(this.backend, this.saveItems, maps);
  }

  /** On the type of farm that the setup asks for, if it does, and with the rooms that it builds or opens. */
  forSetup(setup: Setup | undefined): Vocabulary {
    const farm = setup?.farm ?? setup?.withoutSave?.farm;
    const built = [...(setup?.withoutSave?.buildings ?? []), ...(setup?.buildings ?? [])].map(
      ({ building }) => building,
    );
    // Kept, since a layout finds the open ground anew for each new set of maps.
    const greenhouse = setup?.greenhouse ?? setup?.withoutSave?.greenhouse;
    const key = [farm, greenhouse, ...built].join();
    const land = farm ? mapsOfNewGame(farm) : this.maps;
    if (farm) built.unshift(...farmChart(farm).buildings.map(({ type }) => type));
    const known =
      this.#bySetup.get(key) ?? this.on(withRooms(greenhouse ? withGreenhouse(land) : land, built));
    this.#bySetup.set(key, known);
    return known;
  }

  /** The same names, less the maps and villagers that this backend lacks. */
  get playable(): Names {
    if (this.backend !== 'sim') return this.names;
    const villagers = people().villagers.map(({ name }) => name);
    return { ...this.names, locations: [...this.maps.keys()], villagers };
  }

  /** A problem for each place of a predicate that leaves its map. The game's maps vary with the save. */
  offMap(predicate: string): string[] {
    const formula = this.backend === 'sim' ? compileFormula(predicate, this.playable) : undefined;
    return (formula?.areas ?? []).flatMap(({ location, rect }) => {
      const rows = this.maps.get(location)?.rows ?? [];
      const last = { x: (rows[0]?.length ?? 0) - 1, y: rows.length - 1 };
      if (rect.to.x <= last.x && rect.to.y <= last.y) return [];
      const whole = formatRect({ from: { x: 0, y: 0 }, to: last });
      return [`${formatRect(rect)} is not inside ${location}, whose tiles are ${whole}.`];
    });
  }

  location(name: string): { location: string; problem?: string } {
    const location = matchName(name, this.names.locations);
    if (!location) return { location: name, problem: unknownName('location', name, this.names.locations) };
    if (this.playable.locations.includes(location)) return { location };
    const ruined = `The ${GREENHOUSE} is a ruin. Repair it with "greenhouse: true" in setup.`;
    return { location, problem: location === GREENHOUSE ? ruined : unmodelled(location) };
  }
}

export function unmodelled(name: string): string {
  return `The simulator does not model ${name}; this scenario needs --backend game.`;
}
