import { sum } from '../../../base/collections.js';
import { STATS } from '../../protocol/buffs.js';
import type { GameState } from '../../protocol/mirror.js';
import { matchName } from '../../text/nearest.js';

import { deedsBy, deedTotal, ITEM, oneOf, type WorldFields, withTool } from './table.js';

function buff({ buffs }: GameState, name: string): number {
  const stat = matchName(name, STATS) ?? '';
  return sum([...buffs.values()], ({ effects }) => effects[stat] ?? 0);
}

export const COOKING: WorldFields = withTool('cook', {
  fields: { cooked: deedTotal('cooked') },
  families: {
    cooked: deedsBy('cooked', ITEM),
    buff: { members: oneOf('stat', STATS), read: buff },
  },
});
