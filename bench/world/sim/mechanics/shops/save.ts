import { byName, keep } from '../../../saves/format/keep.js';
import { catalogue } from '../../core/items.js';
import type { SaveReading } from '../../core/saves.js';
import { services } from './tables.js';

declare module '../../core/start.js' {
  interface SaveStart {
    readonly trade?: {
      readonly orders: readonly { readonly name: string; readonly days: number }[];
      readonly geodesOpened: number;
    };
  }
}

export const save: SaveReading = {
  keep: {
    player: keep('daysLeftForToolUpgrade', {
      toolBeingUpgraded: keep('itemId name Name'),
      mailReceived: keep('string'),
      stats: keep('geodesCracked', { Values: byName({ unsignedInt: keep('') }) }),
    }),
  },
  player(player, tally) {
    const { membership, projects } = services();
    const flags = player.all('mailReceived/string').map(({ content }) => content.trim());
    const orders = [membership, ...projects]
      .filter(({ flag }) => flags.includes(flag))
      .map(({ name }) => ({ name, days: 0 }));
    const left = player.one('toolBeingUpgraded');
    const tool = catalogue().itemById.get(`(T)${left?.text('itemId')}`);
    if (tool?.tier) orders.push({ name: tool.name, days: player.int('daysLeftForToolUpgrade') ?? 0 });
    else if (left) tally.add(`at Clint's: ${left.text('name', 'Name') ?? 'a tool'}`, 1);
    const stat = player.all('stats/Values/item').find((item) => item.text('key/string') === 'geodesCracked');
    const geodesOpened = stat?.int('value/unsignedInt') ?? player.int('stats/geodesCracked') ?? 0;
    return { trade: { orders, geodesOpened } };
  },
};
