import { deedsBy, deedTotal, facet, ITEM, type WorldFields, withTool } from './table.js';

export const MACHINES: WorldFields = withTool('load', {
  fields: {
    workingMachines: facet('machine.working'),
    readyMachines: facet('machine.ready'),
    loaded: deedTotal('loaded'),
    collected: deedTotal('collected'),
  },
  families: {
    loaded: deedsBy('loaded', { ...ITEM, what: 'machine' }),
    collected: deedsBy('collected', ITEM),
  },
});
