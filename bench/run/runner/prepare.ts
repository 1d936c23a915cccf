import { isAbsolute, join, relative, resolve } from 'node:path';
import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { foldName, likelyName } from '../../../harness/contract/text/nearest.js';
import { release } from '../../base/paths.js';
import { InputError, type Problems } from '../../base/problems.js';
import { isFile } from '../../base/storage.js';
import { VERSIONS } from '../../base/versions.js';
import { FORMAT_VERSION } from '../../judge/trace/events.js';
import { loadScenario } from '../../tasks/scenario/load.js';
import { BUNDLED } from '../../tasks/scenario/suite.js';
import type { Scenario } from '../../tasks/scenario/trial.js';
import { asksForBaseline, BASELINES } from '../baselines/baselines.js';
import { onSave } from '../checks/portable.js';
import { resolveModel, type Sources, toEndpoint } from '../config/model.js';
import { builtCommit, fingerprintsOf } from '../folder/fingerprints.js';
import type { RunFolder } from '../folder/folder.js';
import type { Manifest, Settings } from '../folder/manifest.js';
import { findSave, storedSave } from './own-save.js';

type Models = Settings['models'];

export async function resolveModels(
  names: readonly string[],
  sources: Sources,
  problems: Problems,
  flag = 'models',
): Promise<Models> {
  const models: Models = [];
  for (const given of names) {
    const name = foldName(given);
    const baseline = asksForBaseline(name, sources.config.models);
    const endpoint = baseline ? undefined : await problems.attempt(() => resolveModel(given, sources));
    if (models.some((model) => foldName(model.name) === name))
      problems.add(`--${flag}: "${given}" is given twice.`);
    else if (endpoint) models.push({ name: endpoint.name, endpoint });
    else if (baseline) models.push({ name });
  }
  return models;
}

/** `configured` names the config's models, one of which a name with no key may be a slip for. */
export function checkKeys(models: Models, configured: readonly string[], problems: Problems): void {
  for (const { name, endpoint } of models) {
    try {
      if (endpoint) toEndpoint(endpoint, process.env);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const slip = !name.includes('/') && !configured.includes(name);
      const meant = likelyName(name, [...Object.keys(BASELINES), ...configured]);
      problems.add(slip && meant ? `${error.message} Or did you mean "${meant}"?` : error.message);
    }
  }
}

/** Fills in OpenRouter's list prices. Calls no model. */
export async function withPrices(models: Models): Promise<Models> {
  const unpriced = models.flatMap(({ endpoint }) =>
    endpoint?.kind === 'openrouter' && !endpoint.price ? [endpoint] : [],
  );
  if (unpriced.length === 0) return models;
  const { fetchPrices } = await import('../../../harness/model/prices.js');
  const urls = [...new Set(unpriced.map(({ baseUrl }) => baseUrl))];
  const lists = new Map(
    await Promise.all(
      urls.map(async (baseUrl) => [baseUrl, await fetchPrices({ baseUrl, apiKey: null })] as const),
    ),
  );
  return models.map(({ name, endpoint }) => ({
    name,
    endpoint: endpoint && {
      ...endpoint,
      price: endpoint.price ?? lists.get(endpoint.baseUrl)?.get(endpoint.id) ?? null,
    },
  }));
}

function storedPath(from: string, file: string): string {
  return relative(from, file).replaceAll('\\', '/');
}

export function newManifest(
  dir: string,
  backend: BackendLabel,
  seed: number,
  settings: Settings,
  scenarios: readonly Scenario[],
): Manifest {
  return {
    formatVersion: FORMAT_VERSION,
    release: release(),
    commit: builtCommit(),
    versions: VERSIONS,
    createdAt: new Date().toISOString(),
    backend,
    seed,
    settings,
    scenarios: scenarios.map(({ id, file, fingerprint, spec }) => {
      const judgedBy = spec.score === undefined ? undefined : spec.success ? 'both' : 'score';
      const inSuite = storedPath(BUNDLED, file);
      const bundled = !inSuite.startsWith('../') && !isAbsolute(inSuite);
      if (bundled) return { id, file: inSuite, bundled, fingerprint, judgedBy };
      return {
        id,
        file: storedPath(dir, file),
        workingFile: storedPath('.', file),
        bundled,
        fingerprint,
        judgedBy,
      };
    }),
    fingerprints: fingerprintsOf(scenarios),
  };
}

/** The manifest of a new run in `dir` that has a stored run's settings and save, under today's versions. */
export async function manifestAgain(
  source: RunFolder,
  scenarios: readonly Scenario[],
  dir: string,
): Promise<Manifest> {
  const { backend, seed, label, settings, save } = source.manifest;
  const found = save && { ...(await findSave(source.dir, save)), skipped: save.skipped };
  return { ...newManifest(dir, backend, seed, settings, scenarios), label, ...storedSave(dir, found) };
}

/** Loads a stored run's scenarios, and adds a problem for each that is not what the run played. */
export async function scenariosOf({ dir, manifest }: RunFolder, problems: Problems): Promise<Scenario[]> {
  const scenarios: Scenario[] = [];
  const stored = manifest.save;
  const save = stored && (await problems.attempt(() => findSave(dir, stored)));
  if (stored && !save) return [];
  for (const { id, file, workingFile, bundled, fingerprint } of manifest.scenarios) {
    const places = bundled
      ? [join(BUNDLED, file)]
      : [resolve(dir, file), ...(workingFile ? [resolve(workingFile)] : [])];
    const path = places.find(isFile);
    if (path === undefined) {
      problems.add(`The scenario "${id}" is no longer at ${[...new Set(places)].join(' or ')}. Put it back.`);
      continue;
    }
    const loaded = await problems.attempt(() =>
      loadScenario(path, manifest.backend === 'sim' ? 'sim' : 'game'),
    );
    const scenario = loaded && save ? onSave(loaded, save) : loaded;
    if (scenario?.id === id && scenario.fingerprint === fingerprint) scenarios.push(scenario);
    else if (scenario)
      problems.add({
        file: path,
        message: `The scenario "${id}", or its save, has changed since the run began.`,
      });
  }
  return scenarios;
}
