import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createMcpServer, type Offer } from '../../../harness/agent/mcp/server.js';
import { refused, type ToolResult } from '../../../harness/contract/session/tool.js';
import { repairCall } from '../../../harness/model/reply.js';
import { BACKEND_TITLES } from '../../analysis/report/closing.js';
import { release } from '../../base/paths.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, say } from '../../base/terminal/output.js';
import { FileClient } from '../../serve/files/client.js';
import { withPictures } from '../../serve/host/pictures.js';
import { interruptible, WORLD_FLAGS, withFreePlay } from '../free-play.js';
import { observeOf } from '../observe-flag.js';

const INSTRUCTIONS =
  'You direct two companions in Stardew Valley. Call stardew_spawn first. The clock runs between calls, and each reply says what really happened.';

interface Host {
  readonly tools: Offer['tools'];
  call(name: string, args: Record<string, unknown>): Promise<ToolResult>;
}

/** Serves until stdin has closed and every call has been answered, or until Ctrl-C. */
async function serve(host: Host, where: string, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  let last: Promise<unknown> = Promise.resolve();
  const call: Offer['call'] = (name, args) => {
    const call = repairCall(name, args, host.tools);
    const result =
      call.kind === 'call' ? host.call(call.tool, call.args) : last.then(() => refused(call.message));
    last = result.catch(() => undefined);
    return result;
  };
  const server = createMcpServer(
    { instructions: `${INSTRUCTIONS} ${where}`, tools: host.tools, call },
    release(),
  );
  server.onerror = ({ message }) => say(`A message could not be handled: ${message}`);
  const interrupted = new Promise((stop) => signal.addEventListener('abort', stop));
  const closed = new Promise((stop) => process.stdin.once('end', stop).once('close', stop));
  await server.connect(new StdioServerTransport());
  // The host answers in order, so the last call ends last. The pauses let a request in and its reply out.
  const answered = closed.then(() => setImmediate()).then(() => last);
  await Promise.race([interrupted, answered.then(() => setImmediate())]);
  await server.close();
  process.stdin.destroy();
}

export async function run(flags: Flags): Promise<number> {
  const { STARDEW_BRIDGE_PATH: state, STARDEW_ACTION_PATH: actions } = process.env;
  if (!state && !actions) {
    const observe = observeOf(flags);
    return withFreePlay(flags, (play, label, signal) =>
      serve(observe ? withPictures(play) : play, `Backend: ${BACKEND_TITLES[label]}.`, signal),
    );
  }
  const { problems } = flags;
  for (const flag of [...WORLD_FLAGS, 'observe'].filter((one) => flags.has(one)))
    problems.add(
      `--${flag} cannot be given with STARDEW_BRIDGE_PATH or STARDEW_ACTION_PATH: the files lead to the game.`,
    );
  if (!state || !actions) problems.add('Set both STARDEW_BRIDGE_PATH and STARDEW_ACTION_PATH, or neither.');
  else if (resolve(state) === resolve(actions))
    problems.add('STARDEW_BRIDGE_PATH and STARDEW_ACTION_PATH name the same file.');
  problems.throwIfAny();
  const client = new FileClient(state ?? '', actions ?? '');
  say(`Playing through ${state} and ${actions}`);
  await interruptible((signal) => serve(client, 'The game is reached through files.', signal));
  return EXIT.done;
}
