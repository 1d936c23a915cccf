/** `start` and `end` are offsets into the predicate's text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Token extends Span {
  readonly kind: 'number' | 'word' | 'quoted' | 'keyword' | 'symbol' | 'end';
  /** A keyword is in lower case, and quoted text is without its quotes. */
  readonly text: string;
}

/** The text cannot be read any further. */
export class PredicateSyntaxError extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

const KEYWORDS: ReadonlySet<string> = new Set(['and', 'or', 'not', 'is']);

const PATTERNS: readonly (readonly [Token['kind'], RegExp])[] = [
  ['number', /\d+(\.\d+)?(?![\p{L}\p{N}_])/uy],
  ['word', /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_']*/uy],
  ['quoted', /"[^"]*"|'[^']*'/y],
  ['symbol', /==|!=|<=|>=|=(?![<>])|<(?!>)|[>+*\-(),.]/y],
];

const ADVICE: Readonly<Record<string, string>> = {
  '/': 'There is no division. Multiply by a fraction, such as 0.5.',
  '&': 'Write "and".',
  '|': 'Write "or".',
  '!': 'Write "not", or "!=".',
  '=': 'Write ">=" or "<=".',
  '<': 'Write "!=".',
  ':': 'A time is written as 900 or 1430, and a name that holds a colon needs quotes.',
  '"': 'The quote is never closed.',
  "'": 'The quote is never closed.',
};

function tokenAt(source: string, start: number): Token {
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = start;
    const text = pattern.exec(source)?.[0];
    if (text === undefined) continue;
    const span = { start, end: start + text.length };
    if (KEYWORDS.has(text.toLowerCase())) return { kind: 'keyword', text: text.toLowerCase(), ...span };
    return { kind, text: kind === 'quoted' ? text.slice(1, -1) : text, ...span };
  }
  const [character = ''] = source.slice(start, start + 2);
  const message = `Unexpected ${JSON.stringify(character)}. ${ADVICE[character] ?? ''}`;
  throw new PredicateSyntaxError(start, message.trim());
}

export function tokenise(source: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < source.length; ) {
    if (/\s/.test(source.charAt(at))) {
      at++;
      continue;
    }
    const token = tokenAt(source, at);
    tokens.push(token);
    at = token.end;
  }
  return tokens;
}
