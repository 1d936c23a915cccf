import type { JSX } from 'preact';
import { ART, paint } from '../../../../harness/observe/picture/art.js';
import { TILE } from '../../../../harness/observe/picture/shapes.js';
import { Strokes } from './land.js';

const MARKS = {
  walk: 'this walk',
  'walk companion': "a companion's walk",
  trail: 'earlier that day',
  target: 'named in the call',
  changed: 'changed',
  goal: 'named in the goal',
};
/** The viewer draws water as a plain colour. */
const LOOKS = Object.keys(ART).filter((look) => look !== 'waves');

/** The looks whose own names would not do. */
const LOOK_NAMES: Record<string, string> = {
  walk: 'exit',
  scroll: 'bundle scroll',
  board: 'Help Wanted',
  desk: 'museum desk',
  dry: 'dry soil',
  wet: 'wet soil',
  fertilizer: 'fertiliser',
  growing: 'crop',
  ore: 'copper',
  orchard: 'fruit tree',
  worms: 'artifact spot',
  paving: 'path',
  flame: 'fire',
  churn: 'mayonnaise machine',
  hive: 'bee house',
  rack: 'dehydrator',
  rod: 'lightning rod',
  helmet: 'metal head',
  other: 'other object',
  machine: 'other machine',
  animal: 'other animal',
  monster: 'other monster',
};
/** Looks that never appear alone. */
const DRAWN_OVER: Record<string, string[]> = {
  fruit: ['orchard'],
  fertilizer: ['dry'],
  growing: ['dry'],
  ripe: ['dry'],
  dead: ['dry'],
  ore: ['stone'],
  iron: ['stone'],
  gold: ['stone'],
  iridium: ['stone'],
  gem: ['stone'],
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
      {LOOKS.map((look) => {
        const under = DRAWN_OVER[look] ?? [];
        return entry(
          LOOK_NAMES[look] ?? look,
          <Strokes strokes={paint([...under, look].map((one) => [one, origin]))} />,
        );
      })}
    </p>
  );
}
