import type { Action, CommandResult } from '../../../harness/contract/protocol/actions.js';
import type { Edit } from '../../../harness/contract/protocol/edits.js';
import { contains, type Point, samePoint, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import type { GamePort } from '../../../harness/contract/protocol/port.js';
import { GROUND } from '../../../harness/contract/protocol/state.js';
import { foldName } from '../../../harness/contract/text/nearest.js';
import type { InjectedFault } from './schema.js';

/** Changes the world, and records the change as nobody's doing. */
type Inject = (edits: Edit[]) => Promise<void>;

type RouteFault = Extract<InjectedFault, { kind: 'close_route' }>;

/** A fault, and how many commands have matched it so far. */
export interface Armed {
  readonly fault: InjectedFault;
  matched: number;
  /** `daysPlayed` when it first struck. */
  day?: number;
}

/** A faked result answers no command of the bridge's. */
const UNSENT = { id: 0, ticks: 0 };

/** The tiles that a command is about: a walk's path, its target, or else where the farmer stands. */
function targetsOf(action: Action, { farmer }: GameState): Point[] {
  if (action.type === 'walk') return action.path.map(([x, y]) => ({ x, y }));
  return ['x' in action ? action : farmer];
}

/** Debris falls only on bare ground, so that it destroys nothing and buries nobody. */
function isBare(state: GameState, at: Point): boolean {
  const { location } = state.farmer;
  const map = state.maps.get(location);
  const ground = map?.rows[at.y]?.[at.x];
  const people = [...state.players.values(), ...state.villagers.values()];
  const taken = [
    ...people.filter((one) => one.location === location),
    ...(map?.exits ?? []),
    ...(map?.spots ?? []),
  ];
  return (
    (ground === GROUND.diggable || ground === GROUND.firm) &&
    !state.tile(location, at) &&
    !taken.some((one) => samePoint(one, at))
  );
}

/** How many steps of a walk are made before its route closes; -1 if it cannot close. */
function stepsBeforeClosing({ rect }: RouteFault, path: readonly Point[], state: GameState): number {
  const middle = Math.floor(path.length / 2);
  return path.findIndex(
    (at, step) => (rect ? contains(rect, at) : step >= middle && step < path.length - 1) && isBare(state, at),
  );
}

function matches(fault: InjectedFault, action: Action, state: GameState): boolean {
  const { location, bag } = state.farmer;
  if (fault.location !== undefined && fault.location !== location) return false;
  if (action.type !== (fault.kind === 'close_route' ? 'walk' : fault.action)) return false;
  const targets = targetsOf(action, state);
  if (fault.kind === 'close_route') return stepsBeforeClosing(fault, targets, state) >= 0;
  const { rect, spot, item } = fault;
  const spots = state.maps.get(location)?.spots.filter(({ kind }) => kind === spot) ?? [];
  const held = 'slot' in action ? bag[action.slot]?.name : undefined;
  return (
    (!rect || targets.some((at) => contains(rect, at))) &&
    (!spot || targets.some((at) => spots.some((one) => samePoint(one, at)))) &&
    (!item || foldName(held ?? '') === foldName(item))
  );
}

/** The game port with a scenario's faults in it. Reads pass through untouched, and nothing is random. */
export class FaultyPort implements GamePort {
  #armed: Armed[];

  constructor(
    private readonly port: GamePort,
    faults: readonly InjectedFault[],
    private readonly inject: Inject,
  ) {
    this.#armed = faults.map((fault) => ({ fault, matched: 0 }));
  }

  save(): readonly Armed[] {
    return this.#armed;
  }

  restore(armed: readonly Armed[]): void {
    this.#armed = [...armed];
  }

  read(): Promise<GameState> {
    return this.port.read();
  }

  async act(action: Action, ticks: number): Promise<CommandResult> {
    if (this.#armed.length === 0) return this.port.act(action, ticks);
    const state = await this.port.read();
    const fault = this.#strike(action, state);
    switch (fault?.kind) {
      case undefined:
        return this.port.act(action, ticks);
      case 'fail':
        return { ...UNSENT, status: 'blocked', reason: fault.reason, detail: fault.detail };
      case 'noop':
        return { ...UNSENT, status: 'done' };
      case 'close_route':
        return this.#closeRoute(fault, targetsOf(action, state), state, ticks);
      case 'dialogue': {
        const path = action.type === 'walk' ? targetsOf(action, state) : [];
        const { rect, text, choices } = fault;
        const steps = rect ? path.findIndex((at) => contains(rect, at)) : Math.floor(path.length / 2);
        const before = await this.#walk(path.slice(0, steps), ticks);
        if (before.status !== 'done') return before;
        await this.inject([{ type: 'dialogue', text, choices }]);
        return { ...before, status: 'interrupted', reason: 'menu' };
      }
    }
  }

  /** The first fault that strikes this command. */
  #strike(action: Action, state: GameState): InjectedFault | undefined {
    const today = state.world.daysPlayed;
    for (const armed of this.#armed) {
      const { fault } = armed;
      // A menu that is open would be replaced, and blocks a walk before its first step.
      if (state.farmer.menu && (fault.kind === 'dialogue' || fault.kind === 'close_route')) continue;
      if (this.#isPreempted(armed) || !matches(fault, action, state)) continue;
      const strikes = ++armed.matched - fault.skip;
      if (strikes < 1 || strikes > (fault.times ?? strikes)) continue;
      armed.day ??= today;
      if (!fault.until || armed.day === today) return fault;
    }
    return undefined;
  }

  #isPreempted({ fault: { oneOf }, day }: Armed): boolean {
    if (oneOf === undefined || day !== undefined) return false;
    return this.#armed.some((other) => other.fault.oneOf === oneOf && other.day !== undefined);
  }

  async #walk(path: readonly Point[], ticks: number): Promise<CommandResult> {
    if (path.length === 0) return { ...UNSENT, status: 'done' };
    return this.port.act({ type: 'walk', path: path.map(({ x, y }) => [x, y]) }, ticks);
  }

  /** The rest of the walk is still sent, so it is the backend that finds the way blocked. */
  async #closeRoute(
    fault: RouteFault,
    path: Point[],
    state: GameState,
    ticks: number,
  ): Promise<CommandResult> {
    const steps = stepsBeforeClosing(fault, path, state);
    const before = await this.#walk(path.slice(0, steps), ticks);
    if (before.status !== 'done') return before;
    const now = await this.port.read();
    const { location } = now.farmer;
    const tiles = (fault.rect ? tilesOf(fault.rect) : path.slice(steps, steps + 1)).filter((at) =>
      isBare(now, at),
    );
    await this.inject(tiles.map((at) => ({ type: 'thing', location, ...at, kind: fault.debris })));
    const after = await this.#walk(path.slice(steps), Math.max(1, ticks - before.ticks));
    return { ...after, ticks: before.ticks + after.ticks };
  }
}
