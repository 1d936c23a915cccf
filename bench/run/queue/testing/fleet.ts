// A server, an endpoint, and workers that each have a folder and a key of their own.
import { vi } from 'vitest';
import {
  errorReply,
  type Received,
  type Reply,
  startEndpoint,
  toolCallReply,
} from '../../../../harness/model/testing/endpoint.js';
import type { Episode } from '../../../judge/score/episode.js';
import { PLANT_ROW, Project, ROW } from '../../../testing/cli.js';
import { startValkey } from '../../../testing/valkey.js';

export const COST = 0.01;

export function until(condition: () => unknown): Promise<unknown> {
  return vi.waitUntil(condition, { timeout: 90_000, interval: 50 });
}

export function keyOf({ headers }: Received): string {
  return headers.authorization?.replace('Bearer ', '') ?? '';
}

/** What a kill may not change: it adds only the requests that were in flight. */
export function scores(episodes: readonly Episode[]): object[] {
  return episodes.map(({ requests, unpricedCalls, roles, ...rest }) => rest);
}

/** Plants one seed a call, so an episode takes five. It goes by the request alone, as a replay needs. */
function plantNext({ body }: Received): Reply {
  const left = Number(/^Bag.*?Parsnip Seeds x(\d)/m.exec(body.messages.at(-1)?.content ?? '')?.[1]);
  return toolCallReply(
    'plant',
    { item: 'Parsnip Seeds', tiles: [ROW[5 - left]] },
    { cost: COST, input: 2000 },
  );
}

export async function startFleet() {
  const valkey = await startValkey();
  const project = new Project();
  const started: ReturnType<Project['start']>[] = [];
  const folders = [project];
  /** Runs before each reply, and may hold it back. */
  const hooks: { before(request: Received): unknown } = { before: () => {} };
  const endpoint = await startEndpoint(async (request) => {
    if (keyOf(request).includes('refused')) return errorReply(401, `Unknown key ${keyOf(request)}`);
    await hooks.before(request);
    return plantNext(request);
  });
  const start = (folder: Project, args: string[], env = {}) => {
    const process = folder.start(args, { env });
    const seen = { stderr: '' };
    process.child.stderr?.on('data', (text) => {
      seen.stderr += text;
    });
    started.push(process);
    return { ...process, seen };
  };
  const scenario = project.write('row.yaml', PLANT_ROW);
  return {
    valkey,
    project,
    endpoint,
    hooks,
    /** The flags of a run of the model `m`, without the queue. */
    flags: (out: string, models = 'm') => [
      ...['--models', models, '--scenarios', scenario, '--trials', '4'],
      ...['--base-url', endpoint.url, '--out', out],
    ],
    run: (...args: string[]) => start(project, ['run', '--queue', valkey.url, ...args]),
    async worker(key: string, args = ['--base-url', endpoint.url, '--concurrency', '2']) {
      const folder = new Project();
      folders.push(folder);
      const worker = start(folder, ['worker', '--queue', valkey.url, ...args], {
        OPENAI_API_KEY: key,
        TMPDIR: folder.dir,
        TEMP: folder.dir,
      });
      await until(() => worker.seen.stderr.includes('waits for runs'));
      return worker;
    },
    /** Fails unless the server is soon left with nothing but its list of workers. */
    isClean: () => until(async () => (await valkey.redis.keys('*')).every((key) => key === 'bench:workers')),
    async [Symbol.asyncDispose]() {
      for (const { child } of started) child.kill('SIGKILL');
      await Promise.all(started.map(({ finished }) => finished));
      await endpoint.close();
      await valkey[Symbol.asyncDispose]();
      for (const folder of folders) folder[Symbol.dispose]();
    },
  };
}
