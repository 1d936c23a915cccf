import { expect, test } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { yard } from '../../testing/support.js';

const STORY: Edit[] = [{ type: 'story' }];

test.each([
  ['Caroline', 510, STORY, ['Tea Sapling']],
  ['Caroline', 490, STORY, []],
  ['Caroline', 510, [], []],
  ['Robin', 1510, STORY, ['Flute Block', 'Drum Block']],
  ['Evelyn', 1010, STORY, ['Cookies']],
])('a night with %s at %i points and %j teaches %j', async (villager, points, story, recipes) => {
  const game = await yard([{ type: 'friendship', villager, points }, ...story]);
  const known = new Set(game.state.recipes.keys());
  await game.night();
  expect([...game.state.recipes.keys()].filter((name) => !known.has(name))).toEqual(recipes);
});
