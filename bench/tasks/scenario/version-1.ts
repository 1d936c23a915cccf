// Version 1 of the scenario format had no `show` key: release 0.1.0 chose the view's recipes and villagers
// from the wording of the objective and of `success`. This file is the only place that still reads it so.
import { compileFormula } from '../../../harness/contract/predicate/predicate.js';
import { ALL, namesShown, type Show, TOPIC_NAMES } from '../../../harness/contract/session/show.js';
import { foldName } from '../../../harness/contract/text/nearest.js';
import { fillObjective, fillPredicate, standIns } from './layout.js';
import type { ScenarioFile } from './schema.js';
import { GAME_RECIPES, type Vocabulary } from './vocabulary.js';

const ABOUT_CRAFTING = /\b(craft|recipe|placed\b)/i;
const ABOUT_PEOPLE = /\b(villager|talk|gift|friend)/i;

/** Lower-case words with a space on each side, so that only whole words match. */
function words(text: string): string {
  return ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
}

/** The objective and the goal with their places filled in, so that `$chest` is no mention of a chest. */
function filled(spec: ScenarioFile): { objective: string; goals: string[] } {
  const layout = standIns(Object.keys(spec.layout));
  const goals = [spec.success ?? [], spec.score ?? []].flat().map((text) => fillPredicate(text, layout));
  return { objective: fillObjective(spec.objective, layout), goals };
}

/** What release 0.1.0 showed for this wording, in a world with these villagers. */
function shownByWording(spec: ScenarioFile, villagers: readonly string[]): NonNullable<ScenarioFile['show']> {
  const { objective, goals } = filled(spec);
  const text = [objective, ...goals].join(' ');
  const said = words(text);
  const isMentioned = (name: string): boolean => said.includes(words(name));
  const people = villagers.filter(isMentioned);
  return {
    recipes: [...GAME_RECIPES.filter(isMentioned), ...(ABOUT_CRAFTING.test(text) ? [ALL] : [])],
    villagers: people.length === 0 && ABOUT_PEOPLE.test(text) ? [ALL] : people,
  };
}

/** Carries a checked scenario to version 2, where a file of version 1 declares what it was always shown. */
export function migrateScenario(spec: ScenarioFile, vocabulary: Vocabulary): ScenarioFile {
  if (spec.version !== 1) return spec;
  return {
    ...spec,
    version: 2,
    show: { ...shownByWording(spec, vocabulary.playable.villagers), diggable: true, ...spec.show },
  };
}

/**
 * The lists in which a checked scenario's view differs from what version 1 gave the same wording, if any.
 * Only these enter its fingerprint, so a file that is rewritten as version 2 still matches its stored runs.
 */
export function shownDifferently(spec: ScenarioFile, { names }: Vocabulary): Show | undefined {
  if (spec.version === 1 && !spec.show) return undefined;
  const fields = filled(spec).goals.flatMap((text) => compileFormula(text, names)?.fields ?? []);
  const before = shownByWording(spec, names.villagers);
  const show = spec.version === 1 ? { ...before, ...spec.show } : spec.show;
  const sorted = (list: readonly string[] = []): string[] => [...new Set(list.map(foldName))].sort();
  const differences = TOPIC_NAMES.flatMap((topic) => {
    const now = sorted(namesShown(topic, show, { fields }));
    return now.join() === sorted(before[topic]).join() ? [] : [[topic, now]];
  });
  return differences.length > 0 ? Object.fromEntries(differences) : undefined;
}
