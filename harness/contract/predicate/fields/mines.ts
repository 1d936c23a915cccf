import { MONSTERS } from '../../protocol/mines.js';

import { deedsBy, deedTotal, ITEM, number, oneOf, type WorldFields, withTool } from './table.js';

const FINDS = ['mined', 'blasted', 'dug'];

export const MINES: WorldFields = withTool('mine', {
  fields: {
    lowestFloor: number(({ farmer }) => farmer.lowestFloor ?? 0),
    deepestByLift: number(({ counters }) => counters.get('deepestByLift') ?? 0),
    ...Object.fromEntries(FINDS.map((deed) => [deed, deedTotal(deed)])),
  },
  families: {
    ...Object.fromEntries(FINDS.map((deed) => [deed, deedsBy(deed, ITEM)])),
    slainWith: { ...deedsBy('slainWith', { ...ITEM, what: 'weapon' }), parts: oneOf('monster', MONSTERS) },
  },
});
