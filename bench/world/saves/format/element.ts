import { InputError } from '../../../base/problems.js';

/** An XML element that was kept. Paths are names of direct children, joined by `/`. */
export class Element {
  readonly children: Element[] = [];
  content = '';

  constructor(
    readonly name: string,
    /** The subclass that `xsi:type` names. */
    readonly type: string | undefined,
    /** An empty slot. */
    readonly nil: boolean,
    readonly file: string,
    readonly line: number,
    readonly column: number,
  ) {}

  /** Every element at the path, empty slots too. */
  all(path: string): Element[] {
    return this.#collect(path, []);
  }

  /** Plain loops, because a late-game save is asked for a million fields. */
  #collect(path: string, found: Element[]): Element[] {
    const slash = path.indexOf('/');
    const name = slash < 0 ? path : path.slice(0, slash);
    for (const child of this.children) {
      if (child.name !== name) continue;
      if (slash < 0) found.push(child);
      else child.#collect(path.slice(slash + 1), found);
    }
    return found;
  }

  /** The first element at any of the paths: a field's spelling differs between versions of the game. */
  one(...paths: string[]): Element | undefined {
    for (const path of paths) {
      const found = this.all(path).find(({ nil }) => !nil);
      if (found) return found;
    }
    return undefined;
  }

  need(...paths: string[]): Element {
    return this.one(...paths) ?? this.refuse(`<${this.name}> has no <${paths[0]}>`);
  }

  text(...paths: string[]): string | undefined {
    return this.one(...paths)?.content.trim() || undefined;
  }

  flag(...paths: string[]): boolean {
    return this.text(...paths) === 'true';
  }

  int(...paths: string[]): number | undefined {
    return this.one(...paths)?.asInt();
  }

  asNumber(): number {
    const text = this.content.trim();
    const value = text === '' ? Number.NaN : Number(text);
    if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
    return this.refuse(`<${this.name}> holds "${text.slice(0, 40)}", which is not a number`);
  }

  /** The game stores tiles as floats, and truncates them. */
  asInt(): number {
    return Math.trunc(this.asNumber());
  }

  refuse(problem: string): never {
    const { file, line, column } = this;
    throw new InputError({ file, line, column, message: `This save is damaged: ${problem}.` });
  }
}
