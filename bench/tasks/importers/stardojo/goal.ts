// What a task's goal becomes, and the pieces that the families share.
import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import { matchName } from '../../../../harness/contract/text/nearest.js';
import { titleOf } from '../../../../harness/tools/farmer/building.js';
import { catalogue } from '../../../world/sim/core/items.js';
import type { ErrandStep } from '../../planners/errand/index.js';
import { type Task, Unimportable } from './checkout.js';
import type { Start } from './start.js';

export interface Goal {
  readonly success: string;
  readonly fail?: string;
  /** A sentence for the objective, where `success` asks for more than the task's name says. */
  readonly terms?: string;
  /** Kits that only such a task needs. */
  readonly kits?: readonly string[];
  /** Absent where no play is known that wins. */
  readonly errand?: ErrandStep | readonly ErrandStep[] | undefined;
  /** What is wrong with the task at its source, if it can still be won. */
  readonly flaw?: string | undefined;
}

/** The world of a task: its save as the simulator starts it, and what its commands change. */
export interface Setting {
  readonly save: GameState;
  readonly start: Start;
}

/** By StarDojo's name for the check. */
export type Goals = Readonly<Record<string, (task: Task, setting: Setting) => Goal>>;

/** `family.Name`, with quotes where a predicate needs them. */
export function field(family: string, ...names: string[]): string {
  const isPlain = (name: string): boolean => /^[A-Za-z ]+$/.test(name) && !/\b(and|or|not|is)\b/i.test(name);
  return [family, ...names.map((name) => (isPlain(name) ? name : `"${name.replaceAll('"', '')}"`))].join('.');
}

export function item(name: string): string {
  const known = matchName(name, catalogue().itemByName.keys());
  if (!known) throw new Unimportable(`The simulator has no item "${name}".`);
  return known;
}

export function all(...clauses: (string | false | undefined)[]): string {
  return clauses.filter(Boolean).join(' and ');
}

/** The usual goal: a deed with the task's object, done `quantity` times. */
export function deed(family: string, does: ErrandStep['do'], { object, quantity, tool }: Task): Goal {
  return {
    success: `${field(family, object)} >= ${quantity}`,
    errand: { do: does, target: object, count: quantity, using: tool },
  };
}

/** The tools always take the best that the bag holds, so a farmer who keeps an upgraded one has used it. */
export function holding({ tool }: Task, { start }: Setting): string | false {
  return tool !== undefined && start.inventory?.[tool] !== undefined && `${field('inventory', tool)} >= 1`;
}

export function unmodelled(what: string): () => never {
  return () => {
    throw new Unimportable(`The simulator does not model ${what}.`);
  };
}

export function broken(why: string): never {
  throw new Unimportable(`Broken at its source: ${why}.`);
}

/** Three of Robin's jobs take a week, and more money than the saves have. */
const MOST_JOBS = 2;

/** For a task that takes buildings for granted: the flaw, if its save lacks them and Robin can make up for that. */
export function lackOf(titles: readonly string[], { save }: Setting): string | undefined {
  const standing = [...save.buildings.values()].map(({ type }) => titleOf(save, type));
  const jobsFor = (title: string): number => {
    const blueprint = save.blueprints.get(title);
    if (!blueprint) throw new Unimportable(`The simulator has no building "${title}".`);
    if (standing.includes(title)) return 0;
    return 1 + (blueprint.upgrades ? jobsFor(titleOf(save, blueprint.upgrades)) : 0);
  };
  const lacking = titles.filter((title) => jobsFor(title) > 0);
  const jobs = lacking.reduce((sum, title) => sum + jobsFor(title), 0);
  const lack = `save has no ${lacking.join(' or ')}`;
  if (jobs > MOST_JOBS) broken(`its ${lack}, and Robin would need ${jobs} jobs to put that right`);
  return jobs > 0 ? `Its ${lack}, so Robin must build first.` : undefined;
}
