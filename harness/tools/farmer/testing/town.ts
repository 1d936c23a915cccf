// A simulated world, set up from a scenario's own `setup` keys and played with the real tools.

import { Watch } from '../../../../bench/judge/referee/watch.js';
import { Setup } from '../../../../bench/tasks/scenario/schema.js';
import { resolveSetup } from '../../../../bench/tasks/scenario/setup.js';
import { Vocabulary } from '../../../../bench/tasks/scenario/vocabulary.js';
import { simulator } from '../../../../bench/world/sim/testing/support.js';
import { compilePredicate } from '../../../contract/predicate/predicate.js';
import type { Action } from '../../../contract/protocol/actions.js';
import type { Edit } from '../../../contract/protocol/edits.js';
import { Mirror } from '../../../contract/protocol/mirror.js';
import type { GamePort } from '../../../contract/protocol/port.js';
import { KIT_NAMES, toolsFor } from '../toolset.js';

const vocabulary = new Vocabulary('sim', []);

/** A Friday, in the cleared yard. */
const YARD = {
  date: { season: 'spring', day: 5 },
  weather: 'sun',
  tile: [64, 19],
  clear: [{ from: [56, 14], to: [79, 28] }],
};
export const SHOP = { location: 'SeedShop', tile: [6, 27], time: 1000 };
export const CHEST = { x: 66, y: 22 };
export const chestWith = (holds: object) => ({
  objects: [{ from: [CHEST.x, CHEST.y], item: 'Chest', holds }],
});
export const LEWIS = { villagers: { Lewis: { tile: [68, 22] } } };
/** With the five tools, these leave no slot free. */
export const CLUTTER = { Stone: 7 * 999 };

export function resolve(setup: object, seed = 1) {
  const problems: string[] = [];
  const problem = (path: unknown[], message: string) => void problems.push(`${path.join('.')}: ${message}`);
  const parsed = Setup.parse(setup);
  const sources = resolveSetup(parsed, {
    layout: new Map(),
    seed,
    vocabulary: vocabulary.forSetup(parsed),
    problem,
  });
  return { edits: sources.map(({ edit }) => edit), problems };
}

export function predicate(text: string) {
  const compiled = compilePredicate(text, vocabulary.playable);
  if (!compiled.ok) throw new Error(compiled.errors.map(({ message }) => message).join(' '));
  return compiled.predicate;
}

export async function gameWith(setup: object = {}, seed = 1) {
  const { edits, problems } = resolve({ ...YARD, ...setup }, seed);
  if (problems.length > 0) throw new Error(problems.join('\n'));
  const bridge = simulator();
  await bridge.reset({ save: null, seed, edits });
  const full = await bridge.read({ full: true });
  const watch = new Watch(bridge, new Mirror(full));
  const start = new Mirror(full);
  return {
    watch,
    start,
    state: watch.state,
    async edit(...more: Edit[]) {
      await bridge.edit({ edits: more });
      await watch.read();
    },
    call(name: string, args: object = {}, port: GamePort = watch.port) {
      const tool = toolsFor(KIT_NAMES).find((one) => one.name === name);
      if (!tool) throw new Error(`No tool is named ${name}.`);
      return tool.run(args, port);
    },
    /** A port that reports these actions done, and does not make them. */
    ignoring(type: Action['type']): GamePort {
      const { act, read } = watch.port;
      return {
        read,
        act: async (action, ticks) =>
          action.type === type ? { id: 0, status: 'done', ticks: 1 } : act(action, ticks),
      };
    },
    /** The clauses of a condition that are false. */
    unmet: (text: string) =>
      predicate(text)
        .clauses(watch.state, start)
        .flatMap(({ text: clause, holds }) => (holds ? [] : [clause])),
  };
}
