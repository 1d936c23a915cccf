import { z } from 'zod';
import { Action } from '../../../harness/contract/protocol/actions.js';
import {
  type Args,
  type Bridge,
  BridgeError,
  OPERATIONS,
  PROTOCOL_VERSION,
} from '../../../harness/contract/protocol/messages.js';
import { luckOn } from './core/calendar.js';
import { applyEdits, editTypes } from './core/edits.js';
import { Engine } from './core/engine.js';
import { type Clock, LiveRun, REAL_TIME } from './core/live.js';
import { loadWorld } from './core/load.js';
import { Reader } from './core/reader.js';
import { restoreWorld, type SimSnapshot, saveWorld } from './core/snapshot.js';
import type { SaveStart } from './core/start.js';
import type { SimWorld } from './core/world.js';
import { newWorld, RULEBOOK } from './worlds.js';

export type { SimSnapshot };

export interface Simulator extends Bridge {
  /** The world as plain JSON. It throws while a command or a motion is under way, or the world is live. */
  snapshot(): SimSnapshot;
  /**
   * Goes back to a snapshot of a world that was reset with the same arguments as this one. The next read
   * reports only what changes from here on.
   */
  restore(saved: SimSnapshot): void;
}

export function isSimulator(bridge: Bridge): bridge is Simulator {
  return 'snapshot' in bridge;
}

interface Game {
  readonly world: SimWorld;
  readonly engine: Engine;
  readonly reader: Reader;
  live?: LiveRun;
}

function asBridgeError(error: unknown, code: 'bad_save' | 'internal'): BridgeError {
  if (error instanceof BridgeError) return error;
  return new BridgeError(code, error instanceof Error ? error.message : String(error));
}

/** Gives every failure its protocol code. */
function serve<Request, Answer>(
  handle: (args: Request) => Answer | Promise<Answer>,
): (args: Request) => Promise<Answer> {
  return async (args) => {
    try {
      const answer = handle(args);
      return answer instanceof Promise ? await answer : answer;
    } catch (error) {
      throw asBridgeError(error, 'internal');
    }
  };
}

/**
 * Edits carry what a scenario file says, so they are checked as the mod would check them. The other requests
 * are made by this process from arguments that it has already checked.
 */
function checked<Op extends 'reset' | 'edit'>(operation: Op, args: Args<Op>): Args<Op> {
  const parsed = OPERATIONS[operation].args.safeParse(args);
  if (!parsed.success) throw new BridgeError('bad_request', `${operation}: ${z.prettifyError(parsed.error)}`);
  return parsed.data as Args<Op>;
}

function gameIn(world: SimWorld): Game {
  return { world, engine: new Engine(world), reader: new Reader(world) };
}

/** The embedded backend. `loadSave` is called with the `save` of each reset that names one. Only a live world reads `clock`. */
export function createSimulator(
  loadSave: (save: string) => Promise<SaveStart>,
  clock: Clock = REAL_TIME,
): Simulator {
  let game: Game | undefined;

  function current(): Game {
    if (!game) throw new BridgeError('no_world', 'There is no world until a reset succeeds.');
    game.live?.catchUp();
    return game;
  }

  async function open({ save, seed, edits }: Args<'reset'>): Promise<SimWorld> {
    if (save === null)
      return newWorld(
        seed,
        edits.findLast((edit) => edit.type === 'date'),
        edits.find((edit) => edit.type === 'farm')?.farm,
      );
    try {
      return loadWorld(RULEBOOK, await loadSave(save), seed);
    } catch (error) {
      throw asBridgeError(error, 'bad_save');
    }
  }

  return {
    hello: serve(({ version }) => {
      if (version !== PROTOCOL_VERSION) {
        throw new BridgeError(
          'version_mismatch',
          `The simulator speaks version ${PROTOCOL_VERSION}, not ${version}.`,
        );
      }
      const actions = Action.options.map(({ shape }) => shape.type.value);
      return { version, backend: 'sim', capabilities: { actions, edits: editTypes(RULEBOOK) } };
    }),
    reset: serve(async (request) => {
      const args = checked('reset', request);
      const world = await open(args);
      applyEdits(world, args.edits);
      game?.live?.stop();
      game = gameIn(world);
      return {};
    }),
    edit: serve((request) => {
      const { edits } = checked('edit', request);
      applyEdits(current().world, edits);
      return {};
    }),
    read: serve(({ full }) => (full ? current().reader.everything() : current().reader.changes())),
    peek: serve(() => {
      const { world } = current();
      return { luck: luckOn(world.seed, world.daysPlayed), experience: { ...world.farmer.experience } };
    }),
    begin: serve((command) => {
      current().engine.begin(command);
      return {};
    }),
    cancel: serve(({ player }) => {
      current().engine.cancel(player);
      return {};
    }),
    live: serve(({ live }) => {
      const running = current();
      if (!live) running.live?.stop();
      running.live = live ? (running.live ?? new LiveRun(running.engine, clock)) : undefined;
      return {};
    }),
    attach: serve(() => {
      throw new BridgeError('unsupported', 'The simulator has no running game to attach to.');
    }),
    advance: serve(({ ticks }) => {
      const { live, engine } = current();
      return live ? live.wait(ticks) : engine.advance(ticks);
    }),
    snapshot() {
      const { world, engine, live } = current();
      if (live) throw new BridgeError('unsupported', 'A live world cannot be saved.');
      if (!engine.isIdle)
        throw new BridgeError('busy', 'A world cannot be saved while a command is under way.');
      return saveWorld(world);
    },
    restore(saved) {
      const { world, live } = current();
      game = gameIn(restoreWorld(world, saved));
      game.reader.skip();
      live?.stop();
    },
  };
}
