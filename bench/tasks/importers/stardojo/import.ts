// Imports a StarDojo checkout: its tasks as scenarios, its saves beside them, and a list of what is amiss.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type GameState, Mirror } from '../../../../harness/contract/protocol/mirror.js';
import { InputError } from '../../../base/problems.js';
import { isFile } from '../../../base/storage.js';
import { SIM } from '../../../world/embedded/backend.js';
import { readSaveBytes } from '../../../world/saves/file.js';
import { loadScenario, saveFacts } from '../../scenario/load.js';
import { IMPORTED } from '../../scenario/suite.js';
import type { Scenario } from '../../scenario/trial.js';
import { earlierFiles, replaceImport, writeFiles } from '../out-folder.js';
import { type Entry, readEntries, saveFile, tasksFolder, Unimportable } from './checkout.js';
import { type Imported, LIST, type Listed, listOf } from './list.js';
import { scenarioOf } from './scenario.js';

export interface Request {
  readonly checkout: string;
  readonly out: string;
  readonly lite: boolean;
  /** Throws an `InputError` if the scenario's world cannot be set up, or its goal holds there already. */
  check(scenario: Scenario): Promise<void>;
}

/** Writes files to a scratch folder, where each can be loaded as a user will load it, before any reaches `out`. */
class Draft {
  readonly dir = mkdtempSync(join(tmpdir(), 'stardew-import-'));
  readonly files = new Map<string, string | Buffer>();
  readonly #saves = new Map<string, GameState>();
  readonly #ids = new Set<string>();

  constructor(readonly source: string) {}

  add(name: string, content: string | Buffer): string {
    this.files.set(name, content);
    writeFiles(this.dir, new Map([[name, content]]));
    return join(this.dir, name);
  }

  /** Copies a save when a task first asks for it. One that cannot be read stops the import. */
  async save(name: string): Promise<GameState> {
    const known = this.#saves.get(name);
    if (known) return known;
    const file = await saveFile(this.source, name);
    const { refusal } = await saveFacts(file);
    if (refusal) throw new Unimportable(refusal);
    const save = this.add(`saves/${name}.xml.gz`, gzipSync(await readSaveBytes(file)));
    const read = await SIM.withWorld({ save, seed: 1, edits: [] }, (bridge) => bridge.read({ full: true }));
    const state = new Mirror(read);
    this.#saves.set(name, state);
    return state;
  }

  /** A name that is safe for a file, and that no other task has. */
  slug(task: string): string {
    const words = task
      .toLowerCase()
      .replaceAll("'", '')
      .match(/[a-z0-9]+/g) ?? ['task'];
    const plain = words.join('-').slice(0, 70);
    let slug = plain;
    for (let number = 2; this.#ids.has(slug); number++) slug = `${plain}-${number}`;
    this.#ids.add(slug);
    return slug;
  }
}

async function importTask(
  entry: Entry,
  draft: Draft,
  { lite, check }: Request,
): Promise<Omit<Listed, 'task' | 'family'>> {
  const task = entry.read();
  const state = await draft.save(task.save);
  const slug = draft.slug(task.name);
  const { text, hasSolution, flaw } = scenarioOf(task, state, {
    id: `${lite ? 'lite' : 'dojo'}-${slug}`,
    tags: [task.family, task.difficulty, IMPORTED],
    save: `../saves/${task.save}.xml.gz`,
  });
  const file = `${task.family}/${slug}.yaml`;
  try {
    await check(await loadScenario(draft.add(file, text), 'sim'));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    draft.files.delete(file);
    throw new Unimportable(
      `Its scenario is refused. ${error.problems.map(({ message }) => message).join(' ')}`,
    );
  }
  return { file, hasSolution, reason: flaw };
}

export async function importStarDojo(request: Request): Promise<Imported> {
  const { checkout, out, lite } = request;
  const source = tasksFolder(checkout);
  earlierFiles(out);
  const entries = await readEntries(source, lite);
  const draft = new Draft(source);
  try {
    const tasks: Listed[] = [];
    for (const entry of entries) {
      const result = await importTask(entry, draft, request).catch((error: unknown) => {
        if (!(error instanceof Unimportable)) throw error;
        return { file: null, hasSolution: false, reason: error.message };
      });
      tasks.push({ task: entry.name, family: entry.family, ...result });
    }
    const licence = join(source, '..', '..', 'LICENSE');
    if (isFile(licence)) draft.files.set('LICENSE-StarDojo.txt', readFileSync(licence));
    draft.files.set(LIST, listOf({ lite, tasks }));
    replaceImport(out, draft.files);
    return { lite, tasks };
  } finally {
    rmSync(draft.dir, { recursive: true, force: true });
  }
}
