import { basename, dirname, extname, resolve } from 'node:path';
import { foldName } from '../../../harness/contract/text/nearest.js';
import { isRecord } from '../../../harness/model/json.js';
import { digest } from '../../base/digest.js';
import { type CheckedDocument, checkDocument } from '../../base/input/document.js';
import { packagePath } from '../../base/paths.js';
import { InputError, type Problem } from '../../base/problems.js';
import { landOf } from '../../world/sim/core/land.js';
import { FIRST } from '../variation/choices.js';
import type { Template } from '../variation/variant.js';
import { checkScenario, placeNames, soundScenario } from './check.js';
import type { Maps } from './open-ground.js';
import { ScenarioFile } from './schema.js';
import type { Scenario } from './trial.js';
import { byLine, Variants, varyProblems } from './variants.js';
import { migrateScenario, shownDifferently } from './version-1.js';
import { moveOffWalls } from './version-1-ground.js';
import { type BackendName, Vocabulary } from './vocabulary.js';

export interface SaveFacts {
  readonly file: string;
  readonly fingerprint: string;
  readonly items: readonly string[];
  /** Why the simulator cannot play it. */
  readonly refusal: string | null;
  /** Its maps in the simulator, if it can. */
  readonly maps: Maps | undefined;
}

async function readFacts(path: string): Promise<SaveFacts> {
  const [{ readSave }, { readSaveBytes }, { describeSave }, { toSaveStart }] = await Promise.all([
    import('../../world/saves/save.js'),
    import('../../world/saves/file.js'),
    import('../../world/saves/describe.js'),
    import('../../world/saves/start.js'),
  ]);
  const save = await readSave(path);
  const { inventory, simulator } = describeSave(save);
  const items = inventory.map((item) => item.name);
  return {
    file: save.file,
    fingerprint: digest(await readSaveBytes(path)),
    items,
    refusal: simulator.refusal,
    maps: simulator.refusal ? undefined : landOf(toSaveStart(save)).maps,
  };
}

const saves = new Map<string, Promise<SaveFacts>>();

export function saveFacts(path: string): Promise<SaveFacts> {
  const facts = saves.get(path) ?? readFacts(path);
  saves.set(path, facts);
  return facts;
}

const bundled = new Map<string, Promise<CheckedDocument<ScenarioFile>>>();

function isBundled(file: string): boolean {
  return file.startsWith(packagePath('scenarios'));
}

/** A run reads the bundled suite twice, the second time for its claims. */
function readDocument(file: string): Promise<CheckedDocument<ScenarioFile>> {
  const document = bundled.get(file) ?? checkDocument(file, ScenarioFile);
  if (isBundled(file)) bundled.set(file, document);
  return document;
}

/**
 * A hash of all that a model is shown and judged by. Tags, the solution and decoys cannot change a model's
 * episode, so they are left out.
 */
function fingerprintOf(spec: ScenarioFile, save: SaveFacts | undefined, vocabulary: Vocabulary): string {
  const { $schema, version, id, tags, difficulty, solution, decoys, show, ...played } = spec;
  const { decisions, days } = spec.limits;
  return digest(
    JSON.stringify({
      ...played,
      director: spec.director && true,
      limits: { decisions, days },
      save: save?.fingerprint ?? null,
      show: shownDifferently(spec, vocabulary),
    }),
  );
}

/** A key that is there and unsound has a problem of its own. */
function lacksGoal(raw: Record<string, unknown>): boolean {
  return [raw.success, raw.score].every((goal) => goal === undefined);
}

/** The same for a file with variables, which is hashed as it is written. */
function variedFingerprint(data: Template['data'], spec: ScenarioFile, save: SaveFacts | undefined): string {
  const { $schema, id, tags, difficulty, solution, decoys, limits, ...played } = data;
  const { days } = Object(limits);
  const fixed = { director: spec.director && true, save: save?.fingerprint ?? null };
  const ordered = Object.entries({ ...played, ...fixed }).sort(([a], [b]) => (a < b ? -1 : 1));
  return digest(JSON.stringify([ordered, spec.limits.decisions, days]));
}

/** Reads one scenario, and throws every problem that can be found without a world. */
export async function loadScenario(file: string, backend: BackendName): Promise<Scenario> {
  const document = await readDocument(file);
  const { raw, value, problem } = document;
  const sound = value ?? soundScenario(raw);
  const varies = isRecord(raw) && raw.vary !== undefined;
  // Until its variables are filled in, a file cannot be held against the schema.
  if (varies && !sound.vary) throw new InputError(varyProblems(raw.vary, problem));
  const problems: Problem[] = [...(varies ? document.textProblems : document.problems)];

  let save: SaveFacts | undefined;
  if (sound.save && foldName(sound.save) !== 'new') {
    try {
      // A scenario written on Windows must find its save elsewhere too.
      save = await saveFacts(resolve(dirname(file), sound.save.replaceAll('\\', '/')));
      if (backend === 'sim' && save.refusal) problems.push(problem(['save'], save.refusal));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(problem(['save'], error.message));
    }
  }

  const vocabulary = new Vocabulary(backend, save?.items ?? [], save?.maps);
  const places = placeNames(raw);
  const warnings: Problem[] = [];
  // The game's own walls have not moved, so a file that played there still does.
  const moved =
    value?.version === 1 && !varies && backend === 'sim'
      ? moveOffWalls(value, vocabulary.forSetup(value.setup).maps, (...at) => warnings.push(problem(...at)))
      : undefined;
  const finish = (spec: ScenarioFile): ScenarioFile => ({
    ...migrateScenario(spec, vocabulary),
    tags: spec.tags.map(foldName),
  });
  const template = varies && sound.vary && { data: raw, vary: sound.vary, places, locate: problem };
  const variants = template ? new Variants(template, vocabulary, finish, isBundled(file)) : undefined;
  if (variants) problems.push(...(variants.isProved ? [] : variants.problems()));
  else checkScenario(moved ?? sound, places, vocabulary, (...at) => problems.push(problem(...at)));
  if (isRecord(raw) && lacksGoal(raw))
    problems.push(problem([], 'A scenario needs "success" (a condition), "score" (a number) or both.'));
  const written = problems.length === 0 && (variants?.choose(FIRST).spec ?? value);
  if (!written) throw new InputError(byLine(problems));

  const spec = finish(moved ?? written);
  return {
    id: spec.id ?? basename(file, extname(file)),
    file,
    skill: spec.tags[0] ?? 'other',
    spec,
    variants,
    save: save?.file ?? null,
    fingerprint: template
      ? variedFingerprint(template.data, spec, save)
      : fingerprintOf(written, save, vocabulary),
    vocabulary,
    isVersion1: !varies && written.version === 1,
    warnings,
    problem,
  };
}
