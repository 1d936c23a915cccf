import type { GameState } from '../protocol/mirror.js';
import { foldName, matchName } from '../text/nearest.js';
import type { Names, Value, Vocabulary } from './fields/table.js';
import { FIELD_WORDS } from './fields/world.js';
import type { Comparison, Node, Segment } from './parse.js';
import { type Context, type Reading, resolveField, resolveName } from './resolve.js';
import type { Span } from './tokens.js';

export interface PredicateError {
  /** 1-based, counted from the start of the text. */
  readonly column: number;
  readonly message: string;
}

/** A checked expression. Its `type` is undefined after an error, so that one mistake is reported once. */
export interface Expression {
  readonly type: Reading['type'] | undefined;
  read(now: GameState, start: GameState): Value;
}

const BROKEN: Expression = { type: undefined, read: () => false };

const COMPARE: Readonly<Record<Comparison, (a: Value, b: Value) => boolean>> = {
  '==': (a, b) => fold(a) === fold(b),
  '!=': (a, b) => fold(a) !== fold(b),
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

function fold(value: Value): Value {
  return typeof value === 'string' ? foldName(value) : value;
}

/** Keeps a number finite, so that JSON can hold it, and never gives -0. */
export function bounded(value: number): number {
  return Math.max(-Number.MAX_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, value)) || 0;
}

const ADVICE = { boolean: 'Compare it with something', number: 'A number is needed here' };

function describe(type: Reading['type']): string {
  if (type === 'number') return 'a number';
  return type === 'boolean' ? 'true or false' : `the name of a ${type.what}`;
}

/** The node as a name such as `Farm`, unless it is a field or anything else. */
function asName(node: Node): Segment | undefined {
  if (node.kind !== 'path' || node.segments.length > 1) return undefined;
  const [segment] = node.segments;
  return !segment.args && (segment.quoted || !matchName(segment.name, FIELD_WORDS)) ? segment : undefined;
}

/** Turns a parsed predicate into functions, and notes every error and every field on the way. */
export class Checker implements Context {
  readonly errors: PredicateError[] = [];
  readonly readings: Reading[] = [];

  constructor(
    readonly source: string,
    readonly names: Names | null,
  ) {}

  report(at: Span, message: string): undefined {
    this.errors.push({ column: at.start + 1, message });
  }

  expect(node: Node, wanted: 'number' | 'boolean', advice = ADVICE[wanted]): Expression {
    const expression = this.check(node);
    const { type } = expression;
    if (type === undefined || type === wanted) return expression;
    this.report(node, `${this.#quote(node)} is ${describe(type)}. ${advice}.`);
    return BROKEN;
  }

  check(node: Node): Expression {
    switch (node.kind) {
      case 'literal':
        return { type: typeof node.value === 'number' ? 'number' : 'boolean', read: () => node.value };
      case 'path':
        return this.#field(node.segments);
      case 'not': {
        const operand = this.expect(node.operand, 'boolean');
        return { type: 'boolean', read: (now, start) => !operand.read(now, start) };
      }
      case 'negate': {
        const operand = this.expect(node.operand, 'number');
        return { type: 'number', read: (now, start) => -operand.read(now, start) };
      }
      case 'and':
      case 'or': {
        const operands = node.operands.map((operand) => this.expect(operand, 'boolean'));
        const method = node.kind === 'and' ? 'every' : 'some';
        return { type: 'boolean', read: (now, start) => operands[method](({ read }) => read(now, start)) };
      }
      case 'sum':
      case 'product': {
        const terms = node.operands.map((operand) => this.expect(operand, 'number'));
        const read = (now: GameState, start: GameState): number => {
          const total = terms
            .map((term) => Number(term.read(now, start)))
            .reduce((a, b) => bounded(node.kind === 'sum' ? a + b : a * b));
          // Stamina moves in tenths, which binary fractions do not add exactly.
          return Number(total.toFixed(6));
        };
        return { type: 'number', read };
      }
      case 'compare': {
        const { op, left, right } = node;
        const [a, b] =
          op === '==' || op === '!='
            ? this.#alike(left, right)
            : [this.expect(left, 'number'), this.expect(right, 'number')];
        return { type: 'boolean', read: (now, start) => COMPARE[op](a.read(now, start), b.read(now, start)) };
      }
    }
  }

  #field(segments: readonly [Segment, ...Segment[]]): Expression {
    const [head] = segments;
    if (head.quoted) {
      this.report(head, 'Quoted text is a name. It can only follow a dot, or be compared with a text field.');
      return BROKEN;
    }
    const reading = resolveField(segments, this);
    if (reading) this.readings.push(reading);
    return reading ?? BROKEN;
  }

  /** The two sides of an equality, in either order. A name is checked against the field across from it. */
  #alike(left: Node, right: Node): [Expression, Expression] {
    const [first, second] =
      asName(left) && right.kind === 'path' && !asName(right) ? [right, left] : [left, right];
    const a = this.check(first);
    const name = asName(second);
    if (name && a.type === undefined) return [a, BROKEN];
    if (name && typeof a.type === 'object') return [a, this.#name(name, a.type)];
    if (name && a.type === 'boolean') {
      this.report(name, `${this.#quote(first)} is true or false, so it cannot be ${this.#quote(name)}.`);
      return [a, BROKEN];
    }
    const b = this.check(second);
    if (a.type && b.type && a.type !== b.type) {
      const sides = `${this.#quote(first)} is ${describe(a.type)} and ${this.#quote(second)} is ${describe(b.type)}`;
      this.report(second, `${sides}, so they cannot be compared.`);
    }
    return [a, b];
  }

  #name(segment: Segment, type: Vocabulary): Expression {
    const name = resolveName(segment, type, this);
    return { type, read: () => name };
  }

  #quote({ start, end }: Span): string {
    return `"${this.source.slice(start, Math.min(end, start + 80))}"`;
  }
}
