import { chmodSync, existsSync } from 'node:fs';
import { delimiter } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Action } from '../../../harness/contract/protocol/actions.js';
import { Edit } from '../../../harness/contract/protocol/edits.js';
import { PROTOCOL_VERSION } from '../../../harness/contract/protocol/messages.js';
import { hang, startEndpoint } from '../../../harness/model/testing/endpoint.js';
import { hasDotnet } from '../../testing/test-host.js';
import { findXvfb } from '../../world/game/display.js';
import { GAME, isAlive, Machine, PATIENTLY, UNIX } from '../../world/game/testing/support.js';

const LINUX = process.platform === 'linux';
const ORACLE = ['--models', 'oracle'];

/** Puts an Xvfb first on PATH that notes its id, and then is the real one if that is installed. */
function withXvfb(machine: Machine): Record<string, string> {
  const real = findXvfb(process.env);
  const script = `#!/bin/sh\necho $$ > xvfb.pid\n${real ? `exec "${real}" "$@"` : 'echo 77; exec sleep 600'}\n`;
  chmodSync(machine.path(machine.write('bin/Xvfb', script)), 0o755);
  return {
    ...machine.env,
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
    PATH: `${machine.path('bin')}${delimiter}${process.env.PATH}`,
  };
}

describe.runIf(UNIX)('no process outlives a run', () => {
  it.each(['SIGINT', 'SIGKILL'] as const)(
    'that gets %s while a game with no mod is starting',
    async (signal) => {
      using machine = new Machine().withScript('exec sleep 600');
      const { child, finished } = machine.start(machine.runArgs(...ORACLE), { env: withXvfb(machine) });
      await expect.poll(() => machine.pids(), PATIENTLY).toHaveLength(1);
      child.kill(signal);
      expect((await finished).code).toBe(signal === 'SIGINT' ? 3 : null);
      await expect.poll(() => machine.leftovers(), PATIENTLY).toEqual([]);
      if (!LINUX) return;
      expect(machine.environmentOf(Number(machine.pids()[0])).DISPLAY).toMatch(/^:\d+$/);
      await expect.poll(() => isAlive(Number(machine.read('xvfb.pid'))), PATIENTLY).toBe(false);
    },
  );

  it.skipIf(!hasDotnet)('that is interrupted while two models think', async () => {
    using machine = await new Machine().withTestHost();
    await using endpoint = await startEndpoint(hang);
    const args = machine.runArgs('--models', 'a,b', '--base-url', endpoint.url, '--instances', '2');
    const { child, finished } = machine.start(args, { env: withXvfb(machine) });
    await expect.poll(() => endpoint.requests, PATIENTLY).toHaveLength(2);
    child.kill('SIGINT');
    child.kill('SIGTERM');
    expect((await finished).code).toBe(3);
    expect(new Set(machine.episodes('run').map(({ cause }) => cause))).toEqual(new Set(['interrupted']));
    machine.expectNothingLeft();
    if (LINUX) expect(isAlive(Number(machine.read('xvfb.pid')))).toBe(false);
  });
});

describe('a game that cannot play', () => {
  it.runIf(UNIX).each([
    ['exits', 'echo Missing library; exit 7', /exited with code 7\.\nMissing library\nLogs: run.game-logs/],
    ['never answers', 'echo Skipped the mod; exec sleep 600', /Nothing answered.*\nSkipped the mod/],
  ])('stops the run with the cause if it %s, and leaves --out usable', async (_name, script, message) => {
    using machine = new Machine().withScript(script);
    const { code, stderr } = await machine.run([...ORACLE, '--game-timeout', '1']);
    expect(stderr).toMatch(message);
    expect([code, machine.pids().length]).toEqual([2, 2]);
    machine.expectNothingLeft();
    expect((await machine.command(['run', ...ORACLE, '--scenarios', 'row.yaml', '--out', 'run'])).code).toBe(
      0,
    );
  });

  it.runIf(UNIX)(
    'is refused by the name of each action and edit that is needed and its handshake lacks',
    async () => {
      using machine = new Machine().withScript(`exec "${process.execPath}" old-mod.cjs`);
      const capabilities = {
        actions: Action.options
          .map(({ shape }) => shape.type.value)
          .filter((type) => type !== 'sleep' && type !== 'say'),
        edits: Edit.options.map(({ shape }) => shape.type.value).filter((type) => type !== 'soil'),
      };
      const hello = { result: { version: PROTOCOL_VERSION, backend: 'test-host', capabilities } };
      machine.write(
        `${GAME}/old-mod.cjs`,
        `require('net').createServer((pipe) => require('readline').createInterface(pipe).on('line', (line) => {
        const { id, op } = JSON.parse(line);
        const reply = op === 'hello' ? ${JSON.stringify(hello)} : { error: { code: 'bad_save', message: 'None.' } };
        pipe.write(JSON.stringify({ id, ...reply }) + '\\n');
      })).listen(process.env.STARDEW_BENCH_PIPE);`,
      );
      const { code, stderr } = await machine.run(ORACLE);
      expect(stderr.match(/lacks the action "\w+"/g)).toEqual(['lacks the action "sleep"']);
      expect(stderr).toMatch(/row\.yaml:\d+:\d+: The test-host backend lacks the edit "soil"/);
      expect([code, existsSync(machine.path('run', 'run.json'))]).toEqual([2, false]);
      machine.expectNothingLeft();
    },
  );

  it('names every wrong flag', async () => {
    using machine = new Machine();
    const onSim = await machine.command(['run', ...ORACLE, '--instances', '2']);
    expect(onSim).toMatchObject({ code: 2, stderr: '--instances needs --backend game.\n' });
    const wrong = await machine.command([
      'run',
      ...ORACLE,
      '--backend',
      'game',
      '--instances',
      '0',
      '--game-speed',
      'fast',
    ]);
    expect(wrong.stderr).toMatch(/--instances takes a whole number.*\n--game-speed takes a whole number/);
    expect((await machine.run(ORACLE)).stderr).toContain('holds neither the game nor SMAPI');
  });
});
