import { keep } from '../../../saves/format/keep.js';
import { GREENHOUSE } from '../../core/maps.js';
import type { SaveReading } from '../../core/saves.js';
import { greenhouseAt } from './room.js';

/** The Pantry and Joja's project both leave this mark. */
const REPAIRED = 'ccPantry';

export const save: SaveReading = {
  keep: { player: keep('', { mailReceived: keep('string') }) },
  farm({ root, buildings, locations }, tally, furnish) {
    // A ruin lacks nothing: it can be repaired in play.
    tally.withdraw(`building: ${GREENHOUSE}`);
    const flags = root.all('player/mailReceived/string');
    const corner = buildings.find(({ type }) => type === GREENHOUSE);
    if (!corner || !flags.some(({ content }) => content.trim() === REPAIRED)) return {};
    const inside = locations.find(({ name }) => name === GREENHOUSE);
    if (inside) furnish(GREENHOUSE, inside.element);
    return { interiors: [greenhouseAt(corner)] };
  },
};
