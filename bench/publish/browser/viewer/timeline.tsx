import type { JSX } from 'preact';
import type { Step } from '../../viewer/data.js';
import { CLASS_LOOKS, classStyle } from '../shared/classes.js';
import type { Film } from './film.js';
import type { Player } from './player.js';

export function titleOf({ call }: Step, index: number): string {
  if (!call) return index === 0 ? 'Start' : 'After the last call';
  return `Call ${index}: ${call.decision.kind === 'call' ? call.decision.tool : 'no usable call'}`;
}

interface Props {
  readonly film: Film;
  readonly index: number;
  readonly player: Player;
}

/** A cell per step. The slider and the keys reach the same steps, so the cells stay out of the tab order. */
export function Timeline({ film, index, player }: Props): JSX.Element {
  return (
    <div class="timeline">
      {film.frames.map(({ step }, at) => {
        const label = `${titleOf(step, at)}${step.class ? ` (${step.class})` : ''}`;
        const noted = step.notes.length > 0 || step.call?.changes.some(({ by }) => by === 'fault');
        return (
          <button
            key={at}
            type="button"
            tabIndex={-1}
            class={`${step.class ? classStyle(step.class) : 'edge'}${noted ? ' noted' : ''}`}
            title={label}
            aria-label={label}
            aria-current={at === index ? 'step' : undefined}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => player.go(at)}
          >
            {step.class ? CLASS_LOOKS[step.class].mark : at === 0 ? '○' : '…'}
          </button>
        );
      })}
    </div>
  );
}
