import type { Command, CommandResult } from '../../harness/protocol/actions.js';
import { BridgeError, type Result } from '../../harness/protocol/messages.js';
import type { Menu } from '../../harness/protocol/state.js';
import { isSettled, perform } from './actions.js';
import { ticksUntil } from './calendar.js';
import { collapse, mustCollapse } from './night.js';
import { rules } from './rules.js';
import type { Outcome, Script } from './script.js';
import { moveVillagers } from './villagers.js';
import type { Actor, SimWorld } from './world.js';

interface Flight {
  readonly command: Command;
  readonly script: Script;
  readonly began: number;
  /** The tick at which the script goes on, or that it waits for the player's motion. */
  wakes: number | 'motion';
  /** The menu that was open when the script last ran; undefined before it has. */
  menu?: Menu | null;
}

/** Runs commands by jumping from one event to the next, so that a long wait costs what a short one does. */
export class Engine {
  readonly #world: SimWorld;
  readonly #flights = new Map<Actor, Flight>();

  constructor(world: SimWorld) {
    this.#world = world;
  }

  begin(command: Command): void {
    const world = this.#world;
    const actor = world.actors.get(command.player);
    if (!actor) throw new BridgeError('bad_request', `There is no player named ${command.player}.`);
    if (this.#flights.has(actor)) throw new BridgeError('busy', `${command.player} has a command in flight.`);
    const script = perform(world, actor, command.action);
    this.#flights.set(actor, { command, script, began: world.now, wakes: world.now });
  }

  advance(ticks: number): Result<'advance'> {
    const world = this.#world;
    const from = world.now;
    let ended = this.#runDue();
    while (ended.length === 0 && world.now - from < ticks) {
      const passing = Math.min(ticks - (world.now - from), this.#ticksToNextEvent());
      if (this.#clockRuns()) world.clock += passing;
      world.now += passing;
      ended = this.#runDue();
    }
    return { ticks: world.now - from, ended };
  }

  #clockRuns(): boolean {
    const { menu, motion } = this.#world.farmer;
    return !menu && (!motion || motion.kind === 'swing');
  }

  #ticksToNextEvent(): number {
    const { now, clock, actors } = this.#world;
    let next = this.#clockRuns() ? now + ticksUntil(rules().collapse.time) - clock : Number.POSITIVE_INFINITY;
    for (const { motion } of actors.values()) if (motion) next = Math.min(next, motion.ends);
    for (const { wakes, began, command } of this.#flights.values()) {
      next = Math.min(next, began + command.ticks, wakes === 'motion' ? next : wakes);
    }
    return next - now;
  }

  /** Carries out all that falls on this tick, and returns the commands that it ended. */
  #runDue(): CommandResult[] {
    const world = this.#world;
    for (const actor of world.actors.values()) {
      const { motion } = actor;
      if (!motion || motion.ends > world.now) continue;
      actor.motion = null;
      motion.finish();
    }
    const collapsed = mustCollapse(world);
    if (collapsed) collapse(world);
    moveVillagers(world);
    const ended: CommandResult[] = [];
    for (const [actor, flight] of this.#flights) {
      const ticks = world.now - flight.began;
      const outcome = interruption(actor, flight, collapsed) ?? this.#resume(actor, flight);
      if (!outcome && ticks < flight.command.ticks) continue;
      ended.push({ id: flight.command.id, ...(outcome ?? { status: 'timed_out' }), ticks });
      this.#flights.delete(actor);
    }
    return ended;
  }

  #resume(actor: Actor, flight: Flight): Outcome | undefined {
    const world = this.#world;
    if (flight.wakes === 'motion' ? !isSettled(world, actor) : flight.wakes > world.now) return undefined;
    try {
      const step = flight.script.next();
      if (step.done) return step.value;
      flight.wakes = step.value === 'motion' ? step.value : world.now + step.value;
      flight.menu = actor.menu;
      return undefined;
    } catch (error) {
      return { status: 'blocked', reason: 'error', detail: String(error) };
    }
  }
}

function interruption(actor: Actor, { command, menu }: Flight, collapsed: boolean): Outcome | undefined {
  if (command.action.type === 'settle') return undefined;
  if (collapsed) return { status: 'interrupted', reason: 'night' };
  const intruded = menu !== undefined && actor.menu !== null && actor.menu !== menu;
  return intruded ? { status: 'interrupted', reason: 'menu' } : undefined;
}
