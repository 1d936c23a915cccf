import { z } from 'zod';
import { Action } from '../../../harness/contract/protocol/actions.js';
import {
  type Args,
  type Bridge,
  BridgeError,
  OPERATIONS,
  type Operation,
  PROTOCOL_VERSION,
  type Result,
} from '../../../harness/contract/protocol/messages.js';
import { luckOn } from './core/calendar.js';
import { applyEdits, editTypes } from './core/edits.js';
import { Engine } from './core/engine.js';
import { type Clock, LiveRun, REAL_TIME } from './core/live.js';
import { loadWorld } from './core/load.js';
import { Reader } from './core/reader.js';
import type { SaveStart } from './core/start.js';
import type { SimWorld } from './core/world.js';
import { newWorld, RULEBOOK } from './worlds.js';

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

/** Checks a request as a backend across a pipe would, and gives every failure its protocol code. */
function serve<Op extends Operation>(
  operation: Op,
  handle: (args: Args<Op>) => Result<Op> | Promise<Result<Op>>,
): (args: Args<Op>) => Promise<Result<Op>> {
  return async (args) => {
    const parsed = OPERATIONS[operation].args.safeParse(args);
    if (!parsed.success)
      throw new BridgeError('bad_request', `${operation}: ${z.prettifyError(parsed.error)}`);
    try {
      return await handle(parsed.data as Args<Op>);
    } catch (error) {
      throw asBridgeError(error, 'internal');
    }
  };
}

/** The embedded backend. `loadSave` is called with the `save` of each reset that names one. Only a live world reads `clock`. */
export function createSimulator(
  loadSave: (save: string) => Promise<SaveStart>,
  clock: Clock = REAL_TIME,
): Bridge {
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
      );
    try {
      return loadWorld(RULEBOOK, await loadSave(save), seed);
    } catch (error) {
      throw asBridgeError(error, 'bad_save');
    }
  }

  return {
    hello: serve('hello', ({ version }) => {
      if (version !== PROTOCOL_VERSION) {
        throw new BridgeError(
          'version_mismatch',
          `The simulator speaks version ${PROTOCOL_VERSION}, not ${version}.`,
        );
      }
      const actions = Action.options.map(({ shape }) => shape.type.value);
      return { version, backend: 'sim', capabilities: { actions, edits: editTypes(RULEBOOK) } };
    }),
    reset: serve('reset', async (args) => {
      const world = await open(args);
      applyEdits(world, args.edits);
      game?.live?.stop();
      game = { world, engine: new Engine(world), reader: new Reader(world) };
      return {};
    }),
    edit: serve('edit', ({ edits }) => {
      applyEdits(current().world, edits);
      return {};
    }),
    read: serve('read', ({ full }) => (full ? current().reader.everything() : current().reader.changes())),
    peek: serve('peek', () => {
      const { world } = current();
      return { luck: luckOn(world.seed, world.daysPlayed), experience: { ...world.farmer.experience } };
    }),
    begin: serve('begin', (command) => {
      current().engine.begin(command);
      return {};
    }),
    cancel: serve('cancel', ({ player }) => {
      current().engine.cancel(player);
      return {};
    }),
    live: serve('live', ({ live }) => {
      const running = current();
      if (!live) running.live?.stop();
      running.live = live ? (running.live ?? new LiveRun(running.engine, clock)) : undefined;
      return {};
    }),
    attach: serve('attach', () => {
      throw new BridgeError('unsupported', 'The simulator has no running game to attach to.');
    }),
    advance: serve('advance', ({ ticks }) => {
      const { live, engine } = current();
      return live ? live.wait(ticks) : engine.advance(ticks);
    }),
  };
}
