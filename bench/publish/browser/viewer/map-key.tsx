import type { JSX } from 'preact';
import { paint, TILE } from '../../../../harness/observe/picture/art.js';
import { Strokes } from './land.js';
import { VIEWER_ART } from './things.js';

const MARKS = {
  walk: 'this walk',
  'walk companion': "a companion's walk",
  trail: 'earlier that day',
  target: 'named in the call',
  changed: 'changed',
  goal: 'named in the goal',
};
const LOOK_NAMES = {
  farmer: 'farmer',
  companion: 'companion',
  villager: 'villager',
  animal: 'farm animal',
  trough: 'trough',
  monster: 'monster',
  dry: 'dry soil',
  wet: 'wet soil',
  fertilizer: 'fertiliser',
  growing: 'crop',
  ripe: 'ripe',
  dead: 'dead',
  weeds: 'weeds',
  stone: 'stone',
  ore: 'ore',
  boulder: 'boulder',
  twig: 'twig',
  log: 'log',
  sapling: 'sapling',
  tree: 'tree',
  orchard: 'fruit tree',
  fruit: 'fruit',
  stump: 'stump',
  grass: 'grass',
  pickup: 'pickup',
  worms: 'artifact spot',
  sprinkler: 'sprinkler',
  scarecrow: 'scarecrow',
  fence: 'fence',
  paving: 'path',
  flame: 'fire',
  bomb: 'bomb',
  hay: 'hay',
  chest: 'chest',
  machine: 'machine',
  working: 'working',
  ready: 'ready',
  ladder: 'ladder',
  lift: 'lift',
  counter: 'counter',
  scroll: 'bundle scroll',
  board: 'Help Wanted',
  desk: 'museum desk',
  door: 'door',
  walk: 'exit',
};
/** Looks that never appear alone. */
const DRAWN_OVER: Record<string, string[]> = {
  fruit: ['orchard'],
  fertilizer: ['dry'],
  growing: ['dry'],
  ripe: ['dry'],
  dead: ['dry'],
  ore: ['stone'],
  working: ['machine'],
  ready: ['machine'],
};

export function MapKey(): JSX.Element {
  const origin = { x: 0, y: 0 };
  const entry = (label: string, picture: JSX.Element): JSX.Element => (
    <span class="chip" key={label}>
      <svg viewBox={`0 0 ${TILE} ${TILE}`} aria-hidden="true">
        {picture}
      </svg>
      {label}
    </span>
  );
  return (
    <p class="row map key">
      {Object.entries(MARKS).map(([name, label]) =>
        entry(label, <path class={name} d={/walk|trail/.test(name) ? 'M2 8h12' : 'M3 3h10v10h-10z'} />),
      )}
      {Object.entries(LOOK_NAMES).map(([look, label]) => {
        const under = DRAWN_OVER[look] ?? [];
        return entry(
          label,
          <Strokes
            strokes={paint(
              [...under, look].map((one) => [one, origin]),
              VIEWER_ART,
            )}
          />,
        );
      })}
    </p>
  );
}
