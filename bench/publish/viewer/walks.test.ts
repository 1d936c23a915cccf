import { expect, test } from 'vitest';
import { type Move, play } from '../../../harness/agent/director/testing/support.js';
import { tilesWalked } from '../../judge/trace/walk.js';

async function walksOf(move: Move, faults: object[] = []) {
  const { events } = await play({ faults }, [move, ['stop', { status: 'give_up' }]]);
  const [first, second] = events.filter((event) => event.type === 'call');
  expect(second.walks).toBeUndefined();
  return first.walks ?? [];
}

const SOUTH: Move = ['navigate', { x: 64, y: 24 }];

test('a call records the steps that were walked', async () => {
  expect(await walksOf(SOUTH)).toEqual([{ location: 'Farm', x: 64, y: 17, steps: 'ddddddd' }]);
});

test('a walk that was cut short, or only said to be done, is recorded as far as it went', async () => {
  const cut = await walksOf(SOUTH, [{ kind: 'close_route', from: [63, 23], to: [65, 25] }]);
  expect(cut.map(({ steps }) => steps).join('')).toBe('ddddd');
  expect(await walksOf(SOUTH, [{ kind: 'noop', action: 'walk' }])).toEqual([]);
});

test('a journey has a walk on each map, up to its exit', async () => {
  const walks = await walksOf(['travel', { location: 'Town' }]);
  expect(walks.map(({ location }) => location)).toEqual(['Farm', 'BusStop']);
  // The farm is 80 wide, and its east exit lies just off it.
  expect(tilesWalked(walks[0]).at(-1)?.x).toBe(80);
});
