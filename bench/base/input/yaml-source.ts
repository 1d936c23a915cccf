import {
  Composer,
  type CST,
  isAlias,
  isMap,
  isScalar,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { foldName, unknownName } from '../../../harness/contract/text/nearest.js';
import { InputError, type Problem } from '../problems.js';

export type Path = readonly (string | number)[];

const MAX_NESTING = 64;
const MAX_ALIASED_VALUES = 50_000;
const MAX_SYNTAX_PROBLEMS = 20;
const TOO_DEEP = `This is nested too deeply. The limit is ${MAX_NESTING} levels.`;

const SYNTAX_ADVICE: Partial<Record<YAMLError['code'], string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes around text that holds ": ".',
  TAB_AS_INDENT: 'Indent with spaces.',
};

/** A value, and where the file has it. */
interface Place {
  readonly value: unknown;
  readonly start: number;
  readonly end: number;
  readonly keyStart?: number;
  readonly children?: ReadonlyMap<string, Place>;
}

/** A YAML or JSON text as plain data, which remembers where each part of it was written. */
export class YamlSource {
  /** Problems that leave the data usable, such as a key given twice. */
  readonly problems: Problem[] = [];
  readonly #lines = new LineCounter();
  readonly #anchors = new Map<string, ParsedNode>();
  readonly #aliases = new Map<ParsedNode, ParsedNode>();
  readonly #root: Place;
  #aliased = 0;

