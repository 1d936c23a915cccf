import { expect, test } from 'vitest';
import { type Move, play } from '../../../harness/agent/director/testing/support.js';
import { tilesWalked } from '../../judge/trace/walk.js';
import { PLANT_ROW } from '../../testing/cli.js';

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

test("a companion's walk is recorded in step with the reads, through as many calls as it takes", async () => {
  const setup = { ...PLANT_ROW.setup, companions: { Companion1: { location: 'Town' } } };
  const { events } = await play(
    { toolset: 'companions', setup, limits: { decisions: 4 }, solution: undefined },
    [
      ['stardew_set_mode', { target: 'Companion1', mode: 'follow' }],
      ...Array(3).fill(['wait', { minutes: 10 }]),
    ],
  );
  const calls = events.filter((event) => event.type === 'call').filter((one) => one.companionWalks);
  expect(calls.length).toBeGreaterThan(1);
  let at = events.find((event) => event.type === 'start')?.state.players?.Companion1;
  for (const { companionWalks = [], changes } of calls) {
    const { location, x, y } = at;
    expect(companionWalks[0]).toMatchObject({ player: 'Companion1', location, x, y });
    at = changes.findLast(({ delta }) => delta.players?.Companion1)?.delta.players?.Companion1;
    expect(at).toMatchObject(tilesWalked(companionWalks.at(-1)).at(-1));
  }
});
