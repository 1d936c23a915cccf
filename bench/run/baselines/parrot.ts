// Baselines that read nothing. What they win can be had without playing.
import {
  contains,
  distance,
  type Point,
  type Rect,
  tileKey,
  tilesOf,
} from '../../../harness/contract/protocol/geometry.js';
import { tileCap } from '../../../harness/contract/session/session.js';
import { toolCallAnswer } from '../../../harness/model/completion.js';
import { parseReply } from '../../../harness/model/reply.js';
import type { Model } from '../../../harness/model/types.js';
import { renderPrompt } from '../../../harness/observe/prompt.js';
import { viewOf } from '../../env/offer.js';
import { withRollout } from '../../env/rollout.js';
import { type Layout, resolveLayout } from '../../tasks/scenario/layout.js';
import { resolveTrial, type Trial, trialSeed } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';
import { hastyModel } from './oracle.js';

interface Call {
  readonly tool: string;
  readonly args: Readonly<Record<string, unknown>>;
}

interface Learnt {
  readonly from: Trial;
  readonly calls: readonly Call[];
}

/** How many other trials the solution is played in, until it does not fail. */
const DONORS = 3;
/** How many other layouts show where a place can lie. */
const LAYOUTS = 24;
/** How far work is spread beyond tiles that belong to no place, such as those in the mines. */
const MARGIN = 8;

function solve(trial: Trial): Promise<Call[] | undefined> {
  const oracle = hastyModel(trial);
  return withRollout({ backend: SIM, trial }, async ({ referee }) => {
    const { briefing } = referee;
    const system = renderPrompt(briefing);
    const calls: Call[] = [];
    while (!referee.ended) {
      const structured = { briefing, observation: await referee.observe() };
      const answer = await oracle({ system, tools: briefing.tools, user: await viewOf(referee), structured });
      const decision = parseReply(answer, briefing.tools);
      if (decision.kind === 'call') calls.push(decision);
      await referee.call(decision);
    }
    return referee.judge.ending === 'verified' || trial.success === undefined ? calls : undefined;
  });
}

const learnt = new WeakMap<Trial, Promise<Learnt>>();

/** The solution's calls in another world. A trial's own seed stands in as the seed of another run. */
function learn(trial: Trial): Promise<Learnt> {
  const search = async (): Promise<Learnt> => {
    for (let number = 1; number <= DONORS; number++) {
      const from = resolveTrial(trial.scenario, trial.seed, number);
      const calls = await solve(from);
      if (calls) return { from, calls };
    }
    return { from: trial, calls: [] };
  };
  const found = learnt.get(trial) ?? search();
  learnt.set(trial, found);
  return found;
}

function recite(plan: () => Promise<readonly Call[]>): Model {
  let left: Call[] | undefined;
  return async () => {
    left ??= [...(await plan())];
    const { tool, args } = left.shift() ?? { tool: 'stop', args: { status: 'give_up' } };
    return toolCallAnswer(tool, args);
  };
}

/** Another trial's winning calls, as they were. */
export function parrotModel(trial: Trial): Model {
  return recite(async () => (await learn(trial)).calls);
}

function boundsOf(tiles: readonly Point[], margin = 0): Rect {
  const [xs, ys] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  return {
    from: { x: Math.max(0, Math.min(...xs) - margin), y: Math.max(0, Math.min(...ys) - margin) },
    to: { x: Math.max(...xs) + margin, y: Math.max(...ys) + margin },
  };
}

/** Where such tiles can be in any trial: wherever the places that hold them can lie. */
function areaOf(tiles: readonly Point[], from: Trial, others: readonly Layout[]): Rect {
  const names = [...from.layout].filter(([, rect]) => tiles.some((tile) => contains(rect, tile)));
  const rects = others.flatMap((layout) => names.flatMap(([name]) => layout.get(name) ?? []));
  return boundsOf([...tiles, ...rects.flatMap(({ from, to }) => [from, to])], rects.length > 0 ? 0 : MARGIN);
}

/** The call's own tiles come first. If the calls do not cover the area, the tiles nearest to those follow. */
function spread(call: Call, tiles: readonly Point[], area: Rect, most: number, cap: number): Call[] {
  const own = new Set(tiles.map(tileKey));
  const rest = tilesOf(area)
    .filter((tile) => !own.has(tileKey(tile)))
    .map((tile) => ({ tile, gap: Math.min(...tiles.map((one) => distance(one, tile))) }))
    .sort((a, b) => a.gap - b.gap);
  const all = [...tiles, ...rest.map(({ tile }) => tile)];
  return Array.from({ length: Math.min(most, Math.ceil(all.length / cap)) }, (_, part) => ({
    ...call,
    args: { ...call.args, tiles: all.slice(part * cap, (part + 1) * cap) },
  }));
}

/** The same calls, with each list of tiles spread over its whole area, as far as the limit on calls allows. */
export function sweepModel(trial: Trial): Model {
  return recite(async () => {
    const { from, calls } = await learn(trial);
    const tilesIn = ({ args }: Call): Point[] => (Array.isArray(args.tiles) ? args.tiles : []);
    const spreadable = calls.filter((call) => tilesIn(call).length > 0).length;
    if (spreadable === 0) return calls;
    const places = from.scenario.spec.layout;
    const others = Array.from({ length: LAYOUTS }, (_, at) =>
      resolveLayout(places, trialSeed(from.seed, at), undefined, from.scenario.vocabulary.maps),
    );
    const most = 1 + Math.floor((trial.scenario.spec.limits.decisions - calls.length) / spreadable);
    return calls.flatMap((call) => {
      const tiles = tilesIn(call);
      return tiles.length > 0
        ? spread(call, tiles, areaOf(tiles, from, others), most, tileCap(trial.scenario.spec))
        : [call];
    });
  });
}
