import { basename, dirname, extname, resolve } from 'node:path';
import { isRecord } from '../../harness/model/json.js';
import { foldName } from '../../harness/text/nearest.js';
import { digest } from '../digest.js';
import { type CheckedDocument, checkDocument } from '../input/document.js';
import { type Fault, InputError } from '../input/faults.js';
import { packagePath } from '../paths.js';
import { checkScenario, soundScenario } from './check.js';
import { ScenarioFile } from './schema.js';
import type { Scenario } from './trial.js';
import { type BackendName, Vocabulary } from './vocabulary.js';

export interface SaveFacts {
  readonly file: string;
  readonly fingerprint: string;
  readonly items: readonly string[];
  /** Why the simulator cannot play it. */
  readonly refusal: string | null;
}

async function readFacts(path: string): Promise<SaveFacts> {
  const [{ readSave }, { readSaveBytes }, { describeSave }] = await Promise.all([
    import('../save/save.js'),
    import('../save/file.js'),
    import('../save/describe.js'),
  ]);
  const save = await readSave(path);
  const { inventory, simulator } = describeSave(save);
  const items = inventory.map((item) => item.name);
  return {
    file: save.file,
    fingerprint: digest(await readSaveBytes(path)),
    items,
    refusal: simulator.refusal,
  };
}

const saves = new Map<string, Promise<SaveFacts>>();

export function saveFacts(path: string): Promise<SaveFacts> {
  const facts = saves.get(path) ?? readFacts(path);
  saves.set(path, facts);
  return facts;
}

const bundled = new Map<string, Promise<CheckedDocument<ScenarioFile>>>();

/** A run reads the bundled suite twice, the second time for its claims. */
function readDocument(file: string): Promise<CheckedDocument<ScenarioFile>> {
  const document = bundled.get(file) ?? checkDocument(file, ScenarioFile);
  if (file.startsWith(packagePath('scenarios'))) bundled.set(file, document);
  return document;
}

/** Of what a model meets and is judged by: tags, the solution and decoys change no episode of a model. */
function fingerprintOf(spec: ScenarioFile, save: SaveFacts | undefined): string {
  const { $schema, version, id, tags, difficulty, solution, decoys, ...played } = spec;
  const { decisions, days } = spec.limits;
  return digest(
    JSON.stringify({
      ...played,
      director: spec.director && true,
      limits: { decisions, days },
      save: save?.fingerprint ?? null,
    }),
  );
}

/** Reads one scenario, and throws every fault that can be found without a world. */
export async function loadScenario(file: string, backend: BackendName): Promise<Scenario> {
  const document = await readDocument(file);
  const { raw, value: spec, fault } = document;
  const faults: Fault[] = [...document.faults];
  const sound = spec ?? soundScenario(raw);

  let save: SaveFacts | undefined;
  if (sound.save && foldName(sound.save) !== 'new') {
    try {
      // A scenario written on Windows must find its save elsewhere too.
      save = await saveFacts(resolve(dirname(file), sound.save.replaceAll('\\', '/')));
      if (backend === 'sim' && save.refusal) faults.push(fault(['save'], save.refusal));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(fault(['save'], error.message));
    }
  }

  const vocabulary = new Vocabulary(backend, save?.items ?? []);
  const places = isRecord(raw) && isRecord(raw.layout) ? Object.keys(raw.layout) : [];
  checkScenario(sound, places, vocabulary, (...at) => faults.push(fault(...at)));
  if (!spec || faults.length > 0) throw new InputError(faults.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));

  const tags = spec.tags.map(foldName);
  return {
    id: spec.id ?? basename(file, extname(file)),
    file,
    skill: tags[0] ?? 'other',
    spec: { ...spec, tags },
    save: save?.file ?? null,
    fingerprint: fingerprintOf(spec, save),
    vocabulary,
    fault,
  };
}
