import { PROFESSIONS, professionsOf } from '../../protocol/professions.js';
import { matchName } from '../../text/nearest.js';
import { deedsBy, deedTotal, facet, ITEM, number, oneOf, type WorldFields, withTool } from './table.js';

const DEEDS = ['planted', 'fertilized', 'picked'];

/** No kit brings these, so a director is told of none, and its requests do not grow. */
export const GROUNDS: WorldFields = withTool(null, {
  fields: {
    ...Object.fromEntries(DEEDS.map((deed) => [deed, deedTotal(deed)])),
    fertilizedTiles: facet('fertilized'),
    fruitTrees: facet('fruitTree'),
    professions: number((state) => professionsOf(state, true).length),
  },
  families: {
    ...Object.fromEntries(DEEDS.map((deed) => [deed, deedsBy(deed, ITEM)])),
    professions: {
      members: oneOf('profession', PROFESSIONS),
      read: (state, name) => Number(matchName(name, professionsOf(state, true)) !== undefined),
    },
  },
});
