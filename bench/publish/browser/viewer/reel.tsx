import type { JSX } from 'preact';
import { dollars, percent, plain, plural } from '../../../base/format.js';
import { formatDate, formatTime } from '../../viewer/labels.js';
import type { Film, Frame } from './film.js';
import { MapView } from './map.js';
import { ENDINGS, Outcome } from './outcome.js';
import type { Player } from './player.js';
import { StepView } from './step.js';
import { Timeline } from './timeline.js';

function Vitals({ frame: { world, vitals } }: { frame: Frame }): JSX.Element | null {
  if (!world || !vitals) return null;
  const { money, stamina, health, can, bag } = vitals;
  const facts = [
    `${formatDate(world)}, ${formatTime(world.time)}, ${world.weather}`,
    `${money}g`,
    `stamina ${Math.round(stamina)}`,
    `health ${health}`,
    ...(can ? [`can ${can.water}/${can.capacity}`] : []),
  ];
  return (
    <p class="vitals">
      {facts.join(' · ')}
      <br />
      <span class="muted">Bag: {bag || 'empty'}</span>
    </p>
  );
}

interface Props {
  readonly film: Film;
  readonly name: string;
  readonly player: Player;
}

/** One episode: how it ended, its timeline and map, and the step at the cursor. */
export function Reel({ film, name, player }: Props): JSX.Element {
  const { episode, torn, rollouts } = film.replay;
  const index = Math.min(player.index, film.frames.length - 1);
  const frame = film.frames[index];
  return (
    <article class="reel" aria-label={plain(name)}>
      <div class="card stage">
        <div class="row">
          <h2>{plain(name)}</h2>
          <Outcome result={episode} />
          <span class="muted">
            {plural(episode.calls, 'call')}, {episode.wastedCalls} wasted · cost {dollars(episode.costUsd)}
          </span>
        </div>
        {episode.ending ? (
          <p class="muted">
            {ENDINGS[episode.ending]}
            {episode.references &&
              ` Doing nothing scores ${episode.references.nothing} and the oracle ${episode.references.oracle}${episode.relativeScore === null ? '' : `, so its relative score is ${percent(episode.relativeScore)}`}.`}
          </p>
        ) : (
          <p class="notice">Not scored, and not the model's failure. {episode.detail}</p>
        )}
        {torn && <p class="notice">The trace's last line was cut short, and is left out.</p>}
        {rollouts > 1 && (
          <p class="muted">This is the last of {rollouts} rollouts. The cost covers them all.</p>
        )}
        {frame ? (
          <>
            <Timeline film={film} index={index} player={player} />
            <MapView film={film} index={index} progress={index === player.index ? player.progress : 1} />
            <Vitals frame={frame} />
          </>
        ) : (
          <p>The world never loaded, so there is nothing to draw.</p>
        )}
      </div>
      <StepView film={film} index={index} />
    </article>
  );
}
