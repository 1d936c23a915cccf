import { matchName } from '../text/nearest.js';
import { FIELD_WORDS } from './fields/world.js';
import { PredicateSyntaxError, type Span, type Token, tokenise } from './tokens.js';

const MAX_LENGTH = 4000;
const MAX_NESTING = 32;

export type Comparison = '==' | '!=' | '<' | '<=' | '>' | '>=';

/** One step of a dotted path: `inventory`, `Parsnip Seeds`, `tile(62,20)`. */
export interface Segment extends Span {
  readonly name: string;
  readonly quoted: boolean;
  readonly args?: readonly Segment[];
}

export type Node = Span &
  (
    | { readonly kind: 'literal'; readonly value: number | boolean }
    /** Either a field or a name such as `Farm`. The checker tells which from the other side of the comparison. */
    | { readonly kind: 'path'; readonly segments: readonly [Segment, ...Segment[]] }
    | { readonly kind: 'not' | 'negate'; readonly operand: Node }
    | { readonly kind: 'and' | 'or' | 'sum' | 'product'; readonly operands: readonly Node[] }
    | { readonly kind: 'compare'; readonly op: Comparison; readonly left: Node; readonly right: Node }
  );

const COMPARISONS = ['is', '=', '==', '!=', '<', '<=', '>', '>='];

/** From loosest to tightest: `or`, `and`, `not`, comparisons, `+` and `-`, `*`. */
class Parser {
  readonly #tokens: readonly Token[];
  readonly #end: Token;
  #index = 0;
  #depth = 0;

  constructor(readonly source: string) {
    this.#tokens = tokenise(source);
    const end = source.trimEnd().length;
    this.#end = { kind: 'end', text: '', start: end, end };
  }

  parse(): Node {
    const node = this.#or();
    if (this.#peek().kind !== 'end') this.#expected('"and", "or" or a comparison');
    return node;
  }

  #or(): Node {
    return this.#chain('or', this.#and(), () => this.#take('or') && this.#and());
  }

  #and(): Node {
    return this.#chain('and', this.#not(), () => {
      const comma = this.#take(',');
      if (comma && /^\d,\d{3}$/.test(this.source.slice(comma.start - 1, comma.end + 3))) {
        throw new PredicateSyntaxError(comma.start, 'A comma means "and". Write the number without one.');
      }
      return (this.#take('and') ?? comma) && this.#not();
    });
  }

  #not(): Node {
    const not = this.#take('not');
    if (!not) return this.#comparison();
    const operand = this.#nested(not, () => this.#not());
    return { kind: 'not', operand, start: not.start, end: operand.end };
  }

  #comparison(): Node {
    const left = this.#sum();
    const word = this.#take(...COMPARISONS)?.text;
    if (!word) return left;
    const negated = word === 'is' && this.#take('not');
    const op = negated ? '!=' : word === 'is' || word === '=' ? '==' : (word as Comparison);
    const right = this.#sum();
    const extra = this.#take(...COMPARISONS);
    if (extra) throw new PredicateSyntaxError(extra.start, 'Comparisons do not chain. Join two with "and".');
    return { kind: 'compare', op, left, right, start: left.start, end: right.end };
  }

  /** A minus sign is left for `#signed`, so that every term is added. */
  #sum(): Node {
    return this.#chain('sum', this.#product(), () =>
      this.#take('+') || isSymbol(this.#peek(), '-') ? this.#product() : undefined,
    );
  }

  #product(): Node {
    return this.#chain('product', this.#signed(), () => this.#take('*') && this.#signed());
  }

  #signed(): Node {
    const minus = this.#take('-');
    if (!minus) return this.#value();
    const operand = this.#nested(minus, () => this.#signed());
    return { kind: 'negate', operand, start: minus.start, end: operand.end };
  }

  #value(): Node {
    const { kind, text, start, end } = this.#peek();
    if (this.#take('(')) {
      const inner = this.#nested({ start, end }, () => this.#or());
      return { ...inner, start, end: (this.#take(')') ?? this.#expected('")"')).end };
    }
    const truth = kind === 'word' ? matchName(text, ['true', 'false']) : undefined;
    if (kind === 'number' || truth) {
      this.#index++;
      return { kind: 'literal', value: truth ? truth === 'true' : Number(text), start, end };
    }
    const segments: [Segment, ...Segment[]] = [this.#segment('a field, a number or a name')];
    while (this.#take('.')) segments.push(this.#segment('a name after the dot'));
    return { kind: 'path', segments, start, end: this.#peek(-1).end };
  }

  #segment(wanted: string): Segment {
    const name = this.#name(wanted);
    if (!this.#take('(')) return name;
    const args: Segment[] = [];
    do args.push(this.#name('a map or a whole number'));
    while (this.#take(','));
    return { ...name, args, end: (this.#take(')') ?? this.#expected('"," or ")"')).end };
  }

  /** Quoted text, or the words up to the next keyword or symbol. */
  #name(wanted: string): Segment {
    const { kind, text, start, end } = this.#peek();
    if (kind !== 'quoted' && kind !== 'word' && kind !== 'number') this.#expected(wanted);
    this.#index++;
    if (kind === 'quoted') return { name: text, quoted: true, start, end };
    while (this.#peek().kind === 'word' || this.#atHyphen()) this.#index++;
    const last = this.#peek(-1).end;
    return { name: this.source.slice(start, last).replace(/\s+/g, ' '), quoted: false, start, end: last };
  }

  /** The dash of `Speed-Gro`, but not that of `money-start.money` or `day-1`. */
  #atHyphen(): boolean {
    const [before, dash, after] = [this.#peek(-1), this.#peek(), this.#peek(1)];
    const tight = isSymbol(dash, '-') && before.end === dash.start && dash.end === after.start;
    return tight && after.kind === 'word' && !matchName(after.text, FIELD_WORDS);
  }

  #chain(kind: 'and' | 'or' | 'sum' | 'product', first: Node, next: () => Node | undefined): Node {
    const operands = [first];
    for (let node = next(); node; node = next()) operands.push(node);
    return operands.length === 1 ? first : { kind, operands, start: first.start, end: this.#peek(-1).end };
  }

  #nested(at: Span, read: () => Node): Node {
    if (++this.#depth > MAX_NESTING) {
      throw new PredicateSyntaxError(at.start, `Nested too deeply. The limit is ${MAX_NESTING} levels.`);
    }
    const node = read();
    this.#depth--;
    return node;
  }

  #peek(ahead = 0): Token {
    return this.#tokens[this.#index + ahead] ?? this.#end;
  }

  #take(...texts: string[]): Token | undefined {
    const token = this.#peek();
    if (!texts.some((text) => isSymbol(token, text))) return undefined;
    this.#index++;
    return token;
  }

  #expected(wanted: string): never {
    const { kind, text, start } = this.#peek();
    const found = kind === 'end' ? 'the condition ends here' : `found "${text.slice(0, 40)}"`;
    throw new PredicateSyntaxError(start, `Expected ${wanted}, but ${found}.`);
  }
}

function isSymbol(token: Token, text: string): boolean {
  return (token.kind === 'symbol' || token.kind === 'keyword') && token.text === text;
}

/** Throws a `PredicateSyntaxError`. */
export function parse(source: string): Node {
  if (source.length > MAX_LENGTH) {
    throw new PredicateSyntaxError(MAX_LENGTH, `Too long. The limit is ${MAX_LENGTH} characters.`);
  }
  return new Parser(source).parse();
}
