import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { plain } from '../../../base/format.js';
import type { Comparison } from '../../viewer/data.js';
import { ClassChip, ClassLegend } from '../shared/classes.js';
import { loadData, useLoaded } from '../shared/load.js';
import { useAddress } from '../shared/route.js';
import { dayAt, nameOfDay } from './days.js';
import { type Film, loadFilm } from './film.js';
import { MapKey } from './map-key.js';
import { useKeys, usePlayer, wastedSteps } from './player.js';
import { Reel } from './reel.js';
import { titleOf } from './timeline.js';

const KEYS = {
  '← →': 'step',
  'Shift ← →': 'day',
  Space: 'play',
  'Home End': 'first, last',
  W: 'first wasted call',
  N: 'next wasted call',
  C: 'compare',
};

/** A longer objective is folded, so that the episode starts on the first screen. */
const SHORT_OBJECTIVE = 320;

/** On a phone the cards are one above the other, so what a button changes may be off the screen. */
function reveal(selector: string): void {
  const card = document.querySelector(selector);
  if (card && matchMedia('(max-width: 899px)').matches) card.scrollIntoView();
}

function Objective({ text }: { text: string }): JSX.Element {
  const [unfolded, setUnfolded] = useState(false);
  if (text.length <= SHORT_OBJECTIVE) return <p class="objective">{text}</p>;
  return (
    <p class="objective">
      {unfolded ? text : `${text.slice(0, text.lastIndexOf(' ', SHORT_OBJECTIVE / 2))}…`}{' '}
      <button type="button" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
        {unfolded ? 'Less' : 'The whole objective'}
      </button>
    </p>
  );
}

function Guide(): JSX.Element {
  return (
    <aside class="card guide" aria-label="Key">
      <ClassLegend />
      <p class="muted">
        A dot above a call marks a note from the agent, the director or the watchdog, or an injected fault.
      </p>
      <details>
        <summary>What the map shows</summary>
        <MapKey />
      </details>
      <p class="row keys">
        {Object.entries(KEYS).map(([key, does]) => (
          <span key={key}>
            <kbd>{key}</kbd> {does}
          </span>
        ))}
      </p>
    </aside>
  );
}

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
  const player = usePlayer(film, oracle?.film, Math.trunc(Number(route.get('step'))) || 0);
  const { index, last, lead, go } = player;
  const own = player.byDay ? player.stepIn(film) : index;
  const step = lead.frames[index]?.step;
  const today = dayAt(lead, index);
  const guide = useMemo(() => <Guide />, []);
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    if (oracle && asked) reveal('.stage');
  }, [oracle]);
  const wasted = wastedSteps(film);
  const [firstWasted] = wasted;
  const goToWasted = (to: (at: number) => number): void => {
    go(to, film);
    reveal('.step');
  };
  const actions = {
    ArrowLeft: () => go((at) => at - 1),
    ArrowRight: () => go((at) => at + 1),
    Home: () => go(0),
    End: () => go(last),
    ' ': player.toggle,
    'Shift+ArrowLeft': () => go((at) => lead.days.findLast(({ first }) => first < at)?.first ?? 0),
    'Shift+ArrowRight': () => go((at) => lead.days.find(({ first }) => first > at)?.first ?? last),
    w: () => goToWasted((at) => firstWasted ?? at),
    n: () => goToWasted((at) => wasted.find((one) => one > at) ?? at),
    c: () => {
      setAsked(true);
      setComparing((now) => !now);
    },
  };
  useKeys({ ...actions, W: actions.w, N: actions.n, C: actions.c });
  useAddress({ step: own ? String(own) : '', compare: comparing ? '1' : '' });

  return (
    <>
      <h1>
        {plain(episode.scenario)} <span class="muted">trial {episode.trial}</span>
      </h1>
      {start && <Objective text={start.objective} />}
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
        <p class="now">
          {lead.days.length > 1 && today && <b>{nameOfDay(today)}</b>}
          {step && <span>{titleOf(step, index)}</span>}
          {step?.class && <ClassChip name={step.class} />}
        </p>
        <span class="row">
          {lead.days.length > 1 && (
            <>
              <button
                type="button"
                aria-label="Previous day"
                disabled={index === 0}
                onClick={actions['Shift+ArrowLeft']}
              >
                « Day
              </button>
              <button
                type="button"
                aria-label="Next day"
                disabled={index === last}
                onClick={actions['Shift+ArrowRight']}
              >
                Day »
              </button>
            </>
          )}
          <button type="button" disabled={firstWasted === undefined} onClick={actions.w}>
            {firstWasted === undefined ? 'No wasted call' : 'First wasted call'}
          </button>
          <button type="button" aria-pressed={comparing} onClick={actions.c}>
            Compare<span class="wide"> with oracle</span>
          </button>
        </span>
      </div>
      {comparing && !oracle && !error && (
        <p class="muted awaited" role="status">
          Loading the oracle’s episode… If the run has none, it is played now, which can take a minute.
        </p>
      )}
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
        {guide}
      </div>
    </>
  );
}
