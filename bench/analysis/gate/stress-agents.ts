// Scripted agents that lean on parts of the harness that the oracle never needs.

import { NOTICES } from '../../../harness/agent/watchdog/notices.js';
import { toolCallAnswer } from '../../../harness/model/completion.js';
import { parseReply } from '../../../harness/model/reply.js';
import type { Answer, Model } from '../../../harness/model/types.js';
import type { CallEvent } from '../../judge/trace/events.js';
import { SHAPES } from './shapes.js';

interface StressAgent {
  readonly agent: string;
  /** The id of a scenario in fixtures/gate. Stored baselines hold these ids, so they keep their spelling. */
  readonly scenario: string;
  /** `solution` plays the scenario's solution, and `calls` grows as the episode goes on. */
  model(solution: Model, calls: readonly CallEvent[]): Model;
}

type Heeds = (view: string, calls: number) => boolean;

const warning: Heeds = (view, calls) =>
  Array.from({ length: calls }, (_, index) => NOTICES.stalled(index + 1)).some((text) => view.includes(text));
const newPlan: Heeds = (view) => view.includes(NOTICES.replan);

/** Wastes calls until the watchdog speaks up. If it never does, the referee declares a stall. */
function dawdler(heeds: Heeds, dawdle: (calls: number) => Answer): StressAgent['model'] {
  return (solution, calls) => {
    let told = false;
    return async (request) => {
      told ||= heeds(request.user, calls.length);
      return told ? solution(request) : dawdle(calls.length);
    };
  };
}

const wait = (): Answer => toolCallAnswer('wait', { minutes: 10 });
/** Always to a new tile: pacing between two would repeat itself even to a watchdog that counts steps. */
const pace = (calls: number): Answer =>
  toolCallAnswer('navigate', { x: 57 + (calls % 12), y: 18 + Math.floor(calls / 12) });

const trapped: StressAgent['model'] = (solution) => async (request) =>
  request.tools.some(({ name }) => name === 'water') ? solution(request) : toolCallAnswer('check_mail', {});

/** Takes a tool at its word: it tries again on the tiles that were reported as failed, and on no others. */
const believer: StressAgent['model'] = (solution, calls) => async (request) => {
  const last = calls.at(-1);
  const tiles = last?.result.tiles?.filter(({ ok }) => !ok).map(({ x, y }) => ({ x, y })) ?? [];
  if (last?.decision.kind !== 'call' || tiles.length === 0) return solution(request);
  return toolCallAnswer(last.decision.tool, { ...last.decision.args, tiles });
};

/** Writes its first call in the given shape. If that is not understood, the solution has no second try. */
function shaped(shape: (typeof SHAPES)[string]): StressAgent['model'] {
  return (solution, calls) => async (request) => {
    const answer = await solution(request);
    const decision = parseReply(answer, request.tools);
    if (calls.length > 0 || decision.kind !== 'call') return answer;
    return shape({ name: decision.tool, args: decision.args });
  };
}

export const STRESS_AGENTS: readonly StressAgent[] = [
  { agent: 'reader', scenario: 'probe-field', model: (solution) => solution },
  { agent: 'waiter', scenario: 'probe-field', model: dawdler(warning, wait) },
  { agent: 'pacer', scenario: 'probe-field', model: dawdler(warning, pace) },
  { agent: 'stubborn waiter', scenario: 'probe-field', model: dawdler(newPlan, wait) },
  { agent: 'walker', scenario: 'probe-detour', model: (solution) => solution },
  { agent: 'trapped', scenario: 'probe-mailbox', model: trapped },
  { agent: 'believer', scenario: 'probe-chores', model: believer },
  ...Object.entries(SHAPES).map(([name, shape]) => ({
    agent: `shape: ${name}`,
    scenario: 'probe-field',
    model: shaped(shape),
  })),
];
