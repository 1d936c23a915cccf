import { appendFileSync, cpSync, existsSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { errorReply, rawReply, startEndpoint } from '../../../harness/model/testing/endpoint.js';
import { hasDotnet } from '../../testing/test-host.js';
import { PROBES } from '../../world/conformance/probes/all.js';
import { executableName } from '../../world/game/dotnet.js';
import { GAME, Machine, PATIENTLY, UNIX } from '../../world/game/testing/support.js';
import type { Check } from './check.js';
import { anonymous, type Report } from './report.js';

const CONFORM = ['doctor', '--backend', 'game', '--game-path', GAME, '--game-speed', '200'];

async function doctor(
  machine: Machine,
  args: string[],
  env = {},
): Promise<{ code: number | null; checks: Record<string, Check> }> {
  const { code, stdout } = await machine.command(['doctor', '--json', ...args], env);
  const checks: Check[] = JSON.parse(stdout).checks;
  return { code, checks: Object.fromEntries(checks.map((check) => [check.name, check])) };
}

/** A game folder whose libraries hold nothing but a version, stored as .NET stores one. */
function installGame(machine: Machine, game: string, smapi: string): void {
  const library = (version: string): string =>
    `MZ 9.9.9\0\0${String.fromCharCode(1, 0, version.length)}${version}\0\0`;
  machine.write(`${GAME}/Stardew Valley.dll`, library(game));
  machine.write(`${GAME}/StardewModdingAPI.dll`, library(smapi));
  machine.write(`${GAME}/${executableName('StardewModdingAPI')}`, '');
}

describe('bench doctor', () => {
  it('fails for what the game lacks only when the game is asked for, and says how to mend it', async () => {
    using machine = new Machine();
    installGame(machine, '1.6.15.24356', '4.1.10+abc');
    for (const [backend, status, exit] of [
      ['sim', 'missing', 0],
      ['game', 'failed', 1],
    ] as const) {
      const { code, checks } = await doctor(machine, ['--backend', backend, '--game-path', GAME]);
      expect(code).toBe(exit);
      expect(checks).toMatchObject({
        Node: { status: 'ok' },
        game: { status: 'ok', detail: expect.stringContaining('1.6.15 in') },
        SMAPI: {
          status,
          detail: expect.stringMatching(/^4\.1\.10 .* older than 4\.4\.0/),
          fix: expect.stringContaining('smapi.io'),
        },
        mod: { status, fix: expect.stringContaining('bench mod install') },
      });
    }
    expect(await machine.run(['--models', 'oracle'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('bench mod install'),
    });
    expect(await doctor(machine, ['--game-path', 'typo'])).toMatchObject({
      code: 1,
      checks: { game: { status: 'failed' } },
    });
  });

  it('contacts an endpoint only if it has its key, sends each key to its own, and prints none', async () => {
    using machine = new Machine();
    await using server = await startEndpoint(({ headers }) =>
      headers.authorization === 'Bearer wrong-secret'
        ? errorReply(401, 'wrong-secret')
        : rawReply({ data: [] }),
    );
    const at = (name: string, apiKeyEnv?: string): object => ({
      [name]: { baseUrl: `${server.url}/${name}`, apiKeyEnv },
    });
    machine.write('bench.config.yaml', {
      endpoints: { ...at('openrouter', 'UNSET'), ...at('good', 'GOOD'), ...at('bad', 'BAD'), ...at('open') },
    });
    const { code, checks } = await doctor(machine, ['--base-url', server.url], {
      GOOD: 'right-secret',
      BAD: 'wrong-secret',
    });
    expect(code).toBe(1);
    expect(checks).toMatchObject({
      'key UNSET': { status: 'missing' },
      'endpoint good': { status: 'ok' },
      'endpoint open': { status: 'ok' },
      'endpoint --base-url': { status: 'ok' },
      'endpoint bad': { status: 'failed', fix: 'Set BAD to a key that it accepts.' },
    });
    expect(JSON.stringify(checks)).not.toContain('-secret');
    expect(
      Object.fromEntries(server.requests.map(({ path, headers }) => [path, headers.authorization ?? null])),
    ).toEqual({
      '/v1/models': null,
      '/v1/open/models': null,
      '/v1/good/models': 'Bearer right-secret',
      '/v1/bad/models': 'Bearer wrong-secret',
    });
    await server.close();
    expect((await doctor(machine, [])).checks['endpoint open']?.detail).toContain('does not answer');
  });

  it.each([
    [['--quick'], '--quick needs --backend game.'],
    [['--backend', 'game', '--quick', '--probes', 'till'], '--quick and --probes both choose the probes.'],
  ])('refuses %j', async (args, why) => {
    using machine = new Machine();
    expect(await machine.command(['doctor', ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(why),
    });
  });

  it('takes personal paths out of a report', () => {
    using machine = new Machine();
    const report = { probes: [{ other: `error: ${machine.path(GAME)}/x and ${machine.dir}` }] };
    expect(anonymous(report, machine.path(GAME)).probes[0]?.other).toMatch(/^error: <game>\/x and <temp>/);
  });
});

describe.skipIf(!hasDotnet)('bench doctor --backend game, on the test host', () => {
  it('exits 0 where the backends agree', async () => {
    using machine = await new Machine().withTestHost();
    const { code, stdout } = await machine.command([...CONFORM, '--probes', 'till,sleep,choose']);
    expect(stdout).toContain('test-host (a stand-in for the game, not the game)');
    expect(stdout).toContain('3 of 3 probes agree.');
    expect(code).toBe(0);
    machine.expectNothingLeft();
  });

  it('exits 1 where they differ, with both values, and goes on after a crash', async () => {
    using machine = await new Machine().withTestHost();
    const trouble = { TEST_HOST_MARKERS: machine.path('markers'), TEST_HOST_EXIT_AT: '1' };
    const { code, stdout } = await machine.command(
      [...CONFORM, '--probes', 'walk,till,late-nights', '--json'],
      trouble,
    );
    const report: Report = JSON.parse(stdout);
    expect(report).toMatchObject({
      ok: false,
      backend: 'test-host',
      versions: { node: process.versions.node },
    });
    expect(report.probes.map(({ differences }) => differences[0])).toMatchObject([
      { what: 'walk', sim: 'done', other: expect.stringContaining('exited with code 70') },
      undefined,
      // The test host takes nothing for a late night.
      { what: 'farmer.stamina', after: 'sleep', sim: 249.75, other: 270 },
    ]);
    expect(stdout).not.toContain('bench test-');
    expect(code).toBe(1);
    machine.expectNothingLeft();
  });

  it('reports an expected difference without failing, unless its probe could not be played', async () => {
    using machine = await new Machine().withTestHost();
    const { code, stdout } = await machine.command([...CONFORM, '--probes', 'till,schedules']);
    expect(stdout).toMatch(/schedules differs .*\n {2}This is expected\./);
    expect(stdout).toContain('1 of 2 probes agree. Differences are expected in 1 of the rest.');
    expect(code).toBe(0);
    // The test host has too few buildings for one, and too few maps for the other.
    const broken = await machine.command([...CONFORM, '--probes', 'animal houses,valley-ground']);
    expect([broken.code, broken.stdout.includes('expected')]).toEqual([1, false]);
  });

  it('plays every quick probe, and lists the rules that only a long one tests', async () => {
    using machine = await new Machine().withTestHost();
    const { code, stdout } = await machine.command([...CONFORM, '--quick', '--json']);
    const { probes, unplayed, unprobed }: Report = JSON.parse(stdout);
    expect(probes.map(({ probe }) => probe)).toEqual(
      PROBES.filter(({ long }) => !long).map(({ name }) => name),
    );
    expect([code, unplayed, unprobed.coalChance, unprobed.saplings]).toEqual([
      1,
      [],
      'Not played: coal.',
      undefined,
    ]);
    // The test host lacks most rules, but no probe may break the core: that would restart it, and keep its logs.
    expect(stdout).not.toContain('Logs:');
  });

  it.runIf(UNIX)('ends in order when it is interrupted while the game starts', async () => {
    using machine = new Machine().withScript('exec sleep 600');
    const { child, finished } = machine.start(CONFORM, { env: machine.env });
    await expect.poll(() => machine.pids(), PATIENTLY).toHaveLength(1);
    child.kill('SIGTERM');
    expect(await finished).toMatchObject({ code: 3, stderr: expect.stringContaining('Interrupted.') });
    machine.expectNothingLeft();
  });

  it.runIf(UNIX)('keeps what it has played when it is interrupted', async () => {
    using machine = await new Machine().withTestHost();
    const env = { ...machine.env, TEST_HOST_HANG_AT: '2' };
    const { child, finished } = machine.start([...CONFORM, '--probes', 'walk,till,sleep'], { env });
    child.stderr?.on('data', (text) => text.includes('1/3') && child.kill('SIGINT'));
    const { code, stdout } = await finished;
    expect(stdout).toContain('To play the rest: --probes "till,sleep"');
    expect(stdout).toContain('1 of 1 probe agree');
    expect(code).toBe(3);
    machine.expectNothingLeft();
  });
});

const { GAME_PATH = '' } = process.env;
if (!GAME_PATH) process.stderr.write('Skipping the test of `bench mod install`: GAME_PATH is not set.\n');

describe.runIf(hasDotnet && GAME_PATH && UNIX)('bench mod install', () => {
  it('builds for the pool, writes to Mods only when asked, and notices a stale build', async () => {
    using machine = await new Machine().withTestHost();
    const filter = (file: string): boolean => file === GAME_PATH || /\.dll$|smapi-internal$/.test(file);
    cpSync(GAME_PATH, machine.path(GAME), { recursive: true, filter });
    const install = async (...args: string[]): Promise<unknown> =>
      JSON.parse((await machine.command(['mod', 'install', '--game-path', GAME, '--json', ...args])).stdout);
    expect(await install()).toMatchObject({
      built: true,
      mod: expect.stringContaining(machine.path('home', '.cache')),
    });
    expect(existsSync(machine.path(GAME, 'Mods'))).toBe(false);
    expect((await machine.run(['--models', 'oracle', '--trials', '1'])).code).toBe(0);
    expect(machine.read(GAME, 'starts', `${machine.pids()[0]}.files`)).toContain('StardewBench.Adapter.dll');
    expect((await doctor(machine, ['--game-path', GAME])).checks).toMatchObject({
      SMAPI: { status: 'ok', detail: expect.stringMatching(/^\d+\.\d+\.\d+ /) },
      mod: { status: 'ok' },
    });

    expect(await install('--player-mods')).toMatchObject({ built: false });
    expect(readdirSync(machine.path(GAME, 'Mods', 'StardewBench'))).toContain('manifest.json');
    appendFileSync(machine.path(GAME, 'Stardew Valley.dll'), 'an update');
    expect((await doctor(machine, ['--game-path', GAME])).checks.mod?.detail).toContain('out of date');
  }, 300_000);
});
