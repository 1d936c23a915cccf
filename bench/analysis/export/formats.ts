// The lines that an episode's turns become. docs/training.md describes them.
import { WASTED } from '../../judge/score/classes.js';
import type { Episode } from '../../judge/score/episode.js';
import type { Turn } from './turns.js';

const FORMAT_VERSION = 1;

type Call = Turn & { readonly decision: { readonly kind: 'call' } };

/** A reply that held no usable call is nothing to learn from, and changed nothing. */
function callsOf(turns: readonly Turn[]): Call[] {
  return turns.filter((turn): turn is Call => turn.decision.kind === 'call');
}

function userContent({ view, picture }: Turn): unknown {
  if (!picture) return view;
  const url = `data:image/png;base64,${Buffer.from(picture).toString('base64')}`;
  return [
    { type: 'text', text: view },
    { type: 'image_url', image_url: { url } },
  ];
}

function exchange(call: Call, index: number): object[] {
  // Some chat templates take only an id of nine letters and digits.
  const id = `call${String(index + 1).padStart(5, '0')}`;
  const { tool: name, args } = call.decision;
  return [
    { role: 'user', content: userContent(call) },
    {
      role: 'assistant',
      content: null,
      tool_calls: [{ id, type: 'function', function: { name, arguments: JSON.stringify(args) } }],
    },
    { role: 'tool', tool_call_id: id, content: call.result.text },
  ];
}

/** Fine-tuning services want a chat to end with the assistant, so the last call's result is left out. */
function chatOf(calls: readonly Call[]): object[] {
  const [first] = calls;
  if (!first) return [];
  // While mail waits to be read, the built-in agent is offered fewer tools.
  const { tools } = calls.reduce((most, call) => (call.tools.length > most.tools.length ? call : most));
  const messages = [{ role: 'system', content: first.system }, ...calls.flatMap(exchange).slice(0, -1)];
  return [{ messages, tools }];
}

export function messages(turns: readonly Turn[], perCall: boolean): object[] {
  const calls = callsOf(turns);
  return perCall ? calls.flatMap((call) => chatOf([call])) : chatOf(calls);
}

/** Every row has the same fields and none is nested, so that a table takes them as they are. */
export function steps(turns: readonly Turn[], episode: Episode): object[] {
  const { backend, model, scenario, trial, seed, outcome, ending } = episode;
  return turns.map(({ decision, result, ...turn }, index) => ({
    formatVersion: FORMAT_VERSION,
    backend,
    model,
    scenario,
    trial,
    seed,
    step: index + 1,
    view: turn.view,
    tool: decision.kind === 'call' ? decision.tool : null,
    args: decision.kind === 'call' ? JSON.stringify(decision.args) : null,
    ok: result.ok,
    text: result.text,
    class: turn.class,
    wasted: WASTED.includes(turn.class),
    reward: turn.reward,
    score: turn.score,
    done: ending !== null && index === turns.length - 1,
    outcome,
    ending,
  }));
}
