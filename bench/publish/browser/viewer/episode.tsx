import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plain } from '../../../base/format.js';
import type { Comparison } from '../../viewer/data.js';
import { ClassLegend } from '../shared/classes.js';
import { loadData, useLoaded } from '../shared/load.js';
import { useAddress } from '../shared/route.js';
import { type Film, loadFilm } from './film.js';
import { MapKey } from './map.js';
import { useKeys, usePlayer, wastedSteps } from './player.js';
import { Reel } from './reel.js';

const KEYS = {
  '← →': 'step',
  Space: 'play',
  'Home End': 'first, last',
  W: 'first wasted call',
  N: 'next wasted call',
  C: 'compare',
};

async function loadOracle(path: string): Promise<{ film: Film; name: string }> {
  const comparison = await loadData<Comparison>(path);
  if ('why' in comparison) throw new Error(comparison.why);
  return {
    film: await loadFilm(comparison.replay),
    name: comparison.playedNow ? 'oracle (played for this page)' : 'oracle',
  };
}

interface Props {
  readonly film: Film;
  readonly oraclePath: string;
  readonly route: URLSearchParams;
}

export function EpisodePage({ film, oraclePath, route }: Props): JSX.Element {
  const { episode, start } = film.replay;
  const [comparing, setComparing] = useState(route.has('compare'));
  const { value: oracle, error } = useLoaded(String(comparing), async () =>
    comparing ? loadOracle(oraclePath) : undefined,
  );
  const player = usePlayer(oracle ? [film, oracle.film] : [film], Math.trunc(Number(route.get('step'))) || 0);
  const { index, last, go } = player;
  const wasted = wastedSteps(film);
  const [firstWasted] = wasted;
  const actions = {
    ArrowLeft: () => go((at) => at - 1),
    ArrowRight: () => go((at) => at + 1),
    Home: () => go(0),
    End: () => go(last),
    ' ': player.toggle,
    w: () => go((at) => firstWasted ?? at),
    n: () => go((at) => wasted.find((step) => step > at) ?? at),
    c: () => setComparing((now) => !now),
  };
  useKeys({ ...actions, W: actions.w, N: actions.n, C: actions.c });
  useAddress({ step: index ? String(index) : '', compare: comparing ? '1' : '' });

  return (
    <>
      <h1>
        {plain(episode.scenario)} <span class="muted">trial {episode.trial}</span>
      </h1>
      {start && <p class="objective">{start.objective}</p>}
      <div class="row controls">
        <button type="button" aria-label="Previous step" disabled={index === 0} onClick={actions.ArrowLeft}>
          ←
        </button>
        <button type="button" class="play" disabled={last === 0} onClick={player.toggle}>
          {player.playing ? 'Pause' : 'Play'}
        </button>
        <button type="button" aria-label="Next step" disabled={index === last} onClick={actions.ArrowRight}>
          →
        </button>
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={last}
          value={index}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
        <output>
          {index} / {last}
        </output>
        <span class="row">
          <button type="button" disabled={firstWasted === undefined} onClick={actions.w}>
            {firstWasted === undefined ? 'No wasted call' : 'First wasted call'}
          </button>
          <button type="button" aria-pressed={comparing} onClick={actions.c}>
            Compare with oracle
          </button>
        </span>
      </div>
      {error && (
        <p class="notice" role="status">
          There is nothing to compare with. {error}
        </p>
      )}
      {oracle && start && oracle.film.replay.start?.world !== start.world && (
        <p class="notice" role="status">
          The oracle had the same seed, but did not start in quite the same state.
        </p>
      )}
      <div class={oracle ? 'reels paired' : 'reels'}>
        <Reel film={film} name={episode.model} player={player} />
        {oracle && <Reel film={oracle.film} name={oracle.name} player={player} />}
        <aside class="card guide" aria-label="Key">
          <ClassLegend />
          <p class="muted">
            A dot above a call marks a note from the director or the watchdog, or an injected fault.
          </p>
          <MapKey />
          <p class="row keys">
            {Object.entries(KEYS).map(([key, does]) => (
              <span key={key}>
                <kbd>{key}</kbd> {does}
              </span>
            ))}
          </p>
        </aside>
      </div>
    </>
  );
}
