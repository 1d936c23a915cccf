import { z } from 'zod';
import type { Point } from '../../contract/protocol/geometry.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { QUEEN_OF_SAUCE, WEATHER_REPORT } from '../../contract/protocol/television.js';
import { defineTool, done, refused, type Tool } from '../../contract/session/tool.js';
import { act } from '../paths/act.js';
import { HOME } from '../paths/home.js';
import { travelBeside } from '../paths/walk.js';
import { closeMenu, MENU_TICKS, notingMenu } from './menus.js';
import { NO_EFFECT } from './stacks.js';

/** Watches a channel to its end. Returns the channels that were on offer, or why it showed nothing. */
async function watchChannel(game: GamePort, set: Point, channel: string): Promise<string[] | string> {
  const asked = await act(game, { type: 'interact', ...set });
  const choices = asked.setback ? [] : (asked.state.farmer.menu?.choices ?? []);
  const index = choices.findIndex((choice) => choice.startsWith(channel));
  if (index < 0) return asked.setback?.why ?? 'the television does not offer it';
  const { state, setback } = await act(game, { type: 'choose', index }, MENU_TICKS);
  const isOn = state.farmer.menu?.kind === 'dialogue' && state.counters.has(`watched.${channel}`);
  await closeMenu(game);
  if (!isOn) return setback?.why ?? NO_EFFECT;
  return (await game.read()).farmer.menu ? 'the show did not end' : choices;
}

export const watchTv: Tool = defineTool({
  name: 'watch_tv',
  description: 'Go to the farmhouse, and watch the forecast and any cooking show.',
  args: z.object({}),
  async run(_, game) {
    const { maps, recipes } = await game.read();
    const set = maps.get(HOME)?.television;
    if (!set) return refused(`${HOME} has no television.`);
    const known = new Set(recipes.keys());
    const trip = await travelBeside(game, { location: HOME, ...set });
    if (trip) return refused(`did not reach the television: ${trip.why}.`);

    const channels = await watchChannel(game, set, WEATHER_REPORT);
    if (typeof channels === 'string')
      return notingMenu(game, refused(`did not watch the ${WEATHER_REPORT}: ${channels}.`));
    const forecast = `watched the ${WEATHER_REPORT}: ${(await game.read()).world.tomorrow} tomorrow.`;
    if (!channels.some((choice) => choice.startsWith(QUEEN_OF_SAUCE)))
      return done(`${forecast} No cooking show is on today.`);

    const shown = await watchChannel(game, set, QUEEN_OF_SAUCE);
    if (typeof shown === 'string')
      return notingMenu(game, {
        ...refused(`${forecast} Did not watch ${QUEEN_OF_SAUCE}: ${shown}.`),
        partly: true,
      });
    const learnt = [...(await game.read()).recipes.keys()].filter((name) => !known.has(name));
    return done(`${forecast} ${QUEEN_OF_SAUCE} taught ${learnt.join(', ') || 'nothing new'}.`);
  },
});
