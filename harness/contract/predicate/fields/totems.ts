import { TOTEMS } from '../../protocol/totems.js';
import { deedsBy, deedTotal, oneOf, type WorldFields, withTool } from './table.js';

export const TOTEM_DEEDS: WorldFields = withTool('use_totem', {
  fields: { activated: deedTotal('activated') },
  families: { activated: deedsBy('activated', oneOf('totem', TOTEMS)) },
});
