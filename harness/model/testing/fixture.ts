import { onTestFinished } from 'vitest';
import { z } from 'zod';
import type { ToolSpec } from '../../contract/session/tool.js';
import { Attempt, type AttemptHooks } from '../attempt.js';
import { type Client, createClient } from '../client.js';
import { DEFAULT_SETTINGS, type Endpoint } from '../endpoint.js';
import { ProviderError } from '../provider-error.js';
import type { Answer, ModelRequest } from '../types.js';
import { type Handler, type Reply, startEndpoint, type TestEndpoint, toolCallReply } from './endpoint.js';

const Tile = z.object({ x: z.int(), y: z.int() });

export const TOOLS: ToolSpec[] = [
  { name: 'pick', description: 'Pick a number.', args: z.strictObject({ n: z.int().positive() }) },
  { name: 'status', description: 'Look around.', args: z.strictObject({}) },
  {
    name: 'plant',
    description: 'Sow.',
    args: z.strictObject({ item: z.string(), tiles: z.array(Tile).min(1) }),
  },
  {
    name: 'stop',
    description: 'End.',
    args: z.strictObject({ status: z.enum(['done', 'give_up']), sure: z.boolean().optional() }),
  },
];
export const REQUEST: ModelRequest = { system: 'Play.', tools: TOOLS, user: 'Day 1.' };
export const KEY = 'sk-test/0123456789';
export const ok = toolCallReply('pick', { n: 2 });

interface Rig {
  readonly server: TestEndpoint;
  readonly client: Client;
  /** Everything that `after` was given, read back through the stored format. */
  readonly attempts: Attempt[];
  readonly warnings: string[];
  ask(options?: Partial<AttemptHooks> & { signal?: AbortSignal; request?: ModelRequest }): Promise<Answer>;
  /** The error of a call that must fail. */
  failure(): Promise<ProviderError>;
}

/** A real client on a loopback server. Given a list of replies, the server repeats the last. */
export async function rig(replies: Handler | Reply[], settings: Partial<Endpoint> = {}): Promise<Rig> {
  const server = await startEndpoint(
    Array.isArray(replies) ? ({ index }) => replies[index] ?? replies.at(-1) ?? ok : replies,
  );
  const warnings: string[] = [];
  const client = createClient(
    {
      ...DEFAULT_SETTINGS,
      baseUrl: server.url,
      kind: 'openai',
      id: 'tiny',
      apiKey: KEY,
      apiKeyEnv: 'TEST_KEY',
      price: null,
      retries: 2,
      retryDelayMs: 0,
      ...settings,
    },
    (message) => warnings.push(message),
  );
  onTestFinished(async () => {
    await client.close();
    await server.close();
  });
  const attempts: Attempt[] = [];
  const ask: Rig['ask'] = ({
    signal = new AbortController().signal,
    before = () => {},
    after,
    request = REQUEST,
  } = {}) => {
    const record = (attempt: Attempt): void | Promise<void> => {
      attempts.push(Attempt.strict().parse(JSON.parse(JSON.stringify(attempt))));
      return after?.(attempt);
    };
    return client.model({ before, after: record }, signal)(request);
  };
  const failure = async (): Promise<ProviderError> => {
    const result = await ask().catch((error: unknown) => error);
    if (result instanceof ProviderError) return result;
    throw new Error(`Expected a ProviderError, not ${JSON.stringify(result)}`, { cause: result });
  };
  return { server, client, attempts, warnings, ask, failure };
}
