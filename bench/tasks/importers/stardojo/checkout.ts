// Reads the task files and finds the saves of a StarDojo checkout. None of its code is run.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { loadDocument } from '../../../base/input/document.js';
import { InputError, Problems } from '../../../base/problems.js';
import { findSaveFile } from '../../../world/saves/file.js';
import { Difficulty } from '../../scenario/schema.js';

export const FAMILIES = ['farming', 'crafting', 'exploration', 'combat', 'social'] as const;
export type Family = (typeof FAMILIES)[number];

const Word = z.string().trim().min(1).max(100);

const Fields = z.object({
  /** A story quest's is its id. */
  object: z.union([Word, z.int().transform(String)]),
  quantity: z.int().min(1).max(999),
  tool: Word.nullish().transform((tool) => tool ?? undefined),
  save: Word.regex(/^\w[\w-]*$/, 'Expected the name of a folder under saves'),
  init_commands: z
    .array(z.string().max(200))
    .max(50)
    .nullish()
    .transform((commands) => commands ?? []),
  evaluator: Word,
  difficulty: Difficulty,
});

export type Task = z.infer<typeof Fields> & { readonly name: string; readonly family: Family };

/** A task that has no scenario, and why. */
export class Unimportable extends Error {}

export interface Entry {
  readonly name: string;
  readonly family: Family;
  /** Throws `Unimportable` if its fields are not those of a task. */
  read(): Task;
}

/** The folder `env/tasks`, given the checkout or any folder on the way to its task files. */
export function tasksFolder(checkout: string): string {
  if (!existsSync(checkout)) throw new InputError({ file: checkout, message: 'No such folder.' });
  if (!statSync(checkout).isDirectory())
    throw new InputError({
      file: checkout,
      message: 'This is a file. Give the folder of the checkout, unpacked.',
    });
  const found = ['env/tasks', 'tasks', '.', '..']
    .map((way) => join(checkout, way))
    .find((folder) => existsSync(join(folder, 'task_suite')));
  if (found) return found;
  const inner = readdirSync(checkout).find((name) =>
    existsSync(join(checkout, name, 'env/tasks/task_suite')),
  );
  const hint = inner ? ` Did you mean ${join(checkout, inner)}?` : '';
  throw new InputError({
    file: checkout,
    message: `This is not a StarDojo checkout: it has no env/tasks/task_suite.${hint}`,
  });
}

function describe({ issues }: z.ZodError): string {
  return issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': ')).join('; ');
}

async function readFamily(file: string, family: Family): Promise<Entry[]> {
  const { value, problem } = await loadDocument(file, z.record(z.string(), z.unknown()));
  const tasks = Object.entries(value).map(([name, fields]) => ({ name, parsed: Fields.safeParse(fields) }));
  const [first] = tasks;
  if (!tasks.some(({ parsed }) => parsed.success)) {
    const why = first?.parsed.error ? ` In "${first.name}": ${describe(first.parsed.error)}.` : '';
    const keys = Object.keys(Fields.shape).join(', ');
    throw new InputError(
      problem(
        first ? [first.name] : [],
        `This file holds no task. A task is a name with ${keys} under it.${why}`,
      ),
    );
  }
  return tasks.map(({ name, parsed }) => ({
    name,
    family,
    read() {
      if (parsed.error)
        throw new Unimportable(`Its fields are not those of a task. ${describe(parsed.error)}.`);
      return { ...parsed.data, name, family };
    },
  }));
}

export async function readEntries(folder: string, lite: boolean): Promise<Entry[]> {
  const problems = new Problems();
  const entries: Entry[] = [];
  for (const family of FAMILIES) {
    const file = join(folder, 'task_suite', `${family}${lite ? '_lite' : ''}.yaml`);
    entries.push(...((await problems.attempt(() => readFamily(file, family))) ?? []));
  }
  problems.throwIfAny();
  return entries;
}

/** Each save is the one folder in a folder of its name. */
export function saveFile(folder: string, save: string): Promise<string> {
  const outer = join(folder, 'saves', save);
  const inner =
    existsSync(outer) && readdirSync(outer, { withFileTypes: true }).find((one) => one.isDirectory());
  return findSaveFile(inner ? join(outer, inner.name) : outer);
}
