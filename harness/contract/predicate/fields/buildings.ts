import { BuildingType, type FarmBuilding } from '../../protocol/animals.js';
import { isFinished } from '../../protocol/carpentry.js';
import type { GameState } from '../../protocol/mirror.js';
import { foldName } from '../../text/nearest.js';
import { deedsBy, deedTotal, type Family, oneOf, type WorldFields, withTool } from './table.js';

/** `big_coop` is `Big Coop`. */
function titled(type: BuildingType): string {
  return type.replace(/(?:^|_)(.)/g, (_, letter: string) => ` ${letter.toUpperCase()}`).trim();
}

const BUILDING = oneOf('building', BuildingType.options.map(titled));

function buildingsThat(
  counts: (one: FarmBuilding, name: string, state: GameState) => boolean,
): Family<unknown> {
  return {
    members: BUILDING,
    read: (state, title) =>
      [...state.buildings].filter(
        ([name, one]) => foldName(titled(one.type)) === foldName(title) && counts(one, name, state),
      ).length,
  };
}

export const BUILDINGS: WorldFields = withTool('build', {
  fields: { ordered: deedTotal('ordered'), moved: deedTotal('moved'), demolished: deedTotal('demolished') },
  families: {
    buildings: buildingsThat(isFinished),
    ordered: deedsBy('ordered', BUILDING),
    moved: deedsBy('moved', BUILDING),
    demolished: deedsBy('demolished', BUILDING),
  },
});

/** A director is told of none of these, so that its requests do not grow. */
export const DOORS: WorldFields = withTool(null, {
  fields: {},
  families: {
    inside: buildingsThat((_, name, { farmer }) => foldName(farmer.location) === foldName(name)),
    doorOpen: buildingsThat(({ animalDoor }) => animalDoor?.open === true),
    doorsClosed: deedsBy('doorsClosed', BUILDING),
  },
});
