import type { Command, CommandResult } from '../../../../harness/contract/protocol/actions.js';
import { BridgeError, type Result } from '../../../../harness/contract/protocol/messages.js';
import type { Menu } from '../../../../harness/contract/protocol/state.js';
import { isSettled, perform } from './actions.js';
import { ticksUntil } from './calendar.js';
import { collapse, mustCollapse } from './night.js';
import { rules } from './rules.js';
import type { Outcome, Script } from './script.js';
import type { Actor, SimWorld } from './world.js';

interface Flight {
  readonly command: Command;
  readonly script: Script;
  readonly began: number;
  /** The tick at which the script goes on, or what else it waits for. */
  wakes: number | 'motion' | 'event';
  /** The menu that was open when the script last ran; undefined before it has. */
  menu?: Menu | null;
}

/** Runs commands by jumping from one event to the next, so that a long wait costs what a short one does. */
export class Engine {
  readonly #world: SimWorld;
  readonly #flights = new Map<Actor, Flight>();
  /** Commands that have ended, until they are reported. */
  readonly #ended: CommandResult[] = [];

  constructor(world: SimWorld) {
    this.#world = world;
  }

  /** No command is in flight, and none awaits its report. */
  get isIdle(): boolean {
    return this.#flights.size + this.#ended.length === 0;
  }

  begin(command: Command): void {
    if (!(command.ticks >= 1)) throw new BridgeError('bad_request', 'A command needs at least one tick.');
    const world = this.#world;
    const actor = this.#actor(command.player);
    if (this.#flights.has(actor)) throw new BridgeError('busy', `${command.player} has a command in flight.`);
    const script = perform(world, actor, command.action);
    this.#flights.set(actor, { command, script, began: world.now, wakes: world.now });
  }

  cancel(player: string): void {
    this.#end(this.#actor(player), { status: 'interrupted', reason: 'cancelled' });
  }

  /** Runs until a command ends, or for `ticks`. */
  advance(ticks: number): Result<'advance'> {
    const world = this.#world;
    const from = world.now;
    this.#runDue();
    while (this.#ended.length === 0 && world.now - from < ticks) this.#step(from + ticks);
    return { ticks: world.now - from, ended: this.report() };
  }

  /** Runs for `ticks`, whatever ends. */
  play(ticks: number): void {
    const until = this.#world.now + ticks;
    this.#runDue();
    while (this.#world.now < until) this.#step(until);
  }

  /** The commands that have ended since the last report. */
  report(): CommandResult[] {
    return this.#ended.splice(0);
  }

  #actor(player: string): Actor {
    const actor = this.#world.actors.get(player);
    if (!actor) throw new BridgeError('bad_request', `There is no player named ${player}.`);
    return actor;
  }

  #end(actor: Actor, outcome: Outcome): void {
    const flight = this.#flights.get(actor);
    if (!flight) return;
    this.#ended.push({ id: flight.command.id, ...outcome, ticks: this.#world.now - flight.began });
    this.#flights.delete(actor);
  }

  #step(until: number): void {
    const world = this.#world;
    const passing = Math.min(until - world.now, this.#ticksToNextEvent());
    if (this.#clockRuns()) {
      world.clock += passing;
      world.elapsed += passing;
    }
    world.now += passing;
    this.#runDue();
  }

  #clockRuns(): boolean {
    const { menu, motion } = this.#world.farmer;
    return !menu && (!motion || motion.kind === 'swing');
  }

  #ticksToNextEvent(): number {
    const { now, clock, actors, rulebook } = this.#world;
    let next = Number.POSITIVE_INFINITY;
    if (this.#clockRuns()) {
      next = now + ticksUntil(rules().collapse.time) - clock;
      for (const ticksTo of rulebook.all('ticksToEvent')) next = Math.min(next, now + ticksTo(this.#world));
    }
    for (const { motion } of actors.values()) if (motion) next = Math.min(next, motion.ends);
    for (const { wakes, began, command } of this.#flights.values()) {
      next = Math.min(next, began + command.ticks, typeof wakes === 'number' ? wakes : next);
    }
    return next - now;
  }

  /** Carries out all that falls on this tick. Players go in a fixed order, whichever was told first. */
  #runDue(): void {
    const world = this.#world;
    for (const actor of world.actors.values()) this.#finishMotion(actor);
    const collapsed = mustCollapse(world);
    if (collapsed) collapse(world);
    const fallen: Actor[] = [];
    for (const tick of world.rulebook.all('tick')) tick(world, fallen);
    for (const actor of world.actors.values()) {
      const flight = this.#flights.get(actor);
      if (!flight) continue;
      // The farmer's own sleep goes on through the night that it starts.
      const benighted = actor === world.farmer ? collapsed : world.isNight;
      const outcome =
        interruption(actor, flight, benighted, fallen.includes(actor)) ?? this.#resume(actor, flight);
      if (outcome) this.#end(actor, outcome);
      else if (world.now - flight.began >= flight.command.ticks) this.#end(actor, { status: 'timed_out' });
    }
  }

  #finishMotion(actor: Actor): void {
    const { motion } = actor;
    if (!motion || motion.ends > this.#world.now) return;
    actor.motion = null;
    try {
      motion.finish?.();
    } catch (error) {
      // A broken night, or a motion that outlived its command, is no one command's failure.
      if (motion.kind === 'night' || !this.#flights.has(actor)) throw error;
      this.#end(actor, thrown(error));
    }
  }

  #resume(actor: Actor, flight: Flight): Outcome | undefined {
    const world = this.#world;
    const { wakes } = flight;
    if (typeof wakes === 'number' ? wakes > world.now : wakes === 'motion' && !isSettled(world, actor))
      return undefined;
    try {
      const step = flight.script.next();
      if (step.done) return step.value;
      flight.wakes = typeof step.value === 'number' ? world.now + step.value : step.value;
      flight.menu = actor.menu;
      return undefined;
    } catch (error) {
      return thrown(error);
    }
  }
}

function thrown(error: unknown): Outcome {
  return { status: 'blocked', reason: 'error', detail: String(error) };
}

function interruption(
  actor: Actor,
  { command, menu }: Flight,
  benighted: boolean,
  fallen: boolean,
): Outcome | undefined {
  if (command.action.type === 'settle') return undefined;
  if (benighted) return { status: 'interrupted', reason: 'night' };
  if (fallen) return { status: 'interrupted', reason: 'knocked_out' };
  const intruded = menu !== undefined && actor.menu !== null && actor.menu !== menu;
  return intruded ? { status: 'interrupted', reason: 'menu' } : undefined;
}
