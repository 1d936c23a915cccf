import { DEFAULT_HARNESS, type HarnessSettings } from '../../../harness/agent/actor/settings.js';
import { matchName } from '../../../harness/contract/text/nearest.js';
import type { Config } from './schema.js';

/** A model's or a baseline's switches: its own entry, over the file's, over the defaults. */
export function harnessOf(name: string, { harness, models }: Config): HarnessSettings {
  const own = models[matchName(name, Object.keys(models)) ?? '']?.harness;
  return { ...DEFAULT_HARNESS, ...harness, ...own };
}
