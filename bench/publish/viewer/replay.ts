import type { Mirror } from '../../../harness/contract/protocol/mirror.js';
import { goalOf } from '../../../harness/contract/session/session.js';
import { readCompletion } from '../../../harness/model/completion.js';
import { digest } from '../../base/digest.js';
import { EpisodeScorer } from '../../judge/score/episode.js';
import type { Judge } from '../../judge/score/judge.js';
import type { CallEvent, StartEvent, TraceEvent } from '../../judge/trace/events.js';
import type { StoredTrace } from '../../judge/trace/file.js';
import { pictureIn } from '../../judge/trace/pictures.js';
import { tilesWalked } from '../../judge/trace/walk.js';
import { Conditions } from './conditions.js';
import type { Exchange, Replay, Shared, Step } from './data.js';
import { describeNote, followsCall } from './notes.js';
import { patchOf, type Share } from './patch.js';
import { describeChange } from './words.js';

type SharePicture = (hash: string) => Shared;

/** The maps that a player stood on, or that the goal names. The rest would only add weight. */
function mapsShown(start: StartEvent, rollout: readonly TraceEvent[], judge: Judge): Set<string> {
  const calls = rollout.filter((event) => event.type === 'call');
  const reads = [start.state, ...calls.flatMap(({ changes }) => changes.map(({ delta }) => delta))];
  const places = [
    ...reads.flatMap(({ players = {} }) => Object.values(players)),
    ...calls.flatMap(({ walks = [] }) => walks),
    ...goalOf(judge).areas,
  ];
  return new Set(places.flatMap((place) => place?.location ?? []));
}

/** Puts a call's changes in words, and applies them to `mirror`. */
function follow({ decision, result, changes, walks = [] }: CallEvent, mirror: Mirror): Step['call'] {
  const described = changes.map(({ by, delta }) => {
    const lines = describeChange(mirror, delta);
    mirror.apply(delta);
    return { by, lines };
  });
  return {
    decision,
    result,
    changes: described.filter(({ lines }) => lines.length > 0),
    walks: walks.map((walk) => ({
      location: walk.location,
      tiles: tilesWalked(walk).flatMap(({ x, y }) => [x, y]),
    })),
  };
}

function play(
  start: StartEvent,
  rollout: readonly TraceEvent[],
  judge: Judge,
  share: Share,
  sharePicture: SharePicture | undefined,
): Pick<Replay, 'start' | 'steps'> {
  const shown = mapsShown(start, rollout, judge);
  const mirror = judge.start.copy();
  const conditions = new Conditions(start, judge.start);
  const classes = judge.classes();
  const prefixes = new Map<string, Pick<Exchange, 'system' | 'tools'>>();
  const steps: Step[] = [];
  let next: Step = { exchanges: [], notes: [], patch: {} };
  let lastRead = '';
  const close = (rest: Partial<Step>): void => {
    const read = conditions.read(mirror);
    const text = JSON.stringify(read);
    steps.push({ ...next, ...rest, conditions: text === lastRead ? undefined : read });
    lastRead = text;
    next = { exchanges: [], notes: [], patch: {} };
  };

  const { tiles, ...state } = start.state;
  // The trace's own maps have their rows packed.
  close({ patch: patchOf([{ ...state, maps: Object.fromEntries(judge.start.maps) }], shown, share) });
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
      (followsCall(event.note) ? steps.at(-1) : next)?.notes.push(describeNote(event.note));
    }
    if (event.type === 'call') {
      const patch = patchOf(
        event.changes.map(({ delta }) => delta),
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

/** The last rollout of a trace, as the viewer shows it. Throws if the trace cannot be scored. */
export function replayOf(
  { events, isTorn }: Pick<StoredTrace, 'events' | 'isTorn'>,
  share: Share,
  sharePicture?: SharePicture,
): Replay {
  const scorer = new EpisodeScorer();
  for (const event of events) scorer.add(event);
  const rollout = events.slice(events.findLastIndex(({ type }) => type === 'take'));
  const start = rollout.find((event) => event.type === 'start');
  return {
    episode: scorer.result(),
    rollouts: events.filter(({ type }) => type === 'take').length,
    torn: isTorn,
    ...(start && scorer.judge ? play(start, rollout, scorer.judge, share, sharePicture) : { steps: [] }),
  };
}
