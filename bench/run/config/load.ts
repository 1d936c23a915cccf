import { existsSync } from 'node:fs';
import { matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { isRecord } from '../../../harness/model/json.js';
import { type CheckedDocument, checkDocument } from '../../base/input/document.js';
import { InputError, type Problem } from '../../base/problems.js';
import { Config, DEFAULT_ENDPOINT } from './schema.js';
import { findSecrets } from './secrets.js';

const DEFAULT_FILE = 'bench.config.yaml';
const KEY_ADVICE =
  'A key does not belong in this file. Put it in an environment variable, and give the endpoint that variable\'s name, as in "apiKeyEnv: MY_API_KEY".';

/** Problems between entries. They are read from the raw data, so as to be reported beside the schema's. */
function nameProblems({ raw, problem }: CheckedDocument<Config>): Problem[] {
  const section = (name: string): Record<string, unknown> =>
    isRecord(raw) && isRecord(raw[name]) ? raw[name] : {};
  const problems: Problem[] = [];
  for (const title of ['endpoints', 'models']) {
    const names = Object.keys(section(title));
    for (const name of names) {
      const first = matchName(name, names);
      if (first !== name)
        problems.push(problem([title, name], `"${first}" is given twice, here as "${name}".`));
    }
  }
  const endpoints = [...Object.keys(section('endpoints')), DEFAULT_ENDPOINT];
  for (const [name, model] of Object.entries(section('models'))) {
    const endpoint = isRecord(model) ? model.endpoint : undefined;
    if (typeof endpoint === 'string' && !matchName(endpoint, endpoints)) {
      problems.push(problem(['models', name, 'endpoint'], unknownName('endpoint', endpoint, endpoints)));
    }
  }
  return problems;
}

/** Reads `path`, or else `bench.config.yaml` in the working folder if there is one. */
export async function loadConfig(path: string | undefined): Promise<Config> {
  if (path === undefined && !existsSync(DEFAULT_FILE)) return Config.parse({});
  const document = await checkDocument(path ?? DEFAULT_FILE, Config);
  const secrets = findSecrets(document.raw);
  // Where an API key was pasted in, only this advice is reported, since another message might print the key.
  const isAboutSecret = ({ message }: Problem): boolean =>
    secrets.some(
      ({ path: at, value }) =>
        message.startsWith(`Unknown key "${at.at(-1)}"`) ||
        (value.length >= 8 && message.includes(value.slice(0, 20))),
    );
  const problems = [
    ...[...document.problems, ...nameProblems(document)].filter((problem) => !isAboutSecret(problem)),
    ...secrets.map((secret) => document.problem(secret.path, KEY_ADVICE)),
  ];
  if (document.value && problems.length === 0) return document.value;
  throw new InputError(problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
}
