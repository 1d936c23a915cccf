// The simulator stands behind the pipe here, so this tests our side of attaching and not the mod's.
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test, vi } from 'vitest';
import type { Operation } from '../../../harness/contract/protocol/messages.js';
import { Project } from '../../testing/cli.js';
import { createSimulator } from '../../world/sim/simulator.js';
import { Mcp } from '../testing/support.js';

const ATTACH = ['--backend', 'game', '--attach'];

function pipeIn(folder: string): string {
  return process.platform === 'win32' ? `\\\\.\\pipe\\${basename(folder)}` : join(folder, 'pipe');
}

async function ownersGame(project: Project, save: string) {
  const bridge = createSimulator(() => Promise.reject(new Error('No saves.')));
  await bridge.reset({ save: null, seed: 1, edits: [] });
  await bridge.live({ live: true });
  const backups = project.path('.stardew-bench', 'backups');
  const seen: { op: Operation; backedUp: boolean }[] = [];
  const server = createServer((socket) => {
    socket.on('error', () => {});
    createInterface({ input: socket }).on('line', async (line) => {
      const { id, op, args }: { id: number; op: Operation; args: never } = JSON.parse(line);
      seen.push({ op, backedUp: existsSync(backups) && readdirSync(backups).length > 0 });
      const result = op === 'attach' ? { save } : await bridge[op](args);
      socket.write(`${JSON.stringify({ id, result })}\n`);
    });
  });
  const pipe = pipeIn(project.dir);
  await once(server.listen(pipe), 'listening');
  const env = { STARDEW_BENCH_ATTACH: pipe, HOME: project.dir, USERPROFILE: project.dir };
  return { env, seen, [Symbol.dispose]: () => void server.close() };
}

test('the save is backed up before any command, and the game is never reset', async () => {
  using project = new Project();
  project.write(join('Saves', 'Ann_1', 'Ann_1'), 'the save');
  using game = await ownersGame(project, project.path('Saves', 'Ann_1'));
  await using mcp = await new Mcp().open(project, ATTACH, game.env);
  await mcp.ok('spawn');
  expect((await mcp.state()).companions).toHaveLength(2);
  await vi.waitFor(() => expect(mcp.stderr).toContain('backed up in'));
  const copy = /backed up in (.*)/.exec(mcp.stderr)?.[1] ?? '';
  expect(readFileSync(join(copy, 'Ann_1'), 'utf8')).toBe('the save');
  expect(game.seen.filter(({ backedUp }) => !backedUp).map(({ op }) => op)).toEqual(['hello', 'attach']);
  expect(game.seen.map(({ op }) => op)).not.toContain('reset');
});

test('with no backup, nothing is sent', async () => {
  using project = new Project();
  using game = await ownersGame(project, project.path('gone'));
  const { code, stdout, stderr } = await project.bench(['mcp', ...ATTACH], { env: game.env });
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining('cannot be backed up')]);
  expect(game.seen.map(({ op }) => op)).toEqual(['hello', 'attach']);
});

test('with no game it says what to do, and a scored run cannot attach', async () => {
  using project = new Project();
  const absent = await project.bench(['mcp', ...ATTACH], {
    env: { STARDEW_BENCH_ATTACH: pipeIn(project.dir) },
  });
  expect([absent.code, absent.stderr]).toEqual([2, expect.stringContaining('--player-mods')]);
  const scored = await project.bench(['run', '--models', 'idle', '--scenarios', 'plant-row', '--attach']);
  expect([scored.code, scored.stderr]).toEqual([2, expect.stringContaining('--attach')]);
});
