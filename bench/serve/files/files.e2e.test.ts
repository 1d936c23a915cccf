import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { Project } from '../../testing/cli.js';
import { Mcp, ONE, TWO } from '../testing/support.js';
import { FileClient } from './client.js';

const [STATE, ACTIONS] = ['bridge_data.json', 'actions.json'];
const soon = <T>(check: () => T): Promise<T> => vi.waitFor(check, { timeout: 60_000, interval: 5 });

function put(project: Project, name: string, content: unknown): void {
  writeFileSync(project.path(`${name}.tmp`), typeof content === 'string' ? content : JSON.stringify(content));
  renameSync(project.path(`${name}.tmp`), project.path(name));
}

describe('bench serve', () => {
  const project = new Project();
  const state = () => JSON.parse(project.read(STATE));
  let server: ReturnType<Project['start']>;
  beforeAll(async () => {
    put(project, ACTIONS, { actionType: 'spawn' });
    server = project.start(['serve', '--files', '.']);
    await soon(state);
  });
  afterAll(async () => {
    server.child.kill();
    await server.finished;
    project[Symbol.dispose]();
  });

  /** As the original server writes them, each as soon as the last is gone. */
  async function send(...actions: unknown[]): Promise<{ success: boolean }[]> {
    const before = state().actionResults.length;
    for (const action of actions) {
      put(project, ACTIONS, action);
      await soon(() => expect(existsSync(project.path(ACTIONS))).toBe(false));
    }
    await soon(() => expect(state().actionResults).toHaveLength(before + actions.length));
    return state().actionResults.slice(before);
  }

  test('keeps a leftover action, and does not run it', () => {
    expect(state()).toMatchObject({ formatVersion: 1, backend: 'sim', companions: [], actionResults: [] });
    expect(project.read('actions.leftover.json')).toContain('spawn');
  });

  test("runs an existing client's actions, in order", async () => {
    const results = await send(
      { actionType: 'spawn' },
      { actionType: 'set_mode', target: ONE, mode: 'player' },
      { actionType: 'hoe', x: 64, y: -5 },
      { actionType: 'warp_to', companion: ONE, location: 'Farm', x: 63, y: 15 },
      `\uFEFF${JSON.stringify({ actionType: 'chat', metadata: { message: 'Hello.' } })}`,
    );
    expect(results.map(({ success }) => success)).toEqual([true, true, false, true, true]);
    expect(state().companions[0]).toMatchObject({ mode: 'player', tile: { x: 63, y: 15 } });
  });

  test('reports malformed actions, and goes on', async () => {
    const fraction = { actionType: 'move_to', companion: ONE, x: 0.5, y: 1 };
    const results = await send({ actionType: 'fly' }, [], '{"actionType":', fraction, { actionType: 'stay' });
    expect(results.map(({ success }) => success)).toEqual([false, false, false, false, true]);
    expect(project.read('actions.rejected.json')).toBe('{"actionType":');
  });

  test('answers bench mcp, which loses no call and knows when the state is stale', async () => {
    const env = { STARDEW_BRIDGE_PATH: project.path(STATE), STARDEW_ACTION_PATH: project.path(ACTIONS) };
    await using mcp = await new Mcp().open(project, [], env);
    const results = await Promise.all([
      mcp.call('set_mode', { target: TWO, mode: 'player' }),
      mcp.call('warp_companion', { companion: TWO, location: 'Atlantis', x: 1, y: 1 }),
      mcp.call('move_to', { companion: TWO, x: 62, y: 15 }),
      mcp.call('get_surroundings', { companion: TWO }),
    ]);
    expect(results).toMatchObject([{ ok: true }, { ok: false }, { ok: true }, { ok: true }]);
    expect((await mcp.state()).companions[1]).toMatchObject({ mode: 'player', tile: { x: 62, y: 15 } });

    server.child.kill();
    await server.finished;
    put(project, STATE, { ...state(), syncedAt: new Date(Date.now() - 60_000) });
    for (const tool of ['get_state', 'follow'])
      expect(await mcp.call(tool)).toEqual({ ok: false, text: expect.stringContaining('stale') });
    expect(existsSync(project.path(ACTIONS))).toBe(false);
  });
});

describe("against the original mod's files", () => {
  /** Publishes, then takes the action and runs it. Like the original, it says success whatever happened. */
  function originalMod(takes = true) {
    const project = new Project();
    const one: Record<string, unknown> = {
      name: ONE,
      mode: 'player',
      location: 'Farm',
      tile: { x: 1, y: 1 },
      surroundings: { tiles: [], monsters: [] },
    };
    const taken: unknown[] = [];
    let beat = Date.now();
    const poll = (): void => {
      beat = Math.max(beat + 1, Date.now());
      put(project, STATE, { location: 'Farm', companions: [one], syncedAt: new Date(beat) });
      if (!takes || !existsSync(project.path(ACTIONS))) return;
      const action = JSON.parse(project.read(ACTIONS));
      rmSync(project.path(ACTIONS));
      taken.push(action);
      const { actionType, x, y } = action;
      if (actionType === 'move_to' && x < 10) one.tile = { x, y };
      if (action.tool === 'hoe') one.surroundings = { tiles: [{ x, y, terrain: 'hoeDirt', waterState: 0 }] };
      one.lastCommandResult = { action: actionType, success: actionType !== 'eat_item', detail: 'No food' };
    };
    poll();
    const timer = setInterval(poll, 20);
    const client = new FileClient(project.path(STATE), project.path(ACTIONS), 300);
    return {
      project,
      taken,
      call: (tool: string, args = {}) => client.call(`stardew_${tool}`, { companion: ONE, ...args }),
      [Symbol.dispose]() {
        clearInterval(timer);
        project[Symbol.dispose]();
      },
    };
  }

  test('only what the state shows is a success', async () => {
    using mod = originalMod();
    const results = await Promise.all([
      mod.call('move_to', { x: 2, y: 2 }),
      mod.call('move_to', { x: 50, y: 2 }),
      mod.call('use_tool', { tool: 'hoe', x: 2, y: 3 }),
      mod.call('use_tool', { tool: 'axe', x: 2, y: 3 }),
      mod.call('warp_companion', { location: 'Atlantis', x: 2, y: 2 }),
      mod.call('attack'),
      mod.call('chat', { message: 'Hello.' }),
      mod.call('eat_item'),
      mod.call('action', { actionType: 'spawn' }),
    ]);
    expect(results.flatMap(({ ok }, place) => (ok ? [place] : []))).toEqual([0, 2]);
    expect(results[7]?.text).toContain('No food');
    expect(mod.taken).toHaveLength(8);
    expect(mod.taken[4]).toMatchObject({ actionType: 'warp_to', companion: ONE, location: 'Atlantis' });
    expect(mod.taken[6]).toMatchObject({ actionType: 'chat', metadata: { message: 'Hello.' } });
  });

  test("an action that is not taken is withdrawn, and another client's is never replaced", async () => {
    using mod = originalMod(false);
    expect(await mod.call('stay')).toEqual({ ok: false, text: expect.stringContaining('withdrawn') });
    expect(existsSync(mod.project.path(ACTIONS))).toBe(false);
    put(mod.project, ACTIONS, 'theirs');
    expect(await mod.call('stay')).toEqual({ ok: false, text: expect.stringContaining('Nothing was sent') });
    expect(mod.project.read(ACTIONS)).toBe('theirs');
  });
});
