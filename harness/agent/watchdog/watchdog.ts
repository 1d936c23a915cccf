import type { Predicate } from '../../contract/predicate/predicate.js';
import { samePoint } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { Player, World } from '../../contract/protocol/state.js';
import type { Briefing, Observation } from '../../contract/session/session.js';
import type { Restless, WatchdogRules } from './rules.js';

export interface Alarm {
  readonly action: 'warn' | 'replan';
  /** In a row, without progress. */
  readonly calls: number;
}

// Not debris, since weeds spread by themselves. Clearing it shows in the counters.
const FACETS = ['tilled', 'wet', 'planted', 'ripe', 'dead', 'machine.ready'];
const READS_TIME = /(?<!start\.)\btime\b/i;
const READS_TRADE = /\b(bought|sold)\b/i;

const RESTLESS: Record<Restless, (state: GameState) => unknown> = {
  clock: ({ world }) => [world.daysPlayed, world.time],
  stamina: ({ farmer }) => [farmer.stamina, farmer.health],
  position: ({ farmer }) => [farmer.x, farmer.y],
};

/** Falls with each night on which a crop or a fruit tree grows. */
function growthLeft(state: GameState): number {
  let days = 0;
  for (const location of state.maps.keys()) {
    for (const { crop, thing } of state.notable(location).values())
      days += crop?.daysLeft ?? thing?.fruit?.daysLeft ?? 0;
  }
  return days;
}

/** Whether, at `time`, there was an hour to wait for: one that a goal names, or a shop's opening. */
function hasHourToAwait({ state, start }: Observation, time: number, goals: readonly Predicate[]): boolean {
  const unmet = goals.flatMap((goal) => goal.clauses(state, start)).filter(({ holds }) => !holds);
  if (unmet.some(({ text }) => READS_TIME.test(text))) return true;
  // Some door is shut on every early morning, so it counts only close by, or if a goal leads through it.
  const isWanted = (to: string): boolean =>
    unmet.some(({ text }) => READS_TRADE.test(text) || text.toLowerCase().includes(to.toLowerCase()));
  return [...state.maps].some(([location, { exits }]) =>
    exits.some(
      ({ hours, to }) => hours && time < hours[0] && (location === state.farmer.location || isWanted(to)),
    ),
  );
}

/**
 * Counts calls that lead to no new state. Its idea of progress is its own: the scorer's is never
 * imported, so that a change here cannot move a score.
 */
export class Watchdog {
  readonly #seen = new Set<string>();
  #last: { world: World; farmer: Player };
  #growth: number;
  #idle = 0;

  constructor(
    first: Observation,
    private readonly goal: Pick<Briefing, 'success' | 'score'>,
    private readonly rules: WatchdogRules,
  ) {
    const { world, farmer } = first.state;
    this.#last = { world, farmer };
    this.#growth = growthLeft(first.state);
    this.#seen.add(this.#fingerprint(first));
  }

  /** The number of calls in a row without progress, once it is high enough to warn of. */
  get stalledFor(): number | undefined {
    return this.#idle >= this.rules.warnAfter ? this.#idle : undefined;
  }

  /** Takes the state after a call. `objective` is the director's, if one was being played. */
  check(now: Observation, objective: Predicate | undefined): Alarm | undefined {
    const { world, farmer } = now.state;
    const last = this.#last;
    this.#last = { world, farmer };
    const goals = [this.goal.success ?? [], objective ?? []].flat();
    const slept = world.daysPlayed !== last.world.daysPlayed;
    if (slept) this.#growth = growthLeft(now.state);

    const known = this.#seen.size;
    this.#seen.add(this.#fingerprint(now));
    // Where a score is read at the end, sleeping towards that end is a fair plan.
    const awaitsDay = this.goal.score !== undefined || goals.some(({ readsDate }) => readsDate);
    if (this.#seen.size > known || (slept && awaitsDay)) {
      this.#idle = 0;
      return undefined;
    }
    const waited = !slept && world.time > last.world.time && samePoint(farmer, last.farmer);
    if (waited && hasHourToAwait(now, last.world.time, goals)) return undefined;

    const calls = ++this.#idle;
    const { warnAfter, replanAfter } = this.rules;
    if (calls >= replanAfter && (calls - replanAfter) % warnAfter === 0) return { action: 'replan', calls };
    return calls === warnAfter ? { action: 'warn', calls } : undefined;
  }

  #fingerprint({ state, start }: Observation): string {
    const { location, money, bag, mail, menu } = state.farmer;
    const { masked } = this.rules;
    const parts = [
      [location, money, mail, menu?.text, this.#growth],
      bag.flatMap((item) => (item ? `${item.name} ${item.count}` : [])).sort(),
      FACETS.map((facet) => state.count(facet)),
      [...state.counters],
      [...state.players.values()].map((player) => player.location),
      [...state.monsters.values()].map(({ health }) => health),
      [...state.buildings.values()].map(({ type, animalDoor, work }) => [
        type,
        animalDoor?.open,
        work && work.due - state.world.daysPlayed,
      ]),
      [...state.animals.values()].map(({ full, produce, bowl }) => [full, produce?.name, bowl?.watered]),
      this.goal.success?.clauses(state, start).map(({ holds }) => holds),
      this.goal.score?.value(state, start),
      Object.entries(RESTLESS).map(([name, read]) => masked.some((one) => one === name) || read(state)),
    ];
    return JSON.stringify(parts);
  }
}
