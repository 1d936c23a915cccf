import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hasDotnet, installTestHost, pipeIn, startTestHost } from '../../bench/testing/test-host.js';
import { connectBridge } from '../../harness/contract/protocol/client.js';
import type { Bridge } from '../../harness/contract/protocol/messages.js';

const NEW_FARM = { save: null, seed: 1, edits: [] };
const SAVE =
  '<SaveGame><player><money>1234</money></player><currentSeason>fall</currentSeason><dayOfMonth>9</dayOfMonth><year>2</year></SaveGame>';

async function scratch(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'a game '));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

async function playOneCommand(bridge: Bridge): Promise<unknown> {
  await bridge.reset(NEW_FARM);
  await bridge.begin({ id: 1, player: 'farmer', ticks: 5, action: { type: 'wait', ticks: 1 } });
  return bridge.advance({ ticks: 5 });
}

describe.skipIf(!hasDotnet)('the launch contract', () => {
  it('names both versions, and what to do, when they differ', async () => {
    await using host = await startTestHost({ TEST_HOST_VERSION: '99' });
    await expect(host.connect()).rejects.toMatchObject({
      code: 'version_mismatch',
      message: expect.stringMatching(/version 99, and the client version \d+.*bench mod install/),
    });
  });

  it.each([
    [
      "the game's saves folder is another",
      { TEST_HOST_SAVES: join(tmpdir(), 'own saves') },
      'own saves, not in',
    ],
    ['no private folder is given', { STARDEW_BENCH_SAVES: '', TEST_HOST_SAVES: tmpdir() }, 'is not set'],
  ])('refuses to play when %s', async (_, env, words) => {
    await using host = await startTestHost(env);
    const { bridge } = await host.connect();
    const refusal = { code: 'unsupported', message: expect.stringContaining(words) };
    await expect(bridge.reset(NEW_FARM)).rejects.toMatchObject(refusal);
    await expect(bridge.read({ full: true })).rejects.toMatchObject({ code: 'no_world' });
  });

  it('loads a save from the private folder, and from nowhere else', async () => {
    await using host = await startTestHost();
    const { bridge } = await host.connect();
    for (const [name, text] of Object.entries({ Farm_1: SAVE, Torn_2: SAVE.slice(0, 40) })) {
      await mkdir(join(host.saves, name));
      await writeFile(join(host.saves, name, name), text);
    }
    const outside = join(host.saves, '..', 'outside');
    await writeFile(outside, SAVE);
    for (const save of ['Torn_2', 'Absent_3', '', '..', '../outside', outside]) {
      await expect(bridge.reset({ ...NEW_FARM, save }), save).rejects.toMatchObject({ code: 'bad_save' });
    }
    await bridge.reset({ ...NEW_FARM, save: 'Farm_1' });
    expect(await bridge.read({ full: true })).toMatchObject({
      world: { season: 'fall', day: 9, year: 2 },
      players: { farmer: { money: 1234, free: true } },
    });
  });

  it('ends once its parent has gone, even with its game thread hung', async () => {
    const parent = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
    onTestFinished(() => void parent.kill());
    await using host = await startTestHost({ STARDEW_BENCH_PARENT: `${parent.pid}`, TEST_HOST_HANG_AT: '1' });
    const { bridge } = await host.connect({ replyMs: 2000 });
    const late = { code: 'lost', message: expect.stringContaining('did not answer advance') };
    await expect(playOneCommand(bridge)).rejects.toMatchObject(late);
    expect([host.process.exitCode, host.process.signalCode]).toEqual([null, null]);
    parent.kill();
    await expect(host.ended).resolves.toBeDefined();
  });

  it('is lost when the game exits, which only the first of the hosts that share markers does', async () => {
    const env = { TEST_HOST_EXIT_AT: '1', TEST_HOST_MARKERS: await scratch() };
    await using first = await startTestHost(env);
    await expect(playOneCommand((await first.connect()).bridge)).rejects.toMatchObject({ code: 'lost' });
    await using second = await startTestHost(env);
    expect(await playOneCommand((await second.connect()).bridge)).toMatchObject({
      ended: [{ status: 'done' }],
    });
  });

  it.each([
    [{ STARDEW_BENCH_SPEED: 'fast' }, 'STARDEW_BENCH_SPEED must be a whole number above 0, not "fast"'],
  ])('does not start with %o', async (env, words) => {
    await using host = await startTestHost(env);
    await expect(host.connect()).rejects.toMatchObject({ message: expect.stringContaining(words) });
    expect(host.process.exitCode).toBe(2);
  });

  it("stands in for SMAPI's executable, and still calls itself the test host", async () => {
    const folder = await scratch();
    const { executable, env } = await installTestHost(folder);
    const pipe = pipeIn(folder);
    const child = spawn(executable, ['--mods-path', join(folder, 'Mods')], {
      stdio: 'ignore',
      env: { ...process.env, ...env, COMPlus_EnableDiagnostics: '0', STARDEW_BENCH_PIPE: pipe },
    });
    const ended = once(child, 'close');
    try {
      expect((await connectBridge(pipe)).hello.backend).toBe('test-host');
    } finally {
      child.kill();
      await ended;
    }
  });
});
