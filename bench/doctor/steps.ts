// Short ways to write a probe's steps.
import type { Edit, PLACEABLE } from '../../harness/protocol/edits.js';
import { type Point, tilesOf } from '../../harness/protocol/geometry.js';
import type { Season } from '../../harness/protocol/state.js';
import { rules } from '../sim/rules.js';
import { type Reading, STAND, type Step, TARGET } from './probe.js';

/** An animation may differ by a few frames without changing what a day holds. */
const TICKS_APART = 10;

export function edit(change: Edit): Step {
  return { edit: change };
}

export function read(...paths: string[]): Reading[] {
  return paths.map((path) => ({ read: path }));
}

export function idOf(name: string): string {
  const item = rules().itemByName.get(name);
  if (!item) throw new Error(`A probe names ${name}, which the rule tables lack.`);
  return item.id;
}

export function give(name: string, count = 1): Step {
  return edit({ type: 'give', item: idOf(name), count });
}

export function date(season: Season, day: number): Step {
  return edit({ type: 'date', season, day, year: 1 });
}

export function thing(kind: (typeof PLACEABLE)[number], at: Point = TARGET): Step {
  return edit({ type: 'thing', ...TARGET, ...at, kind });
}

export function soil(at: Point = TARGET): Step {
  return edit({ type: 'soil', ...TARGET, ...at, watered: false });
}

/** Watered. `daysLeft` is 0 for ripe. */
export function crop(name: string, daysLeft: number, at: Point = TARGET, dead = false): Step {
  const seed = rules().crops.find((rule) => rule.name === name)?.seed;
  if (!seed) throw new Error(`A probe names ${name}, which the rule tables lack.`);
  return edit({ type: 'soil', ...TARGET, ...at, watered: true, crop: { seed, daysLeft, dead } });
}

export function interact({ x, y }: Point = TARGET): Step {
  return { act: { type: 'interact', x, y } };
}

export function walk(...path: [number, number][]): Step {
  return { act: { type: 'walk', path } };
}

export function times(count: number, ...steps: Step[]): Step[] {
  return Array.from({ length: count }, () => steps).flat();
}

/** Fifty tiles of the yard, for a rule of chance. */
export const SAMPLE: readonly Point[] = tilesOf({ from: { x: 58, y: 20 }, to: { x: 67, y: 24 } });

/** The same steps on each tile of `SAMPLE`, from the tile above it. */
export function onEachTile(steps: (at: Point) => Step[]): Step[] {
  return SAMPLE.flatMap((at) => [
    edit({ type: 'place', location: 'Farm', x: at.x, y: at.y - 1 }),
    ...steps(at),
  ]);
}

/** The counts that a chance gives on `SAMPLE`, to three standard deviations. */
export function likely(chance: number): [number, number] {
  const mean = SAMPLE.length * chance;
  const spread = 3 * Math.sqrt(mean * (1 - chance));
  return [Math.max(0, Math.floor(mean - spread)), Math.ceil(mean + spread)];
}

export const TICKS: Reading = { read: 'ticks', within: TICKS_APART };
export const SETTLE: Step = { act: { type: 'settle' } };
export const SLEEP: Step = { act: { type: 'sleep' } };
export const TO_YARD: Step = edit({ type: 'place', ...STAND });
export const TO_BED: Step = edit({ type: 'place', location: 'FarmHouse', x: 9, y: 9 });
export const NIGHT: readonly Step[] = [TO_BED, SLEEP];
