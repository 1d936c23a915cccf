import { z } from 'zod';
import { defineTool, done, refused, type Tool } from '../../contract/session/tool.js';
import { act } from '../paths/act.js';
import { mapsWith, reachSpot } from '../paths/spots.js';
import { travelTo } from '../paths/walk.js';
import { gains } from './bag.js';
import { closeMenu, notingMenu, quote } from './menus.js';

export const checkMail: Tool = defineTool({
  name: 'check_mail',
  description: 'Read one letter.',
  args: z.object({}),
  async run(_, game) {
    const state = await game.read();
    if (state.farmer.mail === 0) return refused('no mail is waiting.');
    // Works from any map, since it may be the only tool on offer.
    const [home] = mapsWith(state, 'mailbox');
    const trip = home === undefined ? undefined : await travelTo(game, home);
    if (trip) return refused(`did not reach the mailbox: ${trip.why}.`);
    const box = await reachSpot(game, 'mailbox');
    if (typeof box === 'string') return refused(box);

    const before = (await game.read()).farmer;
    const opened = await act(game, { type: 'interact', x: box.x, y: box.y });
    const letter = opened.state.farmer.menu;
    if (letter?.kind !== 'letter' || before.menu)
      return refused(`no letter opened: ${opened.setback?.why ?? 'the game shows none'}.`);
    await closeMenu(game);
    const { farmer } = await game.read();
    const paid = farmer.money - before.money;
    const enclosed = [...gains(before, farmer), ...(paid > 0 ? [`+${paid}g`] : [])].join(', ');
    const text = `read ${quote(letter)}${enclosed && ` (${enclosed})`}. Letters left: ${farmer.mail}.`;
    return notingMenu(
      game,
      farmer.mail < before.mail ? done(text) : refused(`${text} It is still in the mailbox.`),
    );
  },
});
