// One task as a scenario file.
import { Document, isScalar, visit } from 'yaml';
import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import { DEFAULT_KITS } from '../../../../harness/tools/farmer/toolset.js';
import { type Family, type Task, Unimportable } from './checkout.js';
import { CRAFTING, FARMING } from './farm-goals.js';
import type { Goals } from './goal.js';
import { type Start, startOf } from './start.js';
import { SOCIAL } from './town-goals.js';
import { COMBAT, EXPLORATION } from './valley-goals.js';

const GOALS: Record<Family, Goals> = {
  farming: FARMING,
  crafting: CRAFTING,
  exploration: EXPLORATION,
  combat: COMBAT,
  social: SOCIAL,
};

/** The steps that StarDojo's runners allow. */
const CALLS: Record<Task['difficulty'], number> = { easy: 30, medium: 50, hard: 200 };

/** Every task has these, so that the tools on offer give nothing away. The other kits add long lists to the view. */
const KITS = [...DEFAULT_KITS, 'machines', 'cooking', 'animals', 'livestock', 'building', 'delving'];

export interface Written {
  readonly text: string;
  readonly hasSolution: boolean;
  readonly flaw: string | undefined;
}

/** The name is all that StarDojo tells its agent, and a few names disagree with the fields under them. */
function reconcile(given: Task): { task: Task; words: string; flaw?: string } {
  const words = given.name.replaceAll('_', ' ').replaceAll('$', '').trim();
  const [, head, said] = /^(clear .+ with )(.+)$/.exec(words) ?? [];
  const meant = given.tool?.toLowerCase().replaceAll(', ', ' and ');
  const quantity = Number(/^[a-z]+ (\d{1,3}) /.exec(words)?.[1] ?? 0);
  if (quantity > given.quantity) {
    const flaw = 'Its name asks for more than its check does, and the goal follows the name.';
    return { task: { ...given, quantity }, words, flaw };
  }
  if (!said || !meant || said === meant) return { task: given, words };
  const flaw = 'Its name has another tool than it gives, and the objective has the one given.';
  return { task: given, words: head + meant, flaw };
}

/** As a person would write it, with each short list on one line. */
function toYaml(file: object): string {
  const document = new Document(file);
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

interface Filing {
  readonly id: string;
  readonly tags: readonly string[];
  /** The path of the save, from the scenario's file. */
  readonly save: string;
}

export function scenarioOf(given: Task, state: GameState, { id, tags, save }: Filing): Written {
  const { task, words, flaw } = reconcile(given);
  const goals = GOALS[task.family];
  const goalOf = Object.hasOwn(goals, task.evaluator) ? goals[task.evaluator] : undefined;
  if (!goalOf)
    throw new Unimportable(`No goal is known for the ${task.family} evaluator "${task.evaluator}".`);
  let start: Start = {};
  try {
    start = startOf(task.init_commands, state);
  } catch (error) {
    // A goal that cannot be had says more than a command that cannot.
    goalOf(task, { save: state, start });
    throw error;
  }
  const { success, fail, terms, kits = [], errand = [], ...goal } = goalOf(task, { save: state, start });
  const errands = [errand].flat();
  const file = {
    version: 2,
    id,
    objective: [`${words.charAt(0).toUpperCase()}${words.slice(1)}.`, terms].filter(Boolean).join(' '),
    tags,
    difficulty: task.difficulty,
    save,
    setup: Object.keys(start).length > 0 ? start : undefined,
    success,
    fail,
    kits: [...KITS, ...kits],
    limits: { decisions: CALLS[task.difficulty] },
    solution: errands.length > 0 ? { planner: 'errand', with: { errands } } : undefined,
  };
  return { text: toYaml(file), hasSolution: errands.length > 0, flaw: flaw ?? goal.flaw };
}
