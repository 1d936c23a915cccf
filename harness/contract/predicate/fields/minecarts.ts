import { STATION_NAMES } from '../../protocol/minecarts.js';
import { deedsBy, deedTotal, oneOf, type WorldFields, withTool } from './table.js';

export const MINECART_DEEDS: WorldFields = withTool('ride', {
  fields: { rode: deedTotal('rode') },
  families: { rode: deedsBy('rode', oneOf('minecart stop', STATION_NAMES)) },
});
