import { expect, test } from 'vitest';
import type { Briefing } from '../contract/session/session.js';
import { tend } from '../tools/farmer/animals.js';
import { describeAnimals } from './animals.js';

function linesFor(count: number): string[] {
  const hen = { type: 'White Chicken', adult: true, location: 'Farm', x: 1, y: 2, mood: 200, full: true };
  const animals = new Map(
    Array.from({ length: count }, (_, n) => [`Hen${n}`, { ...hen, friendship: 10 * n, pettedToday: n > 0 }]),
  );
  const state = { animals, buildings: new Map(), farmer: { location: 'Farm' } };
  return describeAnimals(state as never, { tools: [tend] } as unknown as Briefing);
}

test('a few animals get a line each, and a herd is listed by condition with every name', () => {
  expect(linesFor(8)).toContain('- Hen1, White Chicken, petted, has eaten, friendship 10, mood 200: (1,2)');
  expect(linesFor(9)).toEqual([
    '- 1 White Chicken, not petted, has eaten, friendship 0, mood 200: Hen0',
    '- 8 White Chicken, petted, has eaten, friendship 10 to 80, mood 200: Hen1, Hen2, Hen3, Hen4, Hen5, Hen6, Hen7, Hen8',
  ]);
});
