import type { Point } from '../../../harness/contract/protocol/geometry.js';
import { COMPANIONS } from '../../../harness/contract/protocol/state.js';
import { MODES } from '../../../harness/contract/session/orders.js';
import { toolCallAnswer } from '../../../harness/model/completion.js';
import type { Model } from '../../../harness/model/types.js';
import { drawInt } from '../../base/random.js';
import { readView } from './read-view.js';

/** Any tool but `stop`, on tiles, items, people and maps that the view mentions. */
export function randomModel(seed: number): Model {
  let draws = 0;
  const roll = (min: number, max: number): number => drawInt(min, max, seed, 'random baseline', draws++);
  const pick = <T>(options: readonly T[]): T | undefined => options[roll(0, options.length - 1)];

  return async (request) => {
    const seen = readView(request);
    const tile = (): Point => pick(pick(seen.lists)?.tiles ?? []) ?? seen.farmer;
    const tool = pick(request.tools.filter(({ name }) => name !== 'stop'));
    if (!tool) return toolCallAnswer('stop', { status: 'give_up' });
    const chests = seen.lists.filter(({ label }) => label.startsWith('chest with'));
    const chest = tool.name === 'chest' ? pick(chests) : undefined;
    const action = pick(['store', 'take']);
    const items: Record<string, readonly string[]> = {
      buy: seen.offers,
      craft: seen.recipes,
      chest: action === 'take' ? (chest?.label.match(/(?<=\d )[^,]+/g) ?? []) : [],
    };
    const values: Record<string, unknown> = {
      ...(chest?.tiles[0] ?? tile()),
      tiles: Array.from({ length: roll(1, 3) }, tile),
      item: pick(items[tool.name] ?? []) ?? pick(seen.items) ?? '',
      count: roll(1, 3),
      action,
      villager: pick(seen.villagers) ?? '',
      gift: pick([undefined, pick(seen.items)]),
      location: pick(seen.exits) ?? '',
      minutes: 10 * roll(1, 6),
    };
    // Drawn only when asked for, so that a tool's own arguments shift no other tool's draws.
    const rarer: Record<string, () => unknown> = {
      casts: () => roll(1, 3),
      companion: () => pick(COMPANIONS),
      target: () => pick(COMPANIONS),
      mode: () => pick(MODES),
      tool: () => pick(['pickaxe', 'axe', 'hoe', 'watering_can', 'sword']),
      actionType: () => pick(['water', 'harvest', 'clear', 'hoe']),
      direction: () => roll(0, 3),
      enabled: () => pick([true, false]),
      topics: () => pick(seen.items),
      message: () => 'Hello.',
    };
    return toolCallAnswer(
      tool.name,
      Object.fromEntries(Object.keys(tool.args.shape).map((key) => [key, values[key] ?? rarer[key]?.()])),
    );
  };
}
