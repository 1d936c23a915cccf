import { z } from 'zod';
import {
  areMinecartsPaidFor,
  MINECARTS_PROJECT,
  MINECARTS_ROOM,
  STATION_LABELS,
  STATION_NAMES,
} from '../../contract/protocol/minecarts.js';
import { defineTool, done, refused, type Tool } from '../../contract/session/tool.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { act } from '../paths/act.js';
import { walkBeside } from '../paths/walk.js';
import { closeMenu, MENU_TICKS, notingMenu } from './menus.js';
import { NO_EFFECT } from './stacks.js';

export const ride: Tool = defineTool({
  name: 'ride',
  description: "Take this map's minecart to another of its stops, in no time. Town's is by the Blacksmith.",
  args: z.object({ to: z.enum(STATION_NAMES) }),
  async run({ to }, game) {
    const state = await game.read();
    const { location } = state.farmer;
    if (!areMinecartsPaidFor(state))
      return refused(
        `the minecarts are out of order until the ${MINECARTS_ROOM}'s bundles are done, or Joja's ${MINECARTS_PROJECT} is bought.`,
      );
    if (location === to) return refused(`you are on ${to} already. A cart goes only to another map.`);
    const cart = state.maps.get(location)?.minecart;
    if (!cart) return refused(`${location} has no minecart. There is one on: ${STATION_NAMES.join(', ')}.`);
    const walk = await walkBeside(game, cart);
    if (walk) return refused(`did not reach the minecart: ${walk.why}.`);

    const asked = await act(game, { type: 'interact', ...cart });
    const { menu } = asked.state.farmer;
    const index = menu?.choices.indexOf(STATION_LABELS[to]) ?? -1;
    if (index < 0) {
      await closeMenu(game);
      const why = menu?.kind === 'dialogue' ? 'the minecarts are not repaired until tomorrow' : NO_EFFECT;
      return notingMenu(game, refused(`did not ride: ${asked.setback?.why ?? why}.`));
    }
    const { state: after, setback } = await act(game, { type: 'choose', index }, MENU_TICKS);
    if (after.farmer.location === to) return done(`now at ${to} ${formatPoint(after.farmer)}.`);
    return notingMenu(game, refused(`did not ride: ${setback?.why ?? NO_EFFECT}.`));
  },
});
