import { spawn } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { sum } from '../../../harness/base/collections.js';
import { packagePath } from '../../base/paths.js';
import { Project } from '../../testing/cli.js';
import { hasValkey, PASSWORD } from '../../testing/valkey.js';
import { COST, keyOf, scores, startFleet, until } from './testing/fleet.js';

/** The requests of four episodes. */
const CALLS = 20;

describe.skipIf(!hasValkey)('a run across machines', () => {
  let fleet: Awaited<ReturnType<typeof startFleet>>;
  let first: Awaited<ReturnType<typeof fleet.worker>>;
  const local = (): object[] => scores(fleet.project.episodes('local').filter(({ model }) => model === 'm'));
  const requestsFrom = (index: number) => fleet.endpoint.requests.slice(index);

  beforeAll(async () => {
    fleet = await startFleet();
    const { code, stderr } = await fleet.project.bench(['run', ...fleet.flags('local', 'm,oracle')]);
    expect(code, stderr).toBe(0);
    expect(fleet.project.summary('local').models[0]).toMatchObject({ verified: 4, calls: CALLS });
    first = await fleet.worker('secret-first');
  });
  afterAll(() => fleet[Symbol.asyncDispose]());

  it("brings a worker's pictures into the run's folder", async () => {
    const { project } = fleet;
    const flags = ['--models', 'oracle', '--scenarios', 'row.yaml', '--trials', '1', '--observe', 'image'];
    const { code, stderr } = await fleet.run(...flags, '--out', 'pictured').finished;
    expect(code, stderr).toBe(0);
    const request = project
      .traces('pictured')
      .flat()
      .find((event) => event.type === 'request');
    expect(readdirSync(project.path('pictured', 'pictures'))).toEqual([`${request?.picture}.png`]);
    expect(request).not.toHaveProperty('png');
    await fleet.isClean();
  });

  it("matches a local run when one of two workers is killed, and buys none of that worker's replies again", async () => {
    const { project, hooks, endpoint } = fleet;
    const doomed = await fleet.worker('secret-doomed');
    const from = endpoint.requests.length;
    const ofDoomed = (): number => requestsFrom(from).filter((one) => keyOf(one) === 'secret-doomed').length;
    hooks.before = async (request) => {
      if (keyOf(request) !== 'secret-doomed') return until(() => doomed.child.killed);
      if (ofDoomed() <= 3) return undefined;
      doomed.child.kill('SIGKILL');
      return doomed.finished;
    };
    const { code, stderr } = await fleet.run(...fleet.flags('killed', 'm,oracle')).finished;
    expect(code, stderr).toBe(0);
    expect(stderr).toContain('lost its worker');
    expect(scores(project.episodes('killed'))).toEqual(scores(project.episodes('local')));
    expect(readdirSync(project.path('killed'))).toEqual(readdirSync(project.path('local')));
    const events = project.traces('killed').flat();
    expect(events.some((event) => event.type === 'reply' && event.reused)).toBe(true);
    // The doomed worker had at most two requests in flight.
    expect(requestsFrom(from).length).toBeLessThanOrEqual(CALLS + 2);
    expect(project.summary('killed').models[0].unpricedCalls).toBeGreaterThanOrEqual(1);
    await fleet.isClean();
  });

  it('matches a local run when the coordinator is killed, and collects what was finished meanwhile', async () => {
    const { project, hooks, endpoint, valkey } = fleet;
    const from = endpoint.requests.length;
    const run = fleet.run(...fleet.flags('resumed'), '--concurrency', '2');
    hooks.before = ({ index }) => {
      if (index === from + 3) run.child.kill('SIGKILL');
    };
    await run.finished;
    await until(() => requestsFrom(from).length === CALLS / 2);
    expect(project.episodes('resumed')).toEqual([]);
    expect(project.read('resumed', 'queue.json')).not.toContain(PASSWORD);

    const alone = await project.bench(['run', '--resume', 'resumed']);
    expect(alone.code).toBe(2);
    expect(alone.stderr).toContain(`Resume with --queue ${valkey.shown}`);

    const { code, stderr } = await fleet.run('--resume', 'resumed').finished;
    expect(code, stderr).toBe(0);
    expect(scores(project.episodes('resumed'))).toEqual(local());
    expect(requestsFrom(from)).toHaveLength(CALLS);
    await fleet.isClean();
  });

  it('plays a night', async () => {
    const { project, valkey } = fleet;
    project.write('night.yaml', { nightly: { models: ['oracle'], scenarios: ['row.yaml'], trials: 1 } });
    const from = valkey.commands.length;
    const { code, stderr } = await project.bench([
      'nightly',
      '--config',
      'night.yaml',
      '--queue',
      valkey.url,
    ]);
    expect(code, stderr).toBe(0);
    expect(valkey.commands.slice(from).join()).toContain('"type":"end"');
  });

  it('holds one cap over all workers, passes by a refused key, and shares the server with another run', async () => {
    const { project, hooks, endpoint, valkey } = fleet;
    const others = [await fleet.worker('secret-second'), await fleet.worker('secret-refused')];
    const from = endpoint.requests.length;
    const keys = (): string[] => requestsFrom(from).map(keyOf);
    hooks.before = () => until(() => new Set(keys()).size === 3);
    cpSync(packagePath('fixtures', 'saves', 'desktop-1.6.xml'), project.path('save.xml'));
    const onSave = { objective: 'Sleep.', save: 'save.xml', success: 'daysPlayed > start.daysPlayed' };
    const file = project.write('on-save.yaml', { ...onSave, solution: [{ do: 'sleep' }] });
    const beside = fleet.run('--models', 'oracle', '--scenarios', file, '--trials', '2', '--out', 'beside');
    const flags = fleet.flags('capped').map((flag) => (flag === '4' ? '6' : flag));
    const capped = await fleet.run(...flags, '--concurrency', '6', '--max-cost', '0.1').finished;

    expect(capped.code, capped.stderr).toBe(3);
    expect(capped.stderr).toMatch(/does not play m: .*401/);
    expect(capped.stderr).toContain(`bench run --resume capped --queue ${valkey.shown} --max-cost`);
    const billed = keys().filter((key) => key !== 'secret-refused').length;
    // Two workers with a good key, and two episodes on each.
    expect(billed).toBeGreaterThanOrEqual(10);
    expect(billed).toBeLessThan(10 + 4);
    expect(sum(project.episodes('capped'), (one) => one.costUsd ?? 0)).toBeCloseTo(billed * COST);
    expect((await beside.finished).code).toBe(0);
    expect(project.summary('beside').models[0].verified).toBe(2);

    expect((await fleet.run('--resume', 'capped', '--max-cost', '1').finished).code).toBe(0);
    expect(project.summary('capped').models[0].verified).toBe(6);
    expect(keys().filter((key) => key !== 'secret-refused')).toHaveLength(30);
    for (const { child } of others) child.kill();
    const outputs = await Promise.all(others.map(({ finished }) => finished));
    const written = ['run.json', 'episodes.jsonl'].map((name) => project.read('capped', name));
    const seen = [
      JSON.stringify([outputs, capped, project.traces('capped')]),
      ...written,
      ...valkey.commands,
    ];
    expect(valkey.commands.some((command) => command.includes('Unknown key'))).toBe(true);
    expect(seen.filter((text) => text.includes('secret-') || text.includes(PASSWORD))).toEqual([]);
    await fleet.isClean();
  });

  it('gives nothing to a worker with another world, or with an endpoint that it was not told of', async () => {
    const { project, endpoint, valkey } = fleet;
    first.child.kill();
    await first.finished;
    using changed = new Project();
    for (const name of ['dist', 'fixtures', 'package.json'])
      cpSync(packagePath(name), changed.path(name), { recursive: true });
    symlinkSync(packagePath('node_modules'), changed.path('node_modules'), 'junction');
    appendFileSync(changed.path('dist', 'bench', 'base', 'versions.js'), '\nVERSIONS.world = 99;\n');
    const args = ['worker', '--queue', valkey.url, '--base-url', endpoint.url];
    const other = spawn(process.execPath, [changed.path('dist', 'bench', 'main.js'), ...args], {
      env: { ...process.env, TMPDIR: changed.dir, TEMP: changed.dir },
    });
    let said = '';
    other.stderr.on('data', (text) => {
      said += text;
    });
    try {
      await fleet.worker('secret-untold', []);
      await until(() => said.includes('waits for runs'));
      const from = endpoint.requests.length;
      const { code, stderr } = await fleet.run(...fleet.flags('refused'), '--queue-timeout', '6').finished;
      expect(code, stderr).toBe(3);
      for (const text of [said, stderr])
        expect(text).toMatch(/refused.*It has world 99, and the run has world \d/);
      expect(stderr).toContain(`${endpoint.url} is not one of this worker's endpoints`);
      expect(stderr).toContain('m is stopped: No worker could play it for 6 s.');
      expect(requestsFrom(from)).toEqual([]);
      expect(project.summary('refused').models[0].unplayed).toBe(4);
      expect(existsSync(project.path('refused', 'queue.json'))).toBe(false);
    } finally {
      other.kill('SIGKILL');
    }
  });
});
