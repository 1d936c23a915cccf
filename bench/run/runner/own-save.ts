// How run.json remembers the save of a `--save` run, and finds it again.
import { relative, resolve } from 'node:path';
import { InputError } from '../../base/problems.js';
import { isFile } from '../../base/storage.js';
import { type SaveFacts, saveFacts } from '../../tasks/scenario/load.js';
import type { OwnSave } from '../checks/portable.js';
import type { Manifest } from '../folder/manifest.js';

export function storedSave(dir: string, save: OwnSave | undefined): Pick<Manifest, 'save'> {
  if (!save) return {};
  const from = (folder: string): string => relative(folder, save.file).replaceAll('\\', '/');
  const { fingerprint, skipped } = save;
  return { save: { file: from(dir), workingFile: from('.'), fingerprint, skipped: [...skipped] } };
}

/** Throws unless the save is still there, byte for byte. */
export async function findSave(dir: string, stored: NonNullable<Manifest['save']>): Promise<SaveFacts> {
  const places = [...new Set([resolve(dir, stored.file), resolve(stored.workingFile)])];
  const file = places.find(isFile);
  if (file === undefined)
    throw new InputError(`The run's save is no longer at ${places.join(' or ')}. Put it back.`);
  const facts = await saveFacts(file);
  if (facts.fingerprint === stored.fingerprint) return facts;
  throw new InputError({
    file,
    message: 'This save has changed since the run began. Put the earlier one back, or start a new run.',
  });
}
