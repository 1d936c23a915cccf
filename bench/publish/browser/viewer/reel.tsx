import type { JSX } from 'preact';
import { dollars, percent, plain, plural } from '../../../base/format.js';
import { formatDate, formatTime } from '../../viewer/words/labels.js';
import { Chart } from './chart.js';
import { FARMER_FIGURE, type Film, type Frame } from './film.js';
import { MapView } from './map.js';
import { describeEnding, formatScore, Outcome } from './outcome.js';
import type { Player } from './player.js';
import { StepView } from './step.js';
import { Timeline } from './timeline.js';

function Vitals({ frame: { world, vitals, figures } }: { frame: Frame }): JSX.Element | null {
  if (!world || !vitals) return null;
  const { money, stamina, health, can, bag } = vitals;
  const facts = [
    `${formatDate(world)}, ${formatTime(world.time)}, ${world.weather}`,
    `farmer in ${figures.get(FARMER_FIGURE)?.location}`,
    `${money.toLocaleString('en-US')}g`,
    `stamina ${Math.round(stamina)}`,
    `health ${health}`,
    ...(can ? [`can ${can.water}/${can.capacity}`] : []),
  ];
  return (
    <p class="vitals">
      {facts.join(' · ')}
      <span class="muted bag">Bag: {bag || 'empty'}</span>
    </p>
  );
}

interface Props {
  readonly film: Film;
  readonly name: string;
  readonly player: Player;
}

function Ending({ replay }: { replay: Film['replay'] }): JSX.Element {
  const { ending, detail, references, relativeScore } = replay.episode;
  if (replay.running)
    return <p class="notice note">This episode is still being played. Reload to see more.</p>;
  if (!ending) return <p class="notice">Not scored, and not the model's failure. {detail}</p>;
  return (
    <p class="muted">
      {describeEnding({ ...replay.episode, ranOut: replay.ranOut })}
      {references &&
        ` Doing nothing scores ${formatScore(references.nothing)} and the oracle ${formatScore(references.oracle)}${relativeScore === null ? '' : `, so its relative score is ${percent(relativeScore)}`}.`}
    </p>
  );
}

/** One episode, in three cards that the stylesheet arranges: its whole course, its map, and the step at the cursor. */
export function Reel({ film, name, player }: Props): JSX.Element {
  const { episode, torn, rollouts, running, ranOut } = film.replay;
  const index = player.stepIn(film);
  const frame = film.frames[index];
  // A film that rests while the other plays on would otherwise walk its last walk again and again.
  const isMoving = player.byDay ? film === player.lead : index === player.index;
  return (
    <article class="reel" aria-label={plain(name)}>
      <div class="card course">
        <div class="row">
          <h2>{plain(name)}</h2>
          <Outcome result={{ ...episode, running, ranOut }} />
          <span class="muted">
            {plural(episode.calls, 'call')}, {episode.wastedCalls} wasted · cost {dollars(episode.costUsd)}
          </span>
        </div>
        <Ending replay={film.replay} />
        {torn && <p class="notice">The trace's last line was cut short, and is left out.</p>}
        {rollouts > 1 && (
          <p class="muted">This is the last of {rollouts} rollouts. The cost covers them all.</p>
        )}
        {frame ? (
          <>
            <Chart film={film} index={index} go={player.go} />
            <Timeline film={film} index={index} go={player.go} />
          </>
        ) : (
          <p>The world {running ? 'has not loaded yet' : 'never loaded'}, so there is nothing to draw.</p>
        )}
      </div>
      {frame && (
        <div class="card stage">
          <p class="whose">{plain(name)}</p>
          <MapView film={film} index={index} progress={isMoving ? player.progress : 1} />
          <Vitals frame={frame} />
        </div>
      )}
      <StepView film={film} index={index} name={name} />
    </article>
  );
}
