import { existsSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { DIRECTIONS } from '../../../harness/contract/protocol/geometry.js';
import type {
  CompanionData,
  InventoryEntry,
  Surroundings,
} from '../../../harness/tools/companions/bridge-data.js';
import { packagePath } from '../../base/paths.js';
import { loadScenario } from '../../tasks/scenario/load.js';
import { resolveTrial } from '../../tasks/scenario/trial.js';
import { PLANT_ROW, Project } from '../../testing/cli.js';
import { SIM } from '../../world/embedded/backend.js';
import { Driver } from '../../world/testing/contract/driver.js';
import { first, monsters } from '../../world/testing/contract/exploring.js';
import { Mcp, ONE, TWO } from '../testing/support.js';

const FACTS = packagePath('..', 'shared', 'facts', 'mcp-tools.json');
const ARGUMENTS = {
  get_state: '',
  spawn: '',
  follow: '',
  stay: '',
  farm: '',
  mine: '',
  fish: '',
  water_all: '',
  harvest_all: '',
  chat: 'message',
  warp: 'location x y',
  set_mode: 'target mode',
  action: 'actionType x? y?',
  get_surroundings: 'companion',
  get_inventory: 'companion',
  get_companion_state: 'companion',
  move_to: 'companion x y',
  warp_companion: 'companion location x y',
  face_direction: 'companion direction',
  use_tool: 'companion tool x y',
  interact: 'companion x y',
  attack: 'companion',
  cast_fishing_rod: 'companion',
  set_auto_combat: 'companion enabled',
  eat_item: 'companion slot?',
};

const project = new Project();
const at = (x: number, y: number) => ({ from: [x, y], to: [x, y] });
const scenario = project.write('yard.yaml', {
  ...PLANT_ROW,
  setup: {
    ...PLANT_ROW.setup,
    soil: [at(62, 20), { ...at(66, 20), crop: 'Parsnip Seeds', ripe: true }],
    objects: [{ ...at(64, 21), item: 'Leek' }],
  },
});
const mcp = new Mcp();
const companion = ONE;
beforeAll(() => mcp.open(project, ['--scenario', scenario]));
afterAll(async () => {
  await mcp.client.close();
  project[Symbol.dispose]();
});

const read = async <T>(tool: string): Promise<T> => JSON.parse(await mcp.ok(tool, { companion }));
const self = () => read<CompanionData>('get_companion_state');
const bag = () => read<InventoryEntry[]>('get_inventory');
const around = async () => (await read<{ surroundings: Surroundings }>('get_surroundings')).surroundings;
const tile = async (x: number, y: number) => (await around()).tiles.find((one) => one.x === x && one.y === y);
const both = async () => (await mcp.state()).companions;

test('it lists the 25 tools under their names and arguments', async () => {
  const listed = (await mcp.client.listTools()).tools.map(
    ({ name, inputSchema: { properties, required } }) => [
      name,
      Object.keys(properties ?? {})
        .map((key) => (required?.includes(key) ? key : `${key}?`))
        .join(' '),
    ],
  );
  expect(listed).toEqual(Object.entries(ARGUMENTS).map(([name, args]) => [`stardew_${name}`, args]));
});

test.skipIf(!existsSync(FACTS))("their schemas are the original server's (needs ../shared)", async () => {
  const listed = (await mcp.client.listTools()).tools.map(({ name, inputSchema }) => ({
    name,
    required: inputSchema.required ?? [],
    properties: inputSchema.properties,
  }));
  expect(listed).toEqual(JSON.parse(readFileSync(FACTS, 'utf8')));
});

test('failures set isError, and spawn brings both', async () => {
  expect(await both()).toEqual([]);
  expect(await mcp.call('follow')).toEqual({ ok: false, text: expect.stringContaining('stardew_spawn') });
  await mcp.ok('spawn');
  expect(await both()).toMatchObject([ONE, TWO].map((name) => ({ name, mode: 'follow' })));
  for (const [tool, args] of [
    ['fly', {}],
    ['move_to', { companion, x: 1.5, y: 2 }],
    ['warp_companion', { companion, location: 'Atlantis', x: 1, y: 1 }],
    ['attack', { companion }],
  ] as const)
    expect((await mcp.call(tool, args)).ok, tool).toBe(false);
});

test('calls sent together all take effect, in order', async () => {
  await Promise.all([
    mcp.ok('stay'),
    mcp.ok('set_mode', { target: ONE, mode: 'player' }),
    mcp.ok('set_auto_combat', { companion: TWO, enabled: true }),
    mcp.ok('warp', { location: 'Farm', x: 63, y: 18 }),
    mcp.ok('move_to', { companion, x: 64, y: 19 }),
  ]);
  expect(await both()).toMatchObject([
    { mode: 'player', autoCombat: false, tile: { x: 64, y: 19 } },
    { mode: 'idle', autoCombat: true, tile: { x: 63, y: 18 } },
  ]);
});

test('the shortcuts change the tiles', async () => {
  expect([await tile(62, 20), await tile(66, 20)]).toMatchObject([{ waterState: 0 }, { cropReady: true }]);
  await mcp.ok('water_all');
  await mcp.ok('harvest_all');
  await mcp.ok('action', { actionType: 'hoe', x: 61, y: 22 });
  const tiles = [await tile(62, 20), await tile(66, 20), await tile(61, 22)];
  expect(tiles).toMatchObject([{ waterState: 1 }, { crop: null }, { terrain: 'hoeDirt' }]);
});

test('a companion tills, picks up, eats and turns', async () => {
  for (const x of [63, 65]) await mcp.ok('use_tool', { companion, tool: 'hoe', x, y: 19 });
  expect(await tile(65, 19)).toMatchObject({ terrain: 'hoeDirt' });
  expect((await self()).stamina).toBeLessThan(100);
  await mcp.ok('interact', { companion, x: 64, y: 21 });
  const leek = first((await bag()).filter(({ name }) => name === 'Leek'));
  await mcp.ok('eat_item', { companion, slot: leek.slot });
  expect(await bag()).not.toContainEqual(leek);
  expect((await self()).stamina).toBe(100);
  for (const direction of [0, 3]) {
    await mcp.ok('face_direction', { companion, direction });
    expect(await self()).toMatchObject({ facing: direction });
  }
  expect((await self()).lastCommandResult).toMatchObject({ success: true, detail: 'facing left.' });
  // The chat is not part of any state.
  expect(await mcp.ok('chat', { message: 'Morning.' })).toContain('took the message');
});

test('a companion wounds a monster', async () => {
  // The same world again shows where a monster starts.
  const { seed, edits } = resolveTrial(await loadScenario(project.path(scenario), 'sim'), 1, 1);
  const prey = await SIM.withWorld({ save: null, seed, edits: [...edits] }, async (bridge) => {
    const twin = new Driver(bridge);
    await twin.reset([...edits, { type: 'floor', floor: 3 }], seed);
    return first(monsters(twin));
  });
  const warp = (x: number, y: number) =>
    mcp.call('warp_companion', { companion, location: prey.location, x, y });
  const health = async () =>
    (await around()).monsters.reduce((lost, one) => lost + one.maxHealth - one.health, 0);
  let target: { x: number; y: number } = prey;
  await vi.waitFor(async () => {
    for (const { x, y } of DIRECTIONS) if ((await warp(target.x + x, target.y + y)).ok) break;
    target = (await around()).monsters[0] ?? prey;
    await mcp.ok('attack', { companion });
  });
  expect((await self()).location).toBe(prey.location);
  expect(await health()).toBeGreaterThan(0);
});

test('a companion lands a catch', async () => {
  await mcp.ok('warp_companion', { companion, location: 'Farm', x: 70, y: 26 });
  const before = await bag();
  await vi.waitFor(() => mcp.ok('cast_fishing_rod', { companion }), 110_000);
  expect((await bag()).length).toBe(before.length + 1);
});

test.each(['farm', 'mine', 'fish', 'follow'])('%s sets both to work, with no further call', async (mode) => {
  await mcp.ok('stay');
  await mcp.ok('warp', { location: 'Farm', x: 70, y: 22 });
  await mcp.ok(mode);
  await vi.waitFor(async () => {
    for (const one of await both()) {
      expect(one.mode).toBe(mode);
      expect(one.tile).not.toEqual({ x: 70, y: 22 });
    }
  }, 30_000);
});

test('each tool has succeeded, and stdout held only protocol', () => {
  expect([...mcp.succeeded].sort()).toEqual(
    Object.keys(ARGUMENTS)
      .map((name) => `stardew_${name}`)
      .sort(),
  );
  expect(mcp.errors).toEqual([]);
});

test('with no flags it plays a new farm, answers what it was sent, and exits when stdin closes', async () => {
  const lines = ['spawn', 'get_state'].map((name, id) =>
    JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params: { name: `stardew_${name}` } }),
  );
  const { code, stdout, stderr } = await project.bench(['mcp'], { input: `nonsense\n${lines.join('\n')}\n` });
  expect([code, stderr]).toEqual([0, expect.stringContaining('the simulator, not the game')]);
  const replies = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(replies.map(({ id }) => id)).toEqual([0, 1]);
  expect(JSON.parse(replies[1].result.content[0].text)).toMatchObject({ day: 1, companions: [{}, {}] });
});
