import { compilePredicate, type Names } from '../../../harness/contract/predicate/predicate.js';
import { matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { formatRect } from '../../../harness/contract/text/tiles.js';
import { maps } from '../../world/sim/maps.js';
import { rules } from '../../world/sim/rules.js';
import { crafting, people } from '../../world/sim/tables.js';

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

/** The names that a scenario may use. */
export class Vocabulary {
  readonly names: Names;
  readonly recipes: readonly string[] = crafting().recipes.map(({ name }) => name);

  /** `saveItems` are in the scenario's save, and need not be in the rule tables. */
  constructor(
    readonly backend: BackendName,
    saveItems: readonly string[],
  ) {
    const { items, crops } = rules();
    this.names = {
      items: [...new Set([...items.map((item) => item.name), ...saveItems])],
      crops: crops.map((crop) => crop.name),
      locations: [...new Set([...maps().keys(), ...GAME_LOCATIONS])],
      villagers: GAME_VILLAGERS,
    };
  }

  /** The same names, less the maps and villagers that this backend lacks. */
  get playable(): Names {
    if (this.backend !== 'sim') return this.names;
    const villagers = people().villagers.map(({ name }) => name);
    return { ...this.names, locations: [...maps().keys()], villagers };
  }

  /** A problem for each place of a predicate that leaves its map. The game's maps vary with the save. */
  offMap(predicate: string): string[] {
    const compiled = this.backend === 'sim' ? compilePredicate(predicate, this.playable) : undefined;
    return (compiled?.ok ? compiled.predicate.areas : []).flatMap(({ location, rect }) => {
      const rows = maps().get(location)?.rows ?? [];
      const last = { x: (rows[0]?.length ?? 0) - 1, y: rows.length - 1 };
      if (rect.to.x <= last.x && rect.to.y <= last.y) return [];
      const whole = formatRect({ from: { x: 0, y: 0 }, to: last });
      return [`${formatRect(rect)} is not inside ${location}, whose tiles are ${whole}.`];
    });
  }

  location(name: string): { location: string; problem?: string } {
    const location = matchName(name, this.names.locations);
    if (!location) return { location: name, problem: unknownName('location', name, this.names.locations) };
    return this.playable.locations.includes(location)
      ? { location }
      : { location, problem: unmodelled(location) };
  }
}

export function unmodelled(name: string): string {
  return `The simulator does not model ${name}; this scenario needs --backend game.`;
}
