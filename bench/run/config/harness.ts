import { basename, dirname, isAbsolute, join } from 'node:path';
import { DEFAULT_HARNESS, type HarnessSettings } from '../../../harness/agent/actor/settings.js';
import { matchName } from '../../../harness/contract/text/nearest.js';
import { readText } from '../../base/input/text.js';
import { InputError } from '../../base/problems.js';
import type { Config, HarnessEntry } from './schema.js';

/** They go into every request. */
const MAX_INSTRUCTIONS_BYTES = 64 * 1024;

/** A model's or a baseline's own entry, over the file's. */
export function harnessEntryOf(name: string, { harness, models }: Config): HarnessEntry {
  return { ...harness, ...models[matchName(name, Object.keys(models)) ?? '']?.harness };
}

/** The settings that a run stores for a model or a baseline. `configFile` is the `--config` flag. */
export async function harnessOf(name: string, config: Config, configFile = '.'): Promise<HarnessSettings> {
  const { director: _, instructions: file, ...own } = harnessEntryOf(name, config);
  const settings = { ...DEFAULT_HARNESS, ...own } as HarnessSettings;
  if (!file) return settings;
  const path = isAbsolute(file) ? file : join(dirname(configFile), file);
  const text = (await readText(path, MAX_INSTRUCTIONS_BYTES)).trim();
  if (text === '') throw new InputError({ file: path, message: 'This file of instructions is empty.' });
  return { ...settings, instructions: { file: basename(file), text } };
}
