import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasDotnet, startTestHost, type TestHost } from '../../bench/testing/test-host.js';
import { Driver } from '../../bench/world/testing/contract/driver.js';
import { connectBridge } from '../../harness/contract/protocol/client.js';

const SAVE = '<SaveGame><player><money>1234</money></player><currentSeason>fall</currentSeason></SaveGame>';
const ONE = 'Companion1';
const UNSUPPORTED = { code: 'unsupported' };
const onUnix = it.skipIf(process.platform === 'win32');

describe.skipIf(!hasDotnet)('a game that its owner started', () => {
  let home: string;
  let save: string;
  beforeAll(async () => {
    home = await mkdtemp(join(tmpdir(), 'a home '));
    save = join(home, 'Farm_1');
    await mkdir(save);
    await writeFile(join(save, 'Farm_1'), SAVE);
  });
  afterAll(() => rm(home, { recursive: true, force: true }));

  function start(env: Record<string, string> = {}): Promise<TestHost> {
    return startTestHost({ STARDEW_BENCH_PIPE: '', TEST_HOST_LOADED: save, ...env });
  }

  async function attach(host: TestHost): Promise<Driver> {
    const game = new Driver((await host.connect()).bridge);
    expect(await game.bridge.attach({})).toEqual({ save });
    await game.read();
    return game;
  }

  it('is never reset or frozen, and leaves the farmer to the person', async () => {
    await using host = await start();
    const { bridge } = await host.connect();
    await expect(bridge.reset({ save: null, seed: 1, edits: [] })).rejects.toMatchObject(UNSUPPORTED);
    await expect(bridge.edit({ edits: [{ type: 'summon' }] })).rejects.toMatchObject({ code: 'no_world' });
    const game = await attach(host);
    expect([game.farmer.money, game.world.season]).toEqual([1234, 'fall']);
    await expect(game.bridge.live({ live: false })).rejects.toMatchObject(UNSUPPORTED);
    await expect(game.begin({ type: 'face', direction: 0 })).rejects.toMatchObject(UNSUPPORTED);
    expect(await game.act({ type: 'say', text: 'Good morning' })).toMatchObject({ status: 'done' });
    await expect.poll(host.log).toContain('Good morning');
  });

  it('runs companions without an advance, and keeps them for the next client', async () => {
    await using host = await start();
    const game = await attach(host);
    await game.act({ type: 'summon' });
    await game.edit({ type: 'place', location: 'Farm', x: 64, y: 19, player: ONE });
    await game.begin({ type: 'walk', path: [[64, 20]] }, 600, ONE);
    await expect.poll(async () => (await game.read()) && game.player(ONE).y, { timeout: 20_000 }).toBe(20);
    await game.finish();
    await game.begin({ type: 'wait', ticks: 50_000 }, 50_000, ONE);

    const next = await attach(host);
    expect(next.player(ONE)).toMatchObject({ location: 'Farm', y: 20 });
    expect(await next.order(ONE, { type: 'wait', ticks: 2 })).toMatchObject({ status: 'done', ticks: 2 });
  });

  it("clicks through none of the person's cutscenes", async () => {
    await using host = await start({ TEST_HOST_CUTSCENE_AT: '1' });
    const game = await attach(host);
    await game.act({ type: 'say', text: 'Look' });
    await game.bridge.advance({ ticks: 1 });
    expect(await game.act({ type: 'settle' }, 90)).toMatchObject({ status: 'timed_out' });
  });

  it('has no world at the title, or once the person has gone back to it', async () => {
    await using title = await start({ TEST_HOST_LOADED: '' });
    await expect((await title.connect()).bridge.attach({})).rejects.toMatchObject({ code: 'no_world' });
    await using host = await start({ TEST_HOST_QUIT_AT: '1' });
    const game = await attach(host);
    await game.begin({ type: 'summon' });
    await expect(
      game.bridge.advance({ ticks: 60 }).then(() => game.bridge.advance({ ticks: 60 })),
    ).rejects.toMatchObject({
      code: 'no_world',
    });
  });

  it("takes over a dead game's pipe, but not a live one's, whose client it leaves connected", async () => {
    await using first = await start();
    const game = await attach(first);
    await using second = await start({ STARDEW_BENCH_ATTACH: first.pipe });
    await second.ended;
    expect(second.log()).toContain('Another game is already listening');
    await expect(game.read()).resolves.toBeDefined();

    first.process.kill('SIGKILL');
    await first.ended;
    await using _third = await start({ STARDEW_BENCH_ATTACH: first.pipe });
    expect(await (await connectBridge(first.pipe)).bridge.attach({})).toEqual({ save });
  });

  onUnix('listens in the home folder unless told otherwise, and never in place of a file', async () => {
    await using _host = await start({ STARDEW_BENCH_ATTACH: '', HOME: home });
    await expect
      .poll(() => existsSync(join(home, '.stardew-bench', 'attach.sock')), { timeout: 30_000 })
      .toBe(true);
    await using misled = await start({ STARDEW_BENCH_ATTACH: join(save, 'Farm_1') });
    await misled.ended;
    expect([misled.process.exitCode, await readFile(join(save, 'Farm_1'), 'utf8')]).toEqual([2, SAVE]);
  });
});
