// Puts the values of variables in place of `$name`, `$name.field` and `$(arithmetic)`.
import { matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { isRecord } from '../../../harness/model/json.js';
import type { Path } from '../../base/input/yaml-source.js';
import { evaluate, VariableError } from './arithmetic.js';

export interface Variable {
  readonly name: string;
  readonly value: unknown;
  /** Where the file gives this value. */
  readonly path: Path;
}

export interface Scope {
  /** By lower-case name. */
  readonly variables: ReadonlyMap<string, Variable>;
  /** References to these are left for the layout to fill. */
  readonly places: readonly string[];
}

/** A part of the file that read a variable. */
export interface Use {
  readonly written: Path;
  /** It differs from `written` where a key holds a variable. */
  readonly filled: Path;
  readonly reference: string;
  readonly value: unknown;
  readonly variable: Variable;
}

type Position = Pick<Use, 'written' | 'filled'>;

const REFERENCE = /\$(?:([A-Za-z]\w*(?:\.[A-Za-z]\w*)*)|\()/;
/** Variables may be built from variables, so a few lines could otherwise grow without bound. */
const MAX_FILLED = 200_000;

export function hasReference(text: string): boolean {
  return REFERENCE.test(text);
}

function closingBracket(text: string): number {
  let depth = 1;
  for (const { 0: bracket, index } of text.matchAll(/[()]/g)) {
    depth += bracket === '(' ? 1 : -1;
    if (depth === 0) return index;
  }
  throw new VariableError('"$(" has no closing bracket.');
}

function asText(part: unknown): string {
  if (typeof part !== 'object') return String(part);
  if (isRecord(part))
    throw new VariableError(
      `A record cannot stand in text. Name one of its fields: ${Object.keys(part).join(', ')}.`,
    );
  throw new VariableError(`${part ? 'A list' : 'An empty value'} cannot stand in text.`);
}

export class Filler {
  readonly uses: Use[] = [];
  readonly problems: { readonly path: Path; readonly message: string }[] = [];
  #size = 0;

  constructor(readonly scope: Scope) {}

  /** A text that is one reference and nothing else becomes the value itself, be it a number or a list. */
  fill(value: unknown, written: Path, filled: Path = written): unknown {
    if (typeof value === 'string') return this.#attempt(value, { written, filled });
    if (Array.isArray(value))
      return value.map((item, index) => this.fill(item, [...written, index], [...filled, index]));
    return isRecord(value) ? this.#record(value, { written, filled }) : value;
  }

  #record(record: Record<string, unknown>, { written, filled }: Position): Record<string, unknown> {
    const entries = new Map<string, unknown>();
    for (const [key, value] of Object.entries(record)) {
      const here = [...written, key];
      const before = this.uses.length;
      const name = String(this.#attempt(key, { written: here, filled }, asText));
      const there = [...filled, name];
      this.uses.push(...this.uses.splice(before).map((use) => ({ ...use, filled: there })));
      if (entries.has(name)) this.problems.push({ path: there, message: `"${name}" is given twice.` });
      entries.set(name, this.fill(value, here, there));
    }
    // The order in the file would tell which key is which variable, as the order of the bag's slots.
    const sorted = Object.keys(record).some(hasReference);
    return Object.fromEntries(sorted ? [...entries].sort(([a], [b]) => (a < b ? -1 : 1)) : entries);
  }

  #attempt(text: string, at: Position, finish = (value: unknown): unknown => value): unknown {
    try {
      return finish(this.#text(text, at));
    } catch (error) {
      if (!(error instanceof VariableError)) throw error;
      this.problems.push({ path: at.filled, message: error.message });
      return text;
    }
  }

  #text(text: string, at: Position): unknown {
    const parts: unknown[] = [];
    let rest = text;
    for (let match = REFERENCE.exec(rest); match; match = REFERENCE.exec(rest)) {
      const [whole, name] = match;
      if (match.index > 0) parts.push(rest.slice(0, match.index));
      rest = rest.slice(match.index + whole.length);
      if (name === undefined) {
        const end = closingBracket(rest);
        parts.push(evaluate(rest.slice(0, end), (operand) => this.#operand(operand, at)));
        rest = rest.slice(end + 1);
      } else parts.push(...this.#read(name, at));
    }
    if (rest !== '') parts.push(rest);
    return parts.length === 1 ? parts[0] : parts.map(asText).join('');
  }

  #operand(reference: string, at: Position): unknown {
    const parts = this.#read(reference, at);
    return parts.length === 1 ? parts[0] : parts.join('');
  }

  /** The value, followed by whatever comes after its last field: `.Leek` in `gifted.$who.Leek`. */
  #read(reference: string, at: Position): unknown[] {
    const { variables, places } = this.scope;
    const [name = '', ...fields] = reference.split('.');
    const variable = variables.get(name.toLowerCase());
    if (!variable) {
      if (places.some((place) => place.toLowerCase() === name.toLowerCase())) return [`$${reference}`];
      const known = [...[...variables.values()].map((one) => one.name), ...places].map((one) => `$${one}`);
      const order = at.written[0] === 'vary' ? ' A variable may use only those above it.' : '';
      throw new VariableError(unknownName('variable or place', `$${name}`, known) + order);
    }
    const use = { ...at, variable, reference: `$${variable.name}`, value: variable.value };
    this.uses.push(use);
    while (isRecord(use.value) && fields.length > 0) {
      const typed = fields.shift() ?? '';
      const field = matchName(typed, Object.keys(use.value));
      if (field === undefined) throw new VariableError(unknownName('field', typed, Object.keys(use.value)));
      use.reference += `.${field}`;
      use.value = use.value[field];
    }
    this.#size += JSON.stringify(use.value).length;
    if (this.#size > MAX_FILLED)
      throw new VariableError(`Variables expand to too much text. The limit is ${MAX_FILLED} characters.`);
    return fields.length > 0 ? [use.value, `.${fields.join('.')}`] : [use.value];
  }
}
