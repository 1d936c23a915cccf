import { expect, test } from 'vitest';
import { Mirror } from '../../../harness/contract/protocol/mirror.js';
import { SIM } from '../../world/embedded/backend.js';
import { mirrorOf, PackedState, packState } from './packed-state.js';

test('a start state comes back whole from its stored form, where its maps take a fraction of their size', async () => {
  const full = await SIM.withWorld({ save: null, seed: 7, edits: [] }, (bridge) =>
    bridge.read({ full: true }),
  );
  const stored = JSON.stringify(packState(full));
  const [read, unpacked] = [new Mirror(full), mirrorOf(PackedState.parse(JSON.parse(stored)))];
  expect(unpacked.snapshot()).toEqual(read.snapshot());
  expect(unpacked.count('debris')).toBe(read.count('debris'));
  const sizeOf = ({ maps, tiles }) => JSON.stringify([maps, tiles]).length;
  expect(sizeOf(JSON.parse(stored))).toBeLessThan(sizeOf(full) / 4);
});

test('a copy of a mirror goes its own way', async () => {
  const first = new Mirror(
    await SIM.withWorld({ save: null, seed: 7, edits: [] }, (b) => b.read({ full: true })),
  );
  const second = first.copy();
  second.apply({ tiles: { Farm: { '64,17': { blocked: false, soil: 'dry' } } } });
  expect([first.count('tilled'), second.count('tilled')]).toEqual([0, 1]);
  expect(first.tile('Farm', { x: 64, y: 17 })).toBeUndefined();
});
