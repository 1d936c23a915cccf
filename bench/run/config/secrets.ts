import { isRecord } from '../../../harness/model/json.js';
import type { Path } from '../../base/input/yaml-source.js';

const SECRET_FIELD =
  /^(x[-_])?(api[-_]?key|key|(api|access|auth)?[-_]?token|secret|password|authorization)$/i;
const SECRET_VALUE = /^(sk-[\w-]{16}|Bearer \S)/;

/** Some API keys use only characters that a variable's name may have, but a real name is never so long and random. */
function isVariableName(text: string): boolean {
  const jumbled = text.length >= 24 && /[a-z]/.test(text) && /\d/.test(text);
  return /^[A-Za-z_]\w*$/.test(text) && !jumbled;
}

interface Secret {
  readonly path: Path;
  readonly value: string;
}

/** The places in a config that seem to hold a key itself. */
export function findSecrets(data: unknown, path: Path = []): Secret[] {
  if (typeof data === 'string') {
    const field = String(path.at(-1));
    const secret =
      field === 'apiKeyEnv' ? !isVariableName(data) : SECRET_FIELD.test(field) || SECRET_VALUE.test(data);
    return secret ? [{ path, value: data }] : [];
  }
  const children = Array.isArray(data) ? [...data.entries()] : isRecord(data) ? Object.entries(data) : [];
  return children.flatMap(([step, child]) => findSecrets(child, [...path, step]));
}
