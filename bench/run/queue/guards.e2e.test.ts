import { describe, expect, it } from 'vitest';
import { Flags } from '../../base/terminal/flags.js';
import { PLANT_ROW, Project } from '../../testing/cli.js';
import { freePort, hasValkey, PASSWORD, startValkey } from '../../testing/valkey.js';
import { resolveModel } from '../config/model.js';
import { Config } from '../config/schema.js';
import { addressOf } from './address.js';
import { allowedEndpoints, withOwnKey } from './allowed-endpoints.js';
import { readMarker } from './marker.js';
import type { Charge } from './messages.js';
import { PlanHeader } from './messages.js';
import { codeWarning, headerOf, mismatch } from './plan.js';
import { Server } from './server.js';
import { Store } from './store.js';

function connect(queue: string): Promise<Server> {
  const address = addressOf(new Flags({ queue }));
  if (!address) throw new Error('The URL is refused.');
  return Server.connect(address);
}

describe('the command line', () => {
  it('loads BullMQ only for --queue, and names a server that is not there without its password', async () => {
    using project = new Project();
    const listed = "process.on('exit', () => console.log(Object.keys(require.cache).join()))";
    const env = { NODE_OPTIONS: `--require ./${project.write('loaded.cjs', listed)}` };
    const run = ['run', '--models', 'oracle', '--scenarios', project.write('row.yaml', PLANT_ROW)];
    const local = await project.bench([...run, '--trials', '1'], { env });
    expect(local.code).toBe(0);
    expect(local.stdout).not.toMatch(/node_modules.(bullmq|ioredis)/);

    const server = `127.0.0.1:${await freePort()}`;
    const queued = await project.bench([...run, '--queue', `redis://:${PASSWORD}@${server}`], { env });
    expect(queued.stdout).toMatch(/node_modules.bullmq/);
    expect(queued.code).toBe(2);
    expect(queued.stderr).toContain(`Cannot use the queue at redis://${server}: connect ECONNREFUSED`);
    expect(queued.stderr).not.toContain(PASSWORD);
  });

  it('refuses --agent, the flags of a worker and a bad URL, and repeats no password', async () => {
    using project = new Project();
    const { code, stderr } = await project.bench([
      ...[
        'run',
        `redis://:${PASSWORD}@127.0.0.1`,
        '--agent',
        'echo',
        '--backend',
        'game',
        '--instances',
        '2',
      ],
      ...['--queue', `http://:${PASSWORD}@127.0.0.1`, '--scenarios', project.write('row.yaml', PLANT_ROW)],
    ]);
    expect(code).toBe(2);
    expect(stderr).toContain('--agent cannot be used with --queue');
    expect(stderr).toContain('--instances cannot be given with --queue');
    expect(stderr).toContain('--queue takes a URL');
    expect(stderr).toContain('"redis://127.0.0.1" is not expected');
    expect(stderr).not.toContain(PASSWORD);
  });
});

it('refuses the queue.json of a newer release by name', () => {
  using project = new Project();
  project.write('queue.json', '{"formatVersion":2}');
  expect(() => readMarker(project.dir)).toThrow('format version 2');
});

describe('a worker', () => {
  it('chooses the key for an endpoint itself, whatever variable a run names', () => {
    const config = Config.parse({
      endpoints: { own: { baseUrl: 'http://127.0.0.1:1/v1/', apiKeyEnv: 'OWN' } },
    });
    const allowed = allowedEndpoints({ config });
    const keyFor = (baseUrl?: string) => {
      const asked = resolveModel('m', { config: Config.parse({}), baseUrl });
      return withOwnKey({ ...asked, apiKeyEnv: 'ANOTHER' }, allowed).apiKeyEnv;
    };
    expect(keyFor('http://127.0.0.1:1/v1')).toBe('OWN');
    expect(keyFor()).toBe('OPENROUTER_API_KEY');
    expect(() => keyFor('http://127.0.0.1:1/v2')).toThrow("not one of this worker's endpoints");
  });

  it('leaves alone a run with another backend, other versions or other prompts, and warns of other code', () => {
    const own = { ...headerOf('sim'), versions: { world: 3, scorer: 3 } };
    expect([mismatch(own, own), codeWarning(own, own)]).toEqual([undefined, undefined]);
    expect(mismatch(own, { ...own, backend: 'game' })).toBe("Its backend is sim, and the run's is game.");

    const rebuilt = { ...own, fingerprints: { ...own.fingerprints, rules: 'r', scorer: 's', code: 'c' } };
    expect(mismatch(own, rebuilt)).toBeUndefined();
    expect(codeWarning(own, rebuilt)).toContain("is not the coordinator's");
    const reworded = { ...own, fingerprints: { ...own.fingerprints, prompts: 'p' } };
    expect(mismatch(own, reworded)).toContain("Its prompts are not the run's");

    const first = PlanHeader.parse({ ...own, release: '0.1.0', versions: undefined });
    expect(mismatch(own, first)).toMatch(/and the run has world 1 and scorer 1\..* release 0\.1\.0\.$/);
    const onGame = { ...own, backend: 'game' };
    expect(mismatch(onGame, { ...onGame, versions: { world: 4, scorer: 3 } })).toBeUndefined();
  });
});

describe.skipIf(!hasValkey)('the server', () => {
  it('stores a batch once, and nothing from a worker whose assignment was taken back', async () => {
    await using valkey = await startValkey();
    await expect(connect(valkey.url.replace(PASSWORD, 'wrong'))).rejects.toThrow(
      /WRONGPASS.*Give its password/,
    );
    const server = await connect(valkey.url);
    try {
      const store = new Store(server, 'run');
      const charge = { model: 'm', costUsd: 1, accepted: true, usage: null };
      await store.openAssignment('a', { model: 'm', scenario: 's', trial: 1, base: 0 });
      expect([await store.claim('a'), await store.claim('a')]).toEqual([true, false]);
      for (const _ of ['sent', 'sent again'])
        expect(await store.append('a', 0, ['one'], [charge])).toBe(true);
      expect(await store.append('a', 2, ['after a gap'], [charge])).toBe(false);
      await store.close('a');
      expect(await store.append('a', 1, ['late'], [charge])).toBe(false);
      expect(await store.events('a')).toEqual(['one']);
      const charges: Charge[] = [];
      await Promise.all([1, 2].map(() => store.readCharges((one) => charges.push(one))));
      expect(charges).toEqual([charge]);
    } finally {
      server.close();
    }
  });

  it('ends the lease of a run that has gone back to a snapshot', async () => {
    await using valkey = await startValkey();
    const server = await connect(valkey.url);
    try {
      const store = new Store(server, 'run');
      await valkey.redis.set('bench:run:plan', '{}');
      expect(await store.renewLease()).toBe(true);
      const keys = await valkey.redis.keys('bench:run:*');
      const snapshot = await valkey.redis.mget(keys);
      expect(await store.renewLease()).toBe(true);
      await valkey.redis.mset(keys.flatMap((key, index) => [key, snapshot[index] ?? '']));
      expect(await store.renewLease()).toBe(false);
    } finally {
      server.close();
    }
  });
});
