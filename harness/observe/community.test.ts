import { expect, test } from 'vitest';
import { give } from '../../bench/world/sim/testing/support.js';
import type { Briefing } from '../contract/session/session.js';
import { offer } from '../tools/farmer/bundles.js';
import { farm } from '../tools/farmer/testing/farm.js';
import { describeBundles } from './community.js';

test.each([
  [98, '99 Wood, 99 Wood,'],
  [120, '99 Wood*, 99 Wood,'],
  [198, '99 Wood*, 99 Wood*,'],
])('of two needs for 99 Wood, %i in the bag stars those that it meets', async (count, shown) => {
  const { state } = await farm(give('Wood', count));
  const briefing = { tools: [offer] } as unknown as Briefing;
  expect(describeBundles(state, briefing).join('\n')).toContain(`Construction: ${shown}`);
});
