import { keep } from '../../../saves/format/keep.js';
import { filled } from '../../../saves/format/locations.js';
import type { SaveReading } from '../../core/saves.js';
import { typeNamed } from '../animals/tables.js';
import type { Order } from './job.js';

declare module '../../core/start.js' {
  interface SaveStart {
    /** Robin's work on a building other than the house. */
    readonly order?: Order;
    /** Until the first upgrade of the house is finished. */
    readonly houseNightsLeft?: number;
  }
}

export const save: SaveReading = {
  keep: {
    location: keep('', { buildings: keep('', { Building: keep('daysUntilUpgrade upgradeName') }) }),
    player: keep('daysUntilHouseUpgrade'),
  },
  player(player) {
    const houseNightsLeft = player.int('daysUntilHouseUpgrade') ?? 0;
    return houseNightsLeft > 0 ? { houseNightsLeft } : {};
  },
  farm({ farm }, tally) {
    for (const element of filled(farm.element, 'buildings/Building')) {
      const toBuild = element.int('daysOfConstructionLeft') ?? 0;
      const nightsLeft = toBuild > 0 ? toBuild : (element.int('daysUntilUpgrade') ?? 0);
      const title = element.text(toBuild > 0 ? 'buildingType' : 'upgradeName') ?? '';
      const type = typeNamed(title);
      if (!type || nightsLeft <= 0) continue;
      if (toBuild > 0) tally.withdraw(`building: ${title}`);
      return {
        order: { type, x: element.need('tileX').asInt(), y: element.need('tileY').asInt(), nightsLeft },
      };
    }
    return {};
  },
};
