/** What is wrong with a variable, or with a reference to one. */
export class VariableError extends Error {}

const TOKEN = /\d+|\$?[A-Za-z]\w*(?:\.\w+)*|\S/g;
const MAX_TOKENS = 200;

const OPERATORS: Readonly<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => Math.floor(a / b),
};

/** Works out `+`, `-`, `*`, `/` and brackets. Division rounds down. A name alone may stand for any value. */
export function evaluate(expression: string, read: (name: string) => unknown): unknown {
  const tokens: string[] = expression.match(TOKEN) ?? [];
  const refuse = (why: string): never => {
    throw new VariableError(`"$(${expression.slice(0, 60)})" cannot be worked out: ${why}.`);
  };
  if (tokens.length > MAX_TOKENS) refuse(`it has more than ${MAX_TOKENS} parts`);
  const number = (value: unknown): number =>
    typeof value === 'number' ? value : refuse(`${JSON.stringify(value)} is not a number`);

  function operand(): unknown {
    const token = tokens.shift() ?? refuse('it ends where a number or a variable should follow');
    if (/^\d/.test(token)) return Number(token);
    if (/^\$?[A-Za-z]/.test(token)) return read(token.replace('$', ''));
    if (token === '-') return -number(operand());
    if (token !== '(') refuse(`"${token}" stands where a number or a variable should`);
    const value = sum();
    return tokens.shift() === ')' ? value : refuse('a bracket is not closed');
  }

  function chain(signs: readonly string[], next: () => unknown): unknown {
    let value = next();
    while (signs.includes(tokens[0] ?? '')) {
      value = OPERATORS[tokens.shift() ?? '']?.(number(value), number(next()));
      if (!Number.isFinite(value)) refuse('it divides by zero');
    }
    return value;
  }

  const sum = (): unknown => chain(['+', '-'], () => chain(['*', '/'], operand));
  const value = sum();
  return tokens.length === 0 ? value : refuse(`"${tokens[0]}" stands where +, -, * or / should`);
}
