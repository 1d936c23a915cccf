// Carries scenarios and their saves to a machine that has neither.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { digest } from '../../base/digest.js';
import { InputError } from '../../base/problems.js';
import type { Scenario } from '../../tasks/scenario/trial.js';
import { Vocabulary } from '../../tasks/scenario/vocabulary.js';
import { readSaveBytes } from '../../world/saves/file.js';
import type { Plan, SentScenario } from './messages.js';
import type { Store } from './store.js';

/** `saves` are gzipped, by digest. */
export async function packScenarios(
  scenarios: readonly Scenario[],
): Promise<{ sent: SentScenario[]; saves: Map<string, Buffer> }> {
  const saves = new Map<string, Buffer>();
  const hashes = new Map<string | null, string>();
  for (const file of new Set(scenarios.flatMap(({ save }) => save ?? []))) {
    const bytes = await readSaveBytes(file);
    const hash = digest(bytes);
    hashes.set(file, hash);
    saves.set(hash, gzipSync(bytes));
  }
  const sent = scenarios.map(({ id, skill, spec, fingerprint, save, vocabulary }) => ({
    id,
    skill,
    spec,
    fingerprint,
    save: hashes.get(save) ?? null,
    items: vocabulary.names.items,
  }));
  return { sent, saves };
}

async function fetchSave(store: Store, hash: string, folder: string): Promise<string> {
  const file = join(folder, hash);
  if (existsSync(file)) return file;
  const packed = await store.save(hash);
  const bytes = packed && gunzipSync(packed);
  if (!bytes || digest(bytes) !== hash) throw new InputError('A save is missing from the queue, or damaged.');
  if (!existsSync(file)) writeFileSync(file, bytes);
  return file;
}

/** Saves are kept in `folder`. No path comes from the plan. */
export async function unpackScenarios(plan: Plan, store: Store, folder: string): Promise<Scenario[]> {
  const scenarios: Scenario[] = [];
  for (const { save, items, ...sent } of plan.scenarios) {
    scenarios.push({
      ...sent,
      file: sent.id,
      save: save === null ? null : await fetchSave(store, save, folder),
      vocabulary: new Vocabulary(plan.backend === 'sim' ? 'sim' : 'game', items),
      problem: (path, message) => ({ file: sent.id, message: `${path.join('.')}: ${message}` }),
    });
  }
  return scenarios;
}
