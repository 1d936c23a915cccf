import { BuildingType } from '../../protocol/animals.js';
import { isFinished } from '../../protocol/carpentry.js';
import { foldName } from '../../text/nearest.js';
import { deedsBy, deedTotal, oneOf, type WorldFields, withTool } from './table.js';

/** `big_coop` is `Big Coop`. */
function titled(type: BuildingType): string {
  return type.replace(/(?:^|_)(.)/g, (_, letter: string) => ` ${letter.toUpperCase()}`).trim();
}

const BUILDING = oneOf('building', BuildingType.options.map(titled));

export const BUILDINGS: WorldFields = withTool('build', {
  fields: { ordered: deedTotal('ordered'), moved: deedTotal('moved'), demolished: deedTotal('demolished') },
  families: {
    buildings: {
      members: BUILDING,
      read: ({ buildings }, title) =>
        [...buildings.values()].filter(
          (one) => isFinished(one) && foldName(titled(one.type)) === foldName(title),
        ).length,
    },
    ordered: deedsBy('ordered', BUILDING),
    moved: deedsBy('moved', BUILDING),
    demolished: deedsBy('demolished', BUILDING),
  },
});
