import { expect, test } from 'vitest';
import { type Move, play } from '../../../harness/agent/director/testing/support.js';
import { classesIn } from '../../testing/scripted.js';

const travel = (location: string): Move => ['travel', { location }];
const quit: Move = ['stop', { status: 'give_up' }];
const sleep: Move = ['sleep'];

async function classes(setup: object, moves: Move[]) {
  const start = { date: { season: 'spring', day: 5 }, weather: 'sun', forecast: ['sun', 'sun'], ...setup };
  const { events } = await play({ setup: start, success: 'harvested >= 1' }, [...moves, quit]);
  return classesIn(events).slice(0, -1);
}

test('work that a night undid is a loop only if it brings back a state seen before', async () => {
  const [a, b] = [62, 63].map((x): Move => ['water', { tiles: [{ x, y: 20 }] }]);
  // Ripe crops keep their soil, and do not grow, so the night only dries them.
  const soil = [{ from: [62, 20], to: [63, 20], crop: 'Parsnip', ripe: true }];
  const order = await classes({ tile: [64, 17], soil }, [a, b, sleep, travel('Farm'), b, a]);
  expect(order.slice(-3)).toEqual(['enabling', 'effective', 'loop']);
});

test('watering a growing crop is effective on each day', async () => {
  const day: Move[] = [travel('Farm'), ['water', { tiles: [{ x: 62, y: 20 }] }], sleep];
  const order = await classes({ soil: [{ from: [62, 20], crop: 'Parsnip' }] }, [...day, ...day, ...day]);
  expect([order[1], order[4], order[7]]).toEqual(Array(3).fill('effective'));
});

test('soil that decays a little each night does not make each morning walk new', async () => {
  const tiles = Array.from({ length: 30 }, (_, at) => ({ x: 58 + (at % 10), y: 19 + Math.floor(at / 10) }));
  const days = Array.from({ length: 6 }, () => [sleep, travel('Farm')]).flat();
  const yard = { tile: [64, 17], clear: [{ from: [56, 15], to: [79, 29] }] };
  const order = await classes(yard, [['till', { tiles }], ...days]);
  expect(order.slice(2)).not.toContain('effective');
});
