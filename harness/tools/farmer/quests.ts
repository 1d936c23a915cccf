import { z } from 'zod';
import { awaitsReport, type Quest } from '../../contract/protocol/community.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import { defineTool, done, refused, type Tool } from '../../contract/session/tool.js';
import { matchName, unknownName } from '../../contract/text/nearest.js';
import { act } from '../paths/act.js';
import { travelBeside } from '../paths/walk.js';
import { NO_EFFECT } from './stacks.js';

type Journal = ReadonlyMap<string, Quest>;

/** Whether a talk with the villager would bring a quest on, even if it is not the day's first. */
export function expects({ quests }: GameState, name: string): boolean {
  return [...quests.values()].some(
    (one) =>
      (one.villager === name && awaitsReport(one)) || (one.status === 'active' && one.greet?.includes(name)),
  );
}

/** A sentence for each quest that has ended between two reads. */
export function questNews(before: Journal, after: Journal): string {
  return [...before]
    .filter(([title, { status }]) => status === 'active' && after.get(title)?.status !== 'active')
    .map(([title, { gold }]) => ` Finished "${title}"${gold > 0 ? `, with ${gold}g to claim` : ''}.`)
    .join('');
}

const Choice = z.enum(['accept', 'claim', 'drop']);

function objection({ status, droppable }: Quest, choice: z.infer<typeof Choice>): string | undefined {
  if (choice === 'accept') return status === 'posted' ? undefined : 'is already in the journal';
  if (status === 'posted') return 'has not been accepted';
  if (choice === 'claim') return status === 'done' ? undefined : 'is not done yet';
  if (status === 'done') return 'is done: claim it';
  return droppable ? undefined : 'cannot be dropped';
}

export const quest: Tool = defineTool({
  name: 'quest',
  description: 'Accept a notice (goes to the board), claim gold, or drop. To deliver or report, talk.',
  args: z.object({ action: Choice, title: z.string() }),
  async run({ action: choice, title: written }, game) {
    const { quests } = await game.read();
    const title = matchName(written, quests.keys());
    const was = quests.get(title ?? '');
    if (!title || !was) return refused(unknownName('quest', written, quests.keys()));
    const why = objection(was, choice);
    if (why) return refused(`"${title}" ${why}.`);
    const trip = was.board && (await travelBeside(game, was.board));
    if (trip) return refused(`did not reach the board: ${trip.why}.`);

    const { money } = (await game.read()).farmer;
    const { state, setback } = await act(game, { type: 'journal', quest: title, choice });
    const now = state.quests.get(title);
    const paid = state.farmer.money - money;
    if (choice === 'accept' && now?.status === 'active')
      return done(`accepted "${title}": ${now.objective}.`);
    if (choice === 'claim' && paid > 0) return done(`claimed ${paid}g for "${title}".`);
    if (choice === 'drop' && !setback && !now) return done(`dropped "${title}".`);
    return refused(`did not ${choice} "${title}": ${setback?.why ?? NO_EFFECT}.`);
  },
});
