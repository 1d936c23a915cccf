import { CHANNELS } from '../../protocol/television.js';
import { deedsBy, deedTotal, oneOf, type WorldFields, withTool } from './table.js';

export const TELEVISION: WorldFields = withTool('watch_tv', {
  fields: { watched: deedTotal('watched') },
  families: { watched: deedsBy('watched', oneOf('channel', CHANNELS)) },
});
