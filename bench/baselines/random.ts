import { toolCallAnswer } from '../../harness/model/completion.js';
import type { Model } from '../../harness/model/types.js';
import type { Point } from '../../harness/protocol/geometry.js';
import { drawInt } from '../random.js';
import { readView } from './read-view.js';

/** Any tool but `stop`, on tiles, items and maps that the view mentions. */
export function randomModel(seed: number): Model {
  let draws = 0;
  const roll = (min: number, max: number): number => drawInt(min, max, seed, 'random baseline', draws++);
  const pick = <T>(options: readonly T[]): T | undefined => options[roll(0, options.length - 1)];

  return async (request) => {
    const seen = readView(request);
    const tile = (): Point => pick(pick(seen.lists)?.tiles ?? []) ?? seen.farmer;
    const values: Record<string, unknown> = {
      ...tile(),
      tiles: Array.from({ length: roll(1, 3) }, tile),
      item: pick(seen.items) ?? '',
      location: pick(seen.exits) ?? '',
      minutes: 10 * roll(1, 6),
    };
    const tool = pick(request.tools.filter(({ name }) => name !== 'stop'));
    if (!tool) return toolCallAnswer('stop', { status: 'give_up' });
    return toolCallAnswer(
      tool.name,
      Object.fromEntries(Object.keys(tool.args.shape).map((key) => [key, values[key]])),
    );
  };
}
