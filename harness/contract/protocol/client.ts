import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import {
  type Args,
  type Bridge,
  BridgeError,
  OPERATIONS,
  type Operation,
  PROTOCOL_VERSION,
  type Result,
} from './messages.js';
import { LineSplitter, MAX_REPLY_BYTES, MAX_REQUEST_BYTES, Reply } from './wire.js';

/** Every time is on the wall clock, in milliseconds. */
export interface ConnectOptions {
  /** For the pipe to appear and the handshake to be answered: a game needs half a minute to start. */
  readonly connectMs?: number;
  /** For a reply, from when the requests before it have been answered. */
  readonly replyMs?: number;
  /** For the reply to `reset`. */
  readonly resetMs?: number;
  /** Added to `replyMs` for each tick that an `advance` may run. The default allows real time. */
  readonly tickMs?: number;
  /** Stops the wait to connect, as when the game's process has ended. */
  readonly signal?: AbortSignal;
}

export interface BridgeConnection {
  readonly bridge: Bridge;
  readonly hello: Result<'hello'>;
  /** Fails any request still waiting as `lost`. The game keeps running. */
  close(): void;
}

const RETRY_MS = 50;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const VERSION_ADVICE = 'Build the mod again from this copy of stardew-bench, with `bench mod install`.';

function messageOf(error: unknown): string {
  if (error instanceof z.ZodError) return z.prettifyError(error);
  return error instanceof Error ? error.message : String(error);
}

/** Sends requests one at a time, as the mod serves them. Once anything goes wrong it stays lost. */
class Channel {
  readonly #socket: Socket;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting: { id: number; settle(reply: Reply | BridgeError): void } | undefined;
  #lost: BridgeError | undefined;
  #lastId = 0;

  constructor(socket: Socket) {
    this.#socket = socket;
    const lines = new LineSplitter(MAX_REPLY_BYTES);
    socket.on('data', (chunk: Buffer) => {
      try {
        for (const line of lines.push(chunk)) this.#receive(Reply.parse(JSON.parse(line)));
      } catch (error) {
        this.lose(`The game broke the protocol: ${messageOf(error)}`);
      }
    });
    socket.on('error', (error) => this.lose(`The pipe to the game failed: ${error.message}`));
    socket.on('close', () => this.lose('The game closed the pipe.'));
  }

  lose(message: string): BridgeError {
    this.#lost ??= new BridgeError('lost', message);
    this.#socket.destroy();
    this.#waiting?.settle(this.#lost);
    return this.#lost;
  }

  request(op: Operation, args: unknown, ms: number): Promise<unknown> {
    const reply = this.#queue.then(() => this.#send(op, args, ms));
    this.#queue = reply.catch(() => undefined);
    return reply;
  }

  check<Op extends Operation>(op: Op, result: unknown): Result<Op> {
    const parsed = OPERATIONS[op].result.safeParse(result);
    if (parsed.success) return parsed.data as Result<Op>;
    throw this.lose(`The game's reply to ${op} breaks the protocol: ${messageOf(parsed.error)}`);
  }

  #send(op: Operation, args: unknown, ms: number): Promise<unknown> {
    if (this.#lost) throw this.#lost;
    const id = ++this.#lastId;
    const line = JSON.stringify({ id, op, args });
    if (Buffer.byteLength(line) > MAX_REQUEST_BYTES) {
      throw new BridgeError('bad_request', `The ${op} request is longer than ${MAX_REQUEST_BYTES} bytes.`);
    }
    return new Promise((resolve, reject) => {
      const late = (): unknown => this.lose(`The game did not answer ${op} within ${Math.round(ms)} ms.`);
      const timer = setTimeout(late, Math.min(ms, LONGEST_TIMER_MS));
      const settle = (reply: Reply | BridgeError): void => {
        clearTimeout(timer);
        this.#waiting = undefined;
        if (reply instanceof BridgeError) reject(reply);
        else if ('error' in reply) reject(new BridgeError(reply.error.code, reply.error.message));
        else resolve(reply.result);
      };
      this.#waiting = { id, settle };
      this.#socket.write(`${line}\n`);
    });
  }

  #receive(reply: Reply): void {
    const waiting = this.#waiting;
    if (!waiting || (reply.id ?? waiting.id) !== waiting.id) {
      throw new Error(`it answered request ${reply.id}, which was not waiting`);
    }
    waiting.settle(reply);
  }
}

async function openSocket(path: string, deadline: number, signal?: AbortSignal): Promise<Socket> {
  for (;;) {
    if (signal?.aborted)
      throw new BridgeError('lost', `Stopped waiting for ${path}: ${messageOf(signal.reason)}`);
    const socket = connect(path);
    try {
      await once(socket, 'connect', {
        signal: AbortSignal.timeout(Math.max(RETRY_MS, deadline - Date.now())),
      });
      return socket;
    } catch (error) {
      socket.destroy();
      if (Date.now() >= deadline)
        throw new BridgeError('lost', `Nothing answered at ${path}: ${messageOf(error)}`);
    }
    await delay(RETRY_MS);
  }
}

async function shakeHands(channel: Channel, ms: number): Promise<Result<'hello'>> {
  const result = await channel.request('hello', { version: PROTOCOL_VERSION }, ms).catch((error: unknown) => {
    const mismatch = error instanceof BridgeError && error.code === 'version_mismatch';
    throw mismatch ? new BridgeError(error.code, `${error.message} ${VERSION_ADVICE}`) : error;
  });
  // Another version's handshake may have another shape, so the number is read first.
  const version = z.object({ version: z.int() }).safeParse(result).data?.version;
  if (version !== undefined && version !== PROTOCOL_VERSION) {
    const versions = `The mod speaks protocol version ${version}, and the client version ${PROTOCOL_VERSION}.`;
    throw new BridgeError('version_mismatch', `${versions} ${VERSION_ADVICE}`);
  }
  return channel.check('hello', result);
}

/** Connects to the mod, waiting for its pipe to appear, and shakes hands. Fails only with a `BridgeError`. */
export async function connectBridge(
  pipePath: string,
  options: ConnectOptions = {},
): Promise<BridgeConnection> {
  const { connectMs = 120_000, replyMs = 30_000, resetMs = 180_000, tickMs = 1000 / 60, signal } = options;
  const deadline = Date.now() + connectMs;
  const channel = new Channel(await openSocket(pipePath, deadline, signal));
  const close = (): void => void channel.lose('The connection to the game was closed.');

  const call = async <Op extends Operation>(op: Op, args: Args<Op>, ms = replyMs): Promise<Result<Op>> =>
    channel.check(op, await channel.request(op, args, ms));
  const bridge: Bridge = {
    hello: (args) => call('hello', args),
    reset: (args) => call('reset', args, resetMs),
    edit: (args) => call('edit', args),
    read: (args) => call('read', args),
    peek: (args) => call('peek', args),
    begin: (args) => call('begin', args),
    cancel: (args) => call('cancel', args),
    live: (args) => call('live', args),
    attach: (args) => call('attach', args),
    advance: (args) => call('advance', args, replyMs + args.ticks * tickMs),
  };

  signal?.addEventListener('abort', close);
  try {
    if (signal?.aborted) close();
    return { bridge, hello: await shakeHands(channel, Math.max(replyMs, deadline - Date.now())), close };
  } catch (error) {
    close();
    throw error;
  } finally {
    signal?.removeEventListener('abort', close);
  }
}
