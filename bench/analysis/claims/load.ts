import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { z } from 'zod';
import { foldName, matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { checkDocument } from '../../base/input/document.js';
import { InputError, Problems } from '../../base/problems.js';
import { BUNDLED, CLAIMS_FOLDER, LONG, loadSuite } from '../../tasks/scenario/suite.js';
import type { Scenario } from '../../tasks/scenario/trial.js';
import type { Claim } from './judge.js';

/** A claim may name a skill that no scenario has yet. Any other tag that none has is taken for a slip. */
const SKILLS = [
  'navigation',
  'tilling',
  'planting',
  'watering',
  'harvesting',
  'clearing',
  'economy',
  'calendar',
  'gathering',
  'crafting',
  'social',
  'recovery',
  'mining',
  'combat',
  'fishing',
  'companions',
];

const Text = z.string().trim().min(1);
/** No sample's bound reaches 0 or 1, so neither could ever be supported. */
const Rate = z.number().gt(0).lt(1);

const ClaimFile = z.strictObject({
  version: z.literal(1).optional(),
  title: Text.optional(),
  claim: Text,
  scenarios: z.array(Text).default([]),
  tags: z.array(Text).default([]),
  minCompletion: Rate.optional(),
  minRelativeScore: z.number().gt(0).optional(),
  maxWaste: Rate.optional(),
  minSkillCompletion: Rate.optional(),
  requires: z.array(Text).default([]),
});
type ClaimFile = z.infer<typeof ClaimFile>;

/** Passes and scores are never added together, so a claim is about one or the other. */
function thresholdProblem({
  minCompletion,
  minRelativeScore,
  maxWaste,
  minSkillCompletion,
}: Partial<Record<keyof ClaimFile, unknown>>): string | undefined {
  if ((minCompletion === undefined) === (minRelativeScore === undefined))
    return 'A claim needs either "minCompletion" or "minRelativeScore".';
  if (minCompletion === undefined && minSkillCompletion !== undefined)
    return '"minSkillCompletion" is for a claim about completion.';
  return minCompletion !== undefined && maxWaste === undefined
    ? 'A claim about completion needs "maxWaste".'
    : undefined;
}

function filesAt(path: string): string[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => /^[^.].*\.(ya?ml|json)$/i.test(name));
  if (names.length === 0) throw new InputError({ file: path, message: 'This folder holds no claim.' });
  return names.sort().map((name) => join(path, name));
}

function idOf(file: string): string {
  return basename(file, extname(file));
}

/** A claim may also name a bundled scenario by its id. Tags choose only among those of `own`. */
async function withBundled(own: readonly Scenario[], raw: unknown): Promise<readonly Scenario[]> {
  const ids = own.map(({ id }) => id);
  const named = z.object({ scenarios: z.array(z.string()) }).safeParse(raw).data?.scenarios ?? [];
  if (named.every((name) => matchName(name, ids))) return own;
  const bundled = await loadSuite({ paths: [], tags: [], backend: 'any' }, new Problems());
  return [...own, ...bundled.filter(({ id }) => !matchName(id, ids))];
}

/** `above` holds the ids of the claims that require this one. */
async function loadClaim(
  file: string,
  own: readonly Scenario[],
  above: readonly string[] = [],
): Promise<Claim> {
  const { value, raw, problems, problem } = await checkDocument(file, ClaimFile);
  const id = idOf(file);
  const suite = await withBundled(own, raw);
  // From the raw data, so that wrong names are reported beside the schema's problems.
  const resolve = (key: string, noun: string, known: readonly string[]): string[] => {
    const given = z.array(z.string()).safeParse(Object(raw)[key]).data ?? [];
    return given.flatMap((name, index) => {
      const match = matchName(name, known);
      if (match === undefined) problems.push(problem([key, index], unknownName(noun, name, known)));
      return match ?? [];
    });
  };
  const everyId = suite.map(({ id }) => id);
  const ids = resolve('scenarios', 'scenario', everyId);
  const tags = resolve('tags', 'tag', [...new Set([...own.flatMap(({ spec }) => spec.tags), ...SKILLS])]);
  if (value && value.scenarios.length + value.tags.length === 0)
    problems.push(problem([], 'A claim needs "scenarios" or "tags", to say what tests it.'));
  const thresholds = thresholdProblem(Object(raw));
  if (thresholds) problems.push(problem([], thresholds));
  const isOfScores = value?.minRelativeScore !== undefined;
  const canTest = ({ spec }: Scenario): boolean =>
    Boolean(isOfScores ? spec.score && spec.solution : spec.success);
  for (const scenario of value && !thresholds
    ? suite.filter((one) => ids.includes(one.id) && !canTest(one))
    : []) {
    const needs = isOfScores ? 'a score and a solution' : 'a success condition';
    problems.push(
      problem(
        ['scenarios', ids.indexOf(scenario.id)],
        `This claim needs ${needs}, which ${scenario.id} lacks.`,
      ),
    );
  }
  const requires: Claim[] = [];
  const siblings = new Map(Object(raw).requires ? filesAt(dirname(file)).map((one) => [idOf(one), one]) : []);
  for (const name of resolve('requires', 'claim', [...siblings.keys()])) {
    if (name === id || above.includes(name))
      problems.push(problem(['requires'], `"${id}" and "${name}" require each other in a circle.`));
    else {
      const inner = new Problems();
      const claim = await inner.attempt(() => loadClaim(siblings.get(name) ?? name, own, [...above, id]));
      if (claim) requires.push(claim);
      else problems.push(...inner.toError().problems);
    }
  }
  if (!value || problems.length > 0)
    throw new InputError(problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));

  // As in a run, a long scenario is taken only when it is asked for.
  const isTagged = ({ spec }: Scenario): boolean =>
    spec.tags.some((tag) => tags.includes(tag)) && (tags.includes(LONG) || !spec.tags.includes(LONG));
  return {
    id,
    title: value.title ?? id.replaceAll('-', ' '),
    claim: value.claim,
    minCompletion: value.minCompletion ?? 0,
    minRelativeScore: value.minRelativeScore,
    maxWaste: value.maxWaste ?? 1,
    minSkillCompletion: value.minSkillCompletion,
    requires,
    scenarios: suite
      .filter(canTest)
      .filter((scenario) => ids.includes(scenario.id) || (own.includes(scenario) && isTagged(scenario)))
      .map((scenario) => ({ id: scenario.id, fingerprint: scenario.fingerprint, skill: scenario.skill })),
  };
}

/** Claims, with their scenarios found in a suite. No paths mean the bundled ones. Throws every problem at once. */
export async function loadClaims(
  paths: readonly string[] = [],
  suitePaths: readonly string[] = [],
): Promise<Claim[]> {
  const problems = new Problems();
  const suite = await loadSuite({ paths: suitePaths, tags: [], backend: 'any' }, problems);
  // A scenario that did not load may be one that a claim needs.
  problems.throwIfAny();

  const claims: Claim[] = [];
  const files = new Map<string, string>();
  for (const path of paths.length > 0 ? paths : [join(BUNDLED, CLAIMS_FOLDER)]) {
    for (const file of (await problems.attempt(() => filesAt(path))) ?? []) {
      const claim = await problems.attempt(() => loadClaim(file, suite));
      if (!claim) continue;
      const twin = files.get(foldName(claim.id));
      if (twin === undefined) {
        files.set(foldName(claim.id), file);
        claims.push(claim);
      } else if (realpathSync(twin) !== realpathSync(file))
        problems.add({ file, message: `The id "${claim.id}" is also that of ${twin}.` });
    }
  }
  problems.throwIfAny();
  return claims;
}
