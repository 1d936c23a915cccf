import { Notebook } from '../../../harness/agent/actor/notebook.js';
import type { Mirror } from '../../../harness/contract/protocol/mirror.js';
import { FARMER } from '../../../harness/contract/protocol/state.js';
import { goalOf } from '../../../harness/contract/session/session.js';
import { readCompletion } from '../../../harness/model/completion.js';
import { digest } from '../../base/digest.js';
import { type Episode, EpisodeScorer } from '../../judge/score/episode.js';
import type { Judge } from '../../judge/score/judge.js';
import type { CallEvent, StartEvent, TraceEvent } from '../../judge/trace/events.js';
import type { StoredTrace } from '../../judge/trace/file.js';
import { pictureIn } from '../../judge/trace/pictures.js';
import { tilesWalked } from '../../judge/trace/walk.js';
import { Conditions } from './conditions.js';
import type { Exchange, Replay, Shared, Standing, Step } from './data.js';
import { describeNote, followsCall } from './notes.js';
import { patchOf, type Share } from './patch.js';
import { describeChange } from './words/change.js';
import { tilesWorked } from './work.js';

type SharePicture = (hash: string) => Shared;

/** The maps that a player stood or built on, or that the goal names. The rest would only add weight. */
function mapsShown(start: StartEvent, rollout: readonly TraceEvent[], judge: Judge): Set<string> {
  const calls = rollout.filter((event) => event.type === 'call');
  const reads = [start.state, ...calls.flatMap(({ changes }) => changes.map(({ delta }) => delta))];
  const places = [
    ...reads.flatMap(({ players = {} }) => Object.values(players)),
    ...calls.flatMap(({ walks = [], companionWalks = [] }) => [...walks, ...companionWalks]),
    ...goalOf(judge).areas,
  ];
  const built = reads.slice(1).some(({ buildings }) => buildings);
  return new Set([...places.flatMap((place) => place?.location ?? []), ...(built ? ['Farm'] : [])]);
}

/** Puts a call's changes in words, and applies them to `mirror`. */
function follow(event: CallEvent, mirror: Mirror): Step['call'] {
  const { decision, result, changes, walks = [], companionWalks = [] } = event;
  const worked: Record<string, string[]> = {};
  const described = changes.map((change) => {
    const { by, delta } = change;
    for (const [location, keys] of tilesWorked(mirror, change))
      worked[location] = [...new Set([...(worked[location] ?? []), ...keys])];
    const lines = describeChange(mirror, delta);
    mirror.apply(delta);
    return { by, lines };
  });
  return {
    decision,
    result,
    changes: described.filter(({ lines }) => lines.length > 0),
    worked,
    walks: [...walks.map((walk) => ({ ...walk, player: FARMER })), ...companionWalks].map((walk) => ({
      figure: `players ${walk.player}`,
      location: walk.location,
      tiles: tilesWalked(walk).flatMap(({ x, y }) => [x, y]),
    })),
  };
}

function play(
  start: StartEvent,
  rollout: readonly TraceEvent[],
  judge: Judge,
  reached: ReadonlyMap<number, number>,
  share: Share,
  sharePicture: SharePicture | undefined,
): Pick<Replay, 'start' | 'steps'> {
  const shown = mapsShown(start, rollout, judge);
  const mirror = judge.start.copy();
  const conditions = new Conditions(start, judge.start, reached);
  const notebook = new Notebook();
  const classes = judge.classes();
  const prefixes = new Map<string, Pick<Exchange, 'system' | 'tools'>>();
  const steps: Step[] = [];
  let next: Step = { exchanges: [], notes: [], patch: {} };
  let lastRead = '';
  const close = (rest: Partial<Step>): void => {
    const read = conditions.read(mirror, steps.length);
    const text = JSON.stringify(read);
    steps.push({ ...next, ...rest, conditions: text === lastRead ? undefined : read });
    lastRead = text;
    next = { exchanges: [], notes: [], patch: {} };
  };

  const { tiles, ...state } = start.state;
  // The trace's own maps have their rows packed.
  close({
    patch: patchOf([{ ...state, maps: Object.fromEntries(judge.start.maps) }], judge.start, shown, share),
  });
  for (const event of rollout) {
    if (event.type === 'prompt')
      prefixes.set(event.role, { system: share(event.system), tools: share(event.tools) });
    if (event.type === 'request')
      next.exchanges.push({ role: event.role, ...prefixes.get(event.role), user: event.user });
    const hash = pictureIn(event);
    if (hash) next.picture = sharePicture?.(hash);
    if (event.type === 'reply') {
      const { type: _, role, ...reply } = event;
      const exchange = next.exchanges.findLast((one) => one.role === role);
      const { thinking = '', text = '' } = readCompletion(reply.body)?.output ?? {};
      const prose = `${thinking}\n\n${text}`.trim();
      if (exchange) exchange.reply = prose ? { ...reply, prose } : reply;
    }
    if (event.type === 'note') {
      conditions.note(event.note);
      if (event.note.kind === 'actor_wrote') {
        notebook.write(event.note.text);
        next.notebook = notebook.kept;
      }
      (followsCall(event.note) ? steps.at(-1) : next)?.notes.push(describeNote(event.note));
    }
    if (event.type === 'call') {
      const patch = patchOf(
        event.changes.map(({ delta }) => delta),
        judge.start,
        shown,
        share,
      );
      close({ call: follow(event, mirror), class: classes[steps.length - 1], patch });
    }
  }
  if (next.exchanges.length > 0 || next.notes.length > 0) close({});

  const sharedTiles = [...shown].map((location) => [location, share(tiles[location] ?? [])]);
  const world = digest(JSON.stringify([state.world, state.players, tiles]));
  return {
    start: {
      objective: start.objective,
      world,
      areas: goalOf(judge).areas,
      tiles: Object.fromEntries(sharedTiles),
    },
    steps,
  };
}

/** An episode that meets both limits with one call has had all its days, so its calls were enough. */
function limitMet({ ending, days }: Episode, { limits }: StartEvent): Standing['ranOut'] {
  if (ending !== 'limit') return undefined;
  return limits.days !== undefined && days >= limits.days
    ? { of: 'days', limit: limits.days }
    : { of: 'calls', limit: limits.decisions };
}

/** The last rollout of a trace, as the viewer shows it. Throws if the trace cannot be scored. */
export function replayOf(
  { events, isTorn }: Pick<StoredTrace, 'events' | 'isTorn'>,
  share: Share,
  sharePicture?: SharePicture,
): Replay {
  const scorer = new EpisodeScorer();
  const rollout = events.slice(events.findLastIndex(({ type }) => type === 'take'));
  const start = rollout.find((event) => event.type === 'start');
  const reached = new Map<number, number>();
  for (const event of events) {
    scorer.add(event);
    if (event.type === 'take') reached.clear();
    for (const place of start?.milestones.keys() ?? [])
      if (!reached.has(place) && scorer.judge?.hasReached(place)) reached.set(place, scorer.judge.calls);
  }
  const episode = scorer.result();
  return {
    episode,
    ranOut: start && limitMet(episode, start),
    rollouts: events.filter(({ type }) => type === 'take').length,
    torn: isTorn,
    ...(start && scorer.judge
      ? play(start, rollout, scorer.judge, reached, share, sharePicture)
      : { steps: [] }),
  };
}
