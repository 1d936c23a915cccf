// The `greedy` baseline: sensible play from the text of each request alone, with no look-ahead.
import { toolCallAnswer } from '../../../../harness/model/completion.js';
import type { Model, ModelRequest } from '../../../../harness/model/types.js';
import { bundles } from './bundles.js';
import { depth } from './depth.js';
import { friendship } from './friendship.js';
import { money } from './money.js';
import { type Calls, call, type GreedyPlay, type Player } from './play.js';
import { View } from './view.js';

/** The first whose `score` fits is played. */
const PLAYS: readonly GreedyPlay[] = [money, bundles, depth, friendship];

/** Plays each day and then sleeps. A day ends early if the farmer passes out, or the nights need the calls. */
function* playDays(player: Player, playDay: () => Calls): Calls {
  for (;;) {
    const { daysLeft } = player.view;
    const mayGoOn = (): boolean => player.view.daysLeft === daysLeft && player.view.callsLeft > daysLeft;
    for (const day = playDay(); mayGoOn(); ) {
      const next = day.next();
      if (next.done) break;
      yield next.value;
    }
    if (player.view.daysLeft === daysLeft) yield* call(player, 'sleep');
  }
}

function viewOf({ user, inWords }: ModelRequest): View {
  return new View(inWords?.() ?? user);
}

export function greedyModel(): Model {
  let view: View;
  let calls: Calls | undefined;

  function begin({ system, tools }: ModelRequest): Calls | undefined {
    const score = /^Score, read.*?: (.*)$/m.exec(system)?.[1];
    const play = PLAYS.find((one) => score !== undefined && one.score.test(score));
    const player: Player = {
      instructions: system,
      get view() {
        return view;
      },
      offers: (tool) => tools.some(({ name }) => name === tool),
    };
    return play && view.daysLeft > 0 && player.offers('travel')
      ? playDays(player, play.begin(player))
      : undefined;
  }

  return async (request) => {
    view = viewOf(request);
    calls ??= begin(request);
    const next = calls?.next().value;
    return next
      ? toolCallAnswer(next.tool, next.args)
      : toolCallAnswer('stop', { status: 'give_up' }, 'The greedy baseline has no play for this scenario.');
  };
}