  constructor(
    readonly file: string,
    readonly text: string,
  ) {
    const composer = new Composer({ uniqueKeys: false, resolveKnownTags: false, schema: 'core' });
    const [document, second] = composer.compose(this.#tokens(), true, text.length);
    const fence = document?.errors.length ? /^```/m.exec(text) : null;
    if (fence)
      this.#refuse(fence.index, 'This is a Markdown code fence. Remove the lines that start with ```.');
    if (document?.errors.length) throw new InputError(this.#syntaxProblems(document.errors));
    if (second) this.#refuse(second.range[0], 'A second document starts here. A file holds only one.');
    this.#root = this.#read(document?.contents ?? null, 0, 0, undefined);
  }

  get data(): unknown {
    return this.#root.value;
  }

  /** A problem at the value that `path` names, `offset` characters into it; else at its nearest parent. */
  atValue(path: Path, message: string, offset?: number): Problem {
    const { place, exact } = this.#find(path);
    if (!exact || place.children || place.value === null) return this.atKey(path, message);
    return this.#at(offset === undefined ? place.start : this.#inside(place, offset), message);
  }

  atKey(path: Path, message: string): Problem {
    const { place } = this.#find(path);
    return this.#at(place.keyStart ?? place.start, message);
  }

  /** Feeds the parser by hand, to stop at the nesting limit before anything recurses. */
  *#tokens(): Generator<CST.Token> {
    const parser = new Parser(this.#lines.addNewLine);
    this.#lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(this.text)) {
      yield* parser.next(lexeme);
      // The stack also holds the document and the scalar being read.
      if (parser.stack.length > MAX_NESTING + 2) this.#refuse(parser.offset - 1, TOO_DEEP);
    }
    yield* parser.end();
  }

  /** Reports only the first error on each line, since the later ones are usually caused by it. */
  #syntaxProblems(errors: readonly YAMLError[]): Problem[] {
    const byLine = new Map<number | undefined, Problem>();
    for (const { pos, message, code } of errors) {
      const { line } = this.#lines.linePos(pos[0]);
      const written = this.text.slice(this.#lines.lineStarts[line - 1], this.#lines.lineStarts[line]);
      const advice = written.includes('\u00a0')
        ? 'This line has a no-break space: type an ordinary one.'
        : SYNTAX_ADVICE[code];
      const words = `Not valid YAML or JSON: ${message.slice(0, 200)}. ${advice ?? ''}`;
      const problem = this.#at(pos[0], words.trim());
      if (!byLine.has(problem.line)) byLine.set(problem.line, problem);
      if (byLine.size === MAX_SYNTAX_PROBLEMS) break;
    }
    return [...byLine.values()];
  }

  /** `via` is the offset of the alias that is being expanded, if one is. */
  #read(node: ParsedNode | null, near: number, depth: number, via: number | undefined): Place {
    if (!node) return { value: null, start: near, end: near };
    const [start, end] = node.range;
    if (via !== undefined && ++this.#aliased > MAX_ALIASED_VALUES) {
      this.#refuse(via, `Aliases expand to too much data. The limit is ${MAX_ALIASED_VALUES} values.`);
    }
    if (isAlias(node)) {
      const target = this.#aliases.get(node) ?? this.#anchors.get(node.source);
      if (!target) this.#refuse(start, unknownName('anchor', node.source, this.#anchors.keys()));
      this.#aliases.set(node, target);
      return this.#read(target, start, depth, via ?? start);
    }
    if (node.anchor && via === undefined) this.#anchors.set(node.anchor, node);
    if (isScalar(node)) return { value: node.value, start, end };
    if (depth >= MAX_NESTING) this.#refuse(via ?? start, TOO_DEEP);
    if (isMap(node)) {
      const children = this.#entries(node, depth + 1, via);
      const value = Object.fromEntries([...children].map(([key, child]) => [key, child.value]));
      return { value, start, end, children };
    }
    const items = node.items.map((item) => this.#read(item, start, depth + 1, via));
    const children = new Map(items.map((item, index) => [String(index), item]));
    return { value: items.map((item) => item.value), start, end, children };
  }

  #entries(map: YAMLMap.Parsed, depth: number, via: number | undefined): Map<string, Place> {
    const own = new Map<string, Place>();
    const merged: Place[] = [];
    for (const pair of map.items) {
      const key = this.#read(pair.key, map.range[0], depth, via);
      const child = this.#read(pair.value, key.end, depth, via);
      const name = String(key.value);
      const first = own.get(name)?.keyStart;
      if (key.children || name === '__proto__') {
        this.problems.push(this.#at(key.start, 'This cannot be a key. A key is a plain name.'));
      } else if (first !== undefined) {
        const { line } = this.#lines.linePos(first);
        this.problems.push(this.#at(key.start, `"${name}" is given twice. The first is on line ${line}.`));
      } else if (name === '<<' && child.children) {
        merged.push(...(Array.isArray(child.value) ? child.children.values() : [child]));
      } else own.set(name, { ...child, keyStart: key.start });
    }
    for (const { children = [] } of merged) {
      for (const [name, child] of children) if (!own.has(name)) own.set(name, child);
    }
    return own;
  }

  #find(path: Path): { place: Place; exact: boolean } {
    let place = this.#root;
    for (const step of path.map(String)) {
      const children = place.children ?? new Map<string, Place>();
      const child =
        children.get(step) ?? [...children].find(([key]) => foldName(key) === foldName(step))?.[1];
      if (!child) return { place, exact: false };
      place = child;
    }
    return { place, exact: true };
  }

  /** Follows a string through its quotes, escapes and folded lines, by its visible characters. */
  #inside({ value, start, end }: Place, offset: number): number {
    if (typeof value !== 'string') return start;
    const style = this.text.charAt(start);
    let at = start;
    if (style === '"' || style === "'") at++;
    if (style === '|' || style === '>') at = this.text.indexOf('\n', start) + 1 || end;
    let left = value.slice(0, offset).replace(/\s/g, '').length;
    const pastEnd = value.slice(offset).trim() === '';
    while (at < end && !(left === 0 && pastEnd)) {
      const rest = this.text.slice(at, at + 6);
      const escaped = style === '"' ? /^\\(u\w{4}|x\w{2}|[\s\S])/.exec(rest)?.[0] : undefined;
      const written = escaped ?? (style === "'" && rest.startsWith("''") ? "''" : rest.charAt(0));
      if (!/^(\\?\s|\\[ntr])$/.test(written) && left-- === 0) break;
      at += written.length;
    }
    return at;
  }

  #at(offset: number, message: string): Problem {
    const { line, col } = this.#lines.linePos(offset);
    return { file: this.file, line, column: col, message };
  }

  #refuse(offset: number, message: string): never {
    throw new InputError(this.#at(offset, message));
  }
}
