import type { z } from 'zod';
import { compilePredicate } from '../../../harness/contract/predicate/predicate.js';
import { compileScore } from '../../../harness/contract/predicate/score.js';
import { ALL, type Show, TOPIC_NAMES } from '../../../harness/contract/session/show.js';
import type { Tool } from '../../../harness/contract/session/tool.js';
import { foldName, matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { parseRects } from '../../../harness/contract/text/tiles.js';
import { toolCallAnswer } from '../../../harness/model/completion.js';
import { isRecord } from '../../../harness/model/json.js';
import { parseReply } from '../../../harness/model/reply.js';
import { STARDEW_TOOLS } from '../../../harness/tools/companions/tools.js';
import { KIT_NAMES } from '../../../harness/tools/farmer/toolset.js';
import { isPlanned, type PlannedSolution, plannerOf } from '../planners/index.js';
import {
  type Fits,
  fillObjective,
  fillPredicate,
  type Layout,
  LayoutError,
  PLACE_REFERENCE,
  placeIn,
  resolveLayout,
  standIns,
} from './layout.js';
import { groundFor } from './placement.js';
import { checkPortable } from './portable.js';
import { resolveFaults } from './resolve-faults.js';
import { ScenarioFile, Setup } from './schema.js';
import { literalArgs, matchesOf, type Step } from './script-schema.js';
import { type KeyPath, resolveSetup } from './setup.js';
import { toolsOf } from './toolset.js';
import { GAME_RECIPES, unmodelled, type Vocabulary } from './vocabulary.js';

/** `offset` is a position inside the string at `path`. */
type Report = (path: KeyPath, message: string, offset?: number) => void;

/** The keys of a damaged document that are sound by themselves, so that their problems are found too. */
function soundParts<Schema extends z.ZodObject>(schema: Schema, raw: unknown): Partial<z.output<Schema>> {
  const entries = Object.entries(raw ?? {}).flatMap(([key, value]) => {
    const part = Object.hasOwn(schema.shape, key) ? schema.shape[key].safeParse(value) : undefined;
    return part?.success ? [[key, part.data]] : [];
  });
  return Object.fromEntries(entries);
}

export function soundScenario(raw: unknown): Partial<ScenarioFile> {
  const setup = raw instanceof Object && 'setup' in raw ? raw.setup : undefined;
  return { ...soundParts(ScenarioFile, raw), setup: soundParts(Setup, setup) };
}

/** The names in a document's `layout`, sound or not. */
export function placeNames(raw: unknown): string[] {
  return isRecord(raw) && isRecord(raw.layout) ? Object.keys(raw.layout) : [];
}

/** False if the text names a place that the layout lacks. */
function checkPlaces(text: string, path: KeyPath, layout: Layout, report: Report): boolean {
  const unknown = [...text.matchAll(PLACE_REFERENCE)].filter(([, name = '']) => !placeIn(layout, name));
  const known = [...layout.keys()].map((name) => `$${name}`);
  for (const { 1: name, index } of unknown) report(path, unknownName('place', `$${name}`, known), index);
  return unknown.length === 0;
}

/** Where a position in the filled predicate lies in the one that the user wrote. */
function sourceOffset(text: string, layout: Layout, filledOffset: number): number {
  let shift = 0;
  for (const match of text.matchAll(PLACE_REFERENCE)) {
    if (match.index + shift > filledOffset) break;
    const end = match.index + match[0].length;
    shift = fillPredicate(text.slice(0, end), layout).length - end;
    if (end + shift > filledOffset) return match.index;
  }
  return filledOffset - shift;
}

function checkPredicate(
  text: string,
  path: KeyPath,
  layout: Layout,
  vocabulary: Vocabulary,
  report: Report,
): void {
  if (!checkPlaces(text, path, layout, report)) return;
  const compile = path[0] === 'score' ? compileScore : compilePredicate;
  const filled = fillPredicate(text, layout);
  const known = compile(filled, vocabulary.names);
  const result = known.ok ? compile(filled, vocabulary.playable) : known;
  for (const { column, message } of result.ok ? [] : result.errors) {
    const offset = sourceOffset(text, layout, column - 1);
    const why = known.ok ? unmodelled(/\w+/.exec(filled.slice(column - 1))?.[0] ?? '') : message;
    report(path, `${why} (column ${offset + 1} of ${path[0]})`, offset);
  }
  for (const message of vocabulary.offMap(filled)) report(path, message);
}

const KIT_TOOLS = toolsOf({ kits: KIT_NAMES });
const ALL_TOOLS = [...KIT_TOOLS, ...STARDEW_TOOLS];

interface Scope {
  readonly tools: readonly Tool[];
  /** How many places the objective names. */
  readonly places: number;
}

function checkPlanned(solution: PlannedSolution, spec: Partial<ScenarioFile>, report: Report): void {
  if (spec.limits && !spec.limits.days && 'day' in plannerOf(solution))
    report(['solution'], 'A planner needs limits.days.');
  if (spec.toolset === 'companions') report(['solution'], "A planner plays with the farmer's tools.");
  for (const { path, message } of plannerOf(solution).terms.safeParse(solution.with ?? {}).error?.issues ??
    [])
    report(
      ['solution', 'with', ...path.map((key) => (typeof key === 'number' ? key : String(key)))],
      `${message}.`,
    );
}

function checkScript(steps: readonly Step[], path: KeyPath, scope: Scope, report: Report): void {
  const { tools, places } = scope;
  const names = ALL_TOOLS.map((tool) => tool.name);
  for (const [index, step] of steps.entries()) {
    const here = [...path, index];
    if (typeof step.do !== 'string') {
      checkScript(step.do, [...here, 'do'], scope, report);
      continue;
    }
    const tool = ALL_TOOLS.find(({ name }) => name === matchName(String(step.do), names));
    if (!tool) {
      report([...here, 'do'], unknownName('tool', step.do, names));
      continue;
    }
    if (!tools.some(({ name }) => name === tool.name)) {
      const isOfKits = [tool, ...tools].every((one) => KIT_TOOLS.some(({ name }) => name === one.name));
      const where = isOfKits ? 'in none of the "kits"' : 'not in this "toolset"';
      report([...here, 'do'], `${tool.name} is ${where}.`);
    }
    const known = [...Object.keys(tool.args.shape), 'at', 'times', 'when', 'unless'];
    for (const key of Object.keys(literalArgs(step))) {
      if (!matchName(key, known)) report([...here, key], unknownName('key', key, known));
    }
    for (const key of ['tiles', 'at'] as const) {
      const place = step[key]?.place ?? 0;
      if (place > places)
        report([...here, key, 'place'], `There is no place ${place}: the objective names ${places}.`);
    }
    const matches = matchesOf(step);
    for (const [key, pattern] of matches) {
      if (typeof pattern === 'string') report([...here, key, 'match'], pattern);
    }
    // A placeholder that is valid both as a name and as a count.
    const anyMatch = Object.fromEntries(matches.map(([key]) => [key, '1']));
    const anyTile = { x: 0, y: 0 };
    const args = {
      ...literalArgs(step),
      ...anyMatch,
      ...(step.at && anyTile),
      ...(step.tiles && { tiles: [anyTile] }),
    };
    const decision = parseReply(toolCallAnswer(tool.name, args), ALL_TOOLS);
    if (decision.kind === 'invalid') report(here, decision.message);
  }
}

function sampleLayout(
  places: ScenarioFile['layout'],
  fits: Fits,
  { maps }: Vocabulary,
  report: Report,
): Layout {
  try {
    return resolveLayout(places, 0, fits, maps);
  } catch (error) {
    if (!(error instanceof LayoutError)) throw error;
    report(['layout', error.place], error.message);
    return standIns(Object.keys(places));
  }
}

function checkShown(show: Show, { names, recipes }: Vocabulary, report: Report): void {
  const lists = {
    recipes: { what: 'recipe', known: [ALL, ...recipes, ...GAME_RECIPES] },
    villagers: { what: 'villager', known: [ALL, ...names.villagers] },
  };
  for (const topic of TOPIC_NAMES) {
    const { what, known } = lists[topic];
    for (const [index, name] of (show[topic] ?? []).entries()) {
      if (!matchName(name, known)) report(['show', topic, index], unknownName(what, name, known));
    }
  }
}

/** Checks what a schema cannot: names, places, predicates and scripts. */
export function checkScenario(
  spec: Partial<ScenarioFile>,
  layoutNames: readonly string[],
  known: Vocabulary,
  report: Report,
): void {
  const vocabulary = known.forSetup(spec.setup);
  if (spec.setup?.farm && foldName(spec.save ?? 'new') !== 'new')
    report(['setup', 'farm'], 'A save has its own type of farm, so this needs save: new.');
  const layout = spec.layout
    ? sampleLayout(spec.layout, groundFor(spec, vocabulary.maps), vocabulary, report)
    : standIns(layoutNames);
  const problem = (path: KeyPath, message: string): void => report(['setup', ...path], message);
  resolveSetup(spec.setup ?? {}, { layout, seed: 0, vocabulary, problem });
  resolveFaults(spec.faults ?? [], {
    layout,
    seed: 0,
    vocabulary,
    problem: (path, message) => report(['faults', ...path], message),
  });

  const { objective } = spec;
  const sound = objective && (layout.size === 0 || checkPlaces(objective, ['objective'], layout, report));
  checkPortable(spec, report);
  checkShown(spec.show ?? {}, vocabulary, report);
  if (spec.requires) checkPredicate(spec.requires, ['requires'], layout, vocabulary, report);
  if (spec.success) checkPredicate(spec.success, ['success'], layout, vocabulary, report);
  if (spec.score) checkPredicate(spec.score, ['score'], layout, vocabulary, report);
  if (spec.fail) checkPredicate(spec.fail, ['fail'], layout, vocabulary, report);
  for (const [index, text] of (spec.milestones ?? []).entries()) {
    checkPredicate(text, ['milestones', index], layout, vocabulary, report);
  }
  const objectives = typeof spec.director === 'object' ? spec.director.objectives : [];
  for (const [index, { objective, success }] of objectives.entries()) {
    const path = ['director', 'objectives', index];
    if (layout.size > 0) checkPlaces(objective, [...path, 'objective'], layout, report);
    checkPredicate(success, [...path, 'success'], layout, vocabulary, report);
  }
  if (spec.toolset === 'companions' && spec.kits)
    report(['kits'], "Kits are the farmer's, and toolset is companions.");
  if (spec.shortcuts && spec.toolset !== 'companions')
    report(['shortcuts'], 'shortcuts needs toolset: companions.');
  if (spec.mailFirst && !toolsOf(spec).some(({ name }) => name === 'check_mail')) {
    report(['mailFirst'], 'mailFirst needs check_mail, which is in none of the "kits".');
  }
  // If the objective itself has a problem, it is not known how many places it was meant to name.
  const places =
    objective && sound ? parseRects(fillObjective(objective, layout)).length : Number.POSITIVE_INFINITY;
  const scope = { tools: toolsOf(spec), places };
  if (isPlanned(spec.solution)) checkPlanned(spec.solution, spec, report);
  else checkScript(spec.solution ?? [], ['solution'], scope, report);
  for (const [name, steps] of Object.entries(spec.decoys ?? {}))
    checkScript(steps, ['decoys', name], scope, report);
}
