import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { startEndpoint, toolCallReply } from '../../../harness/model/testing/endpoint.js';
import { packagePath } from '../../base/paths.js';
import { PLANT_ROW, ROW } from '../../testing/cli.js';
import { hasDotnet } from '../../testing/test-host.js';
import { GAME, Machine, UNIX } from './testing/support.js';

const PLANT = toolCallReply('plant', { item: 'Parsnip Seeds', tiles: ROW }, { cost: 0.001 });
const ORACLE = ['--models', 'oracle', '--trials'];

function outcomes(machine: Machine): string[] {
  return machine.episodes('run').map(({ outcome }) => outcome);
}

describe.skipIf(!hasDotnet)('bench run --backend game, on the test host', () => {
  it('completes on two instances though one exits and one hangs, and is labelled test-host', async () => {
    using machine = await new Machine().withTestHost();
    const trouble = {
      TEST_HOST_MARKERS: machine.path('markers'),
      TEST_HOST_EXIT_AT: '2',
      TEST_HOST_HANG_AT: '5',
    };
    const { code, stdout, stderr } = await machine.run(
      [...ORACLE, '4', '--instances', '2', '--game-timeout', '5'],
      trouble,
    );
    expect(code, stderr).toBe(0);
    expect(outcomes(machine)).toEqual(Array(4).fill('verified'));

    const events = machine.traces('run').flat();
    const broken = events.flatMap((event) => (event.type === 'end' && event.unscored?.detail) || []).sort();
    expect(broken).toEqual([
      expect.stringMatching(/exited with code 70\. Logs: game-logs\/game-\w+$/),
      expect.stringMatching(/did not answer advance .* Logs: game-logs\/game-\w+$/),
    ]);
    const labelled = [
      JSON.parse(machine.read('run', 'run.json')),
      machine.summary('run'),
      ...machine.episodes('run'),
      ...events.filter(({ type }) => type === 'take'),
    ];
    expect(new Set(labelled.map(({ backend }) => backend))).toEqual(new Set(['test-host']));
    expect(stdout).toContain('test-host (a stand-in for the game, not the game)');
    machine.expectNothingLeft();
  });

  it.runIf(UNIX)(
    'gives each instance its own folders and no key, and survives one being killed',
    async () => {
      using machine = await new Machine().withTestHost();
      machine.write(`${GAME}/smapi-internal/StardewModdingAPI.crash.marker`, '');
      await using endpoint = await startEndpoint(({ index }) => {
        if (index === 0) process.kill(Math.min(...machine.pids()), 'SIGKILL');
        return PLANT;
      });
      machine.write('bench.config.yaml', {
        endpoints: { mine: { baseUrl: endpoint.url, apiKeyEnv: 'ODD_NAME' } },
        models: { m: { endpoint: 'mine' } },
      });
      const keys = { ODD_NAME: 'hidden-one', OPENROUTER_API_KEY: 'hidden-two' };
      const { code, stderr } = await machine.run(
        ['--models', 'm', '--trials', '4', '--instances', '2'],
        keys,
      );
      expect(code, stderr).toBe(0);
      expect(outcomes(machine)).toEqual(Array(4).fill('verified'));
      expect(JSON.stringify(machine.traces('run'))).toContain('was ended by SIGKILL');

      const environments = machine.pids().map((pid) => machine.environmentOf(pid));
      expect(environments.length).toBeGreaterThanOrEqual(2);
      expect(JSON.stringify(environments)).not.toContain('hidden-');
      expect(environments[0]?.STARDEW_BENCH_SPEED).toBe('100');
      for (const name of ['STARDEW_BENCH_PIPE', 'STARDEW_BENCH_SAVES', 'SMAPI_MODS_PATH', 'XDG_CONFIG_HOME'])
        expect(new Set(environments.map((env) => env[name])).size).toBe(environments.length);
      const files = machine.read(GAME, 'starts', `${machine.pids()[0]}.files`);
      expect(files).toContain('SMAPI-config.json');
      expect(files).not.toContain('crash.marker');
      machine.expectNothingLeft();
    },
  );

  it('leaves an episode unscored after three crashes, keeps the logs, and resumes it', async () => {
    using machine = await new Machine().withTestHost();
    expect((await machine.run([...ORACLE, '1'], { TEST_HOST_EXIT_AT: '1' })).code).toBe(3);
    const [episode] = machine.episodes('run');
    expect(episode).toMatchObject({ outcome: 'unscored', cause: 'game' });
    const logs = episode?.detail?.split('Logs: ')[1] ?? '';
    expect(machine.read('run', logs, 'output.txt')).toContain('It is not the game.');
    if (UNIX) expect(machine.read('run', logs, 'SMAPI-latest.txt')).toMatch(/^log of \d+/);
    expect(readdirSync(machine.path('run', 'game-logs'))).toHaveLength(3);

    const manifest = machine.read('run', 'run.json');
    expect(manifest).not.toContain('bench test-');
    machine.write('run/run.json', manifest.replace('"test-host"', '"game"'));
    const refused = await machine.command(['run', '--resume', 'run']);
    expect(refused).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('played on game, but the backend now is test-host'),
    });

    machine.write('run/run.json', manifest);
    expect((await machine.command(['run', '--resume', 'run', '--instances', '2'])).code).toBe(0);
    expect(outcomes(machine)).toEqual(['verified']);
    expect(JSON.parse(machine.read('run', 'run.json')).settings.game).toEqual({
      path: `../${GAME}`,
      instances: 2,
      speed: 100,
      timeoutSeconds: 60,
    });
    machine.expectNothingLeft();
  });

  it("plays a private copy of a save, and touches neither the player's saves nor their mods", async () => {
    using machine = await new Machine().withTestHost();
    const packed = gzipSync(readFileSync(packagePath('fixtures', 'saves', 'desktop-1.6.xml')));
    const save = machine.write('home/.config/StardewValley/Saves/Mine_1/Mine_1', packed);
    const { money } = JSON.parse((await machine.command(['save', save, '--json'])).stdout);
    expect(money).not.toBe(500);
    const success = `daysPlayed > start.daysPlayed and money == ${money}`;
    machine.write('night.yaml', { objective: 'Sleep.', save, success, solution: [{ do: 'sleep' }] });
    const listing = (): unknown => readdirSync(machine.path('home'), { recursive: true });
    const before = listing();

    const args = ['run', '--backend', 'game', '--out', 'run', '--scenarios', 'night.yaml', ...ORACLE, '2'];
    const { code, stderr } = await machine.command(args, { GAME_PATH: machine.path(GAME) });
    expect(code, stderr).toBe(0);
    expect(outcomes(machine)).toEqual(['verified', 'verified']);
    expect(readFileSync(machine.path(save))).toEqual(packed);
    expect(listing()).toEqual(before);
    expect(existsSync(machine.path(GAME, 'Mods'))).toBe(false);
    expect(machine.read('run', 'run.json')).not.toContain(GAME);
  });

  it('lends one instance to two models in turn', async () => {
    using machine = await new Machine().withTestHost();
    await using endpoint = await startEndpoint(() => PLANT);
    expect((await machine.run(['--models', 'a,b', '--base-url', endpoint.url, '--trials', '3'])).code).toBe(
      0,
    );
    expect(endpoint.requests.map(({ body }) => body.model).join('')).toMatch(/^(ab|ba){3}$/);
  });

  it.each([
    ['another saves folder', { TEST_HOST_SAVES: 'elsewhere' }, {}, "player's own saves would be at risk"],
    ['another protocol version', { TEST_HOST_VERSION: '99' }, {}, 'protocol version 99'],
    [
      'soil on a wall',
      {},
      { setup: { soil: [{ from: [0, 0] }] } },
      /row\.yaml:\d+.*test-host backend refuses trial 1/,
    ],
    ['a goal that is already met', {}, { success: 'money == 500' }, 'already true at the start of trial 1'],
  ])('refuses %s at once, before any model is called', async (_name, env, change, message) => {
    using machine = await new Machine().withTestHost();
    await using endpoint = await startEndpoint(() => PLANT);
    machine.write('row.yaml', { ...PLANT_ROW, ...change });
    const { code, stderr } = await machine.run(['--models', 'm', '--base-url', endpoint.url], env);
    expect(stderr).toMatch(message);
    expect([code, endpoint.requests.length]).toEqual([2, 0]);
    if (UNIX) expect(machine.pids()).toHaveLength(1);
    machine.expectNothingLeft();
  });

  it.runIf(UNIX)('stops the run, with the cause, when a replacement cannot start', async () => {
    using machine = await new Machine().withTestHost(
      'mkdir once 2>/dev/null || { echo Out of memory; exit 9; }',
    );
    const { code, stderr } = await machine.run([...ORACLE, '20'], { TEST_HOST_EXIT_AT: '1' });
    expect(stderr).toMatch(/The game cannot start\..*exited with code 9\.\nOut of memory/);
    expect([code, machine.pids().length]).toEqual([3, 3]);
    expect(outcomes(machine)).toEqual(['unscored']);
    machine.expectNothingLeft();
  });
});
