import { samePoint } from '../../../../../harness/contract/protocol/geometry.js';
import type { Mechanic } from '../../core/mechanic.js';
import { facts } from './facts.js';
import { standSet, takeSavedSet } from './set.js';
import { channelMenu, chooseChannel } from './shows.js';

/** The farmhouse's television: the forecast, and the dishes of The Queen of Sauce. */
export const mechanic: Mechanic = {
  facts,
  start: takeSavedSet,
  open(world, place) {
    const { television } = world.map(place.location);
    return television && samePoint(television, place) ? () => channelMenu(world) : undefined;
  },
  actions: { choose: chooseChannel },
  startDay: standSet,
  edited: standSet,
};
