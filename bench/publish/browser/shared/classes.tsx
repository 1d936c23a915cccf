import type { JSX } from 'preact';
import { type CallClass, WASTED } from '../../../judge/score/classes.js';

/** Useful first. Each has a mark, so that colour never stands alone; its colour is `var(--<class>)`. */
export const CLASS_LOOKS: Record<CallClass, { readonly mark: string; readonly meaning: string }> = {
  effective: { mark: '+', meaning: 'It changed the world in a new and lasting way, or raised the score' },
  enabling: {
    mark: '›',
    meaning: 'It moved, waited, refilled or gave an order, and an effective call soon followed',
  },
  informative: { mark: 'i', meaning: 'A read gave a new answer, and an effective call soon followed' },
  final: { mark: '■', meaning: 'The agent stopped' },
  invalid: { mark: '?', meaning: 'The reply held no usable call' },
  refused: { mark: '×', meaning: 'The tool reported failure' },
  loop: { mark: '∞', meaning: 'It led back to a state already seen' },
  wander: { mark: '~', meaning: 'It only moved, and nothing came of it' },
  noop: { mark: '○', meaning: 'It did nothing, or read something that led to nothing' },
};

const CLASS_ORDER = Object.keys(CLASS_LOOKS) as CallClass[];

/** The CSS classes that colour an element as a call class, and hatch it if that is wasted. */
export function classStyle(name: CallClass): string {
  return `call ${name}${WASTED.includes(name) ? ' wasted' : ''}`;
}

export function ClassChip({ name }: { name: CallClass }): JSX.Element {
  return (
    <span class="chip" title={CLASS_LOOKS[name].meaning}>
      <span class={`swatch ${classStyle(name)}`} aria-hidden="true">
        {CLASS_LOOKS[name].mark}
      </span>
      {name}
    </span>
  );
}

export function ClassLegend(): JSX.Element {
  const group = (title: string, wasted: boolean): JSX.Element => (
    <span class="legend-group">
      <b>{title}</b>
      {CLASS_ORDER.filter((name) => WASTED.includes(name) === wasted).map((name) => (
        <ClassChip key={name} name={name} />
      ))}
    </span>
  );
  return (
    <p class="legend">
      {group('Useful', false)}
      {group('Wasted', true)}
    </p>
  );
}
