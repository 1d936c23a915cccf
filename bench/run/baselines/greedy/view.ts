// The text of a request, read as a model would have to read it.
import { type Point, tilesOf } from '../../../../harness/contract/protocol/geometry.js';
import { parseRects } from '../../../../harness/contract/text/tiles.js';

/** What a call reported. */
export interface Report {
  readonly ok: boolean;
  readonly text: string;
}

export interface Stack {
  /** Without its quality. */
  readonly name: string;
  readonly count: number;
}

export interface Listed {
  readonly label: string;
  readonly tiles: readonly Point[];
}

/** The number that the pattern's first group matches, or 0. */
export function numberIn(text: string, pattern: RegExp): number {
  return Number(pattern.exec(text)?.[1] ?? 0);
}

export function tilesIn(text: string): Point[] {
  return parseRects(text).flatMap(tilesOf);
}

const CALLS = '\nYour last calls, oldest first:\n';

export class View {
  /** All but the reports of earlier calls. */
  readonly text: string;
  /** The latest call's. */
  readonly report: Report;

  constructor(user: string) {
    const [scene = '', rest = ''] = user.split(CALLS);
    const end = rest.search(/^(Not yet met\.|Score now:)/m);
    const calls = `\n${rest.slice(0, end).trimEnd()}`;
    const [, verdict, text = ''] =
      / => (FAILED: |PARTLY: )?(.*)/s.exec(calls.slice(calls.lastIndexOf('\n> '))) ?? [];
    this.text = `${scene}\n${rest.slice(end)}`;
    this.report = { ok: !verdict, text };
  }

  /** What the pattern's first group matches, or nothing. */
  find(pattern: RegExp): string {
    return pattern.exec(this.text)?.[1] ?? '';
  }

  get weekday(): string {
    return this.find(/^(\w+),/);
  }
  get season(): string {
    return this.find(/^\w+, (\w+)/);
  }
  /** Of the season. */
  get day(): number {
    return numberIn(this.text, /^\w+, \w+ (\d+)/);
  }
  get time(): number {
    return numberIn(this.text, /Time (\d+)/);
  }
  get location(): string {
    return this.find(/^You are on (\w+)/m);
  }
  get stamina(): number {
    return numberIn(this.text, /Stamina (-?\d+)\//);
  }
  get money(): number {
    return numberIn(this.text, /Money (\d+)g/);
  }
  get score(): number {
    return numberIn(this.text, /^Score now: (-?\d+)/m);
  }
  get callsLeft(): number {
    return numberIn(this.text, /^Calls left: (\d+)/m);
  }
  /** With today. It is 0 where there is no limit. */
  get daysLeft(): number {
    return numberIn(this.text, /Days left: (\d+)/);
  }
  get freeSlots(): number {
    return numberIn(this.text, /^Bag, \d+ of (\d+)/m) - this.bag.length;
  }

  get bag(): Stack[] {
    const stacks = this.find(/^Bag, .*?: (.+)$/m).split(', ');
    return stacks.map((stack) => ({
      name: stack.replace(/( \(\w+\))? x\d+$/, ''),
      count: numberIn(stack, / x(\d+)$/) || 1,
    }));
  }

  countOf(item: string): number {
    return this.bag.reduce((total, { name, count }) => total + (name === item ? count : 0), 0);
  }

  /** What the bag's items fetch. */
  get prices(): Map<string, number> {
    return this.#figures(/^Each sells for: (.+)$/m);
  }

  /** The stamina that the bag's foods give. */
  get foods(): Map<string, number> {
    return this.#figures(/^Stamina from eating one: (.+)$/m);
  }

  /** Where the bag holds an item at several qualities, the middle of their range. */
  #figures(line: RegExp): Map<string, number> {
    const figures = this.find(line).matchAll(/(?:^|, )(.+?) (-?\d+)(?:-(\d+))?g?(?=,|$)/g);
    return new Map(
      [...figures].map(([, name = '', low, high = low]) => [name, (Number(low) + Number(high)) / 2]),
    );
  }

  /** The lists of tiles whose labels match: those of the farmer's map, or of the Farm wherever the farmer is. */
  lists(label: RegExp, map: 'here' | 'Farm' = 'here'): Listed[] {
    const line =
      map === 'Farm' && this.location !== 'Farm' ? /^Farm, (.+?): (\(.*)$/gm : /^- (.+?): (\(.*)$/gm;
    return [...this.text.matchAll(line)].flatMap(([, name = '', places = '']) =>
      label.test(name) ? { label: name, tiles: tilesIn(places) } : [],
    );
  }

  tiles(label: RegExp, map: 'here' | 'Farm' = 'here'): Point[] {
    return this.lists(label, map).flatMap(({ tiles }) => tiles);
  }
}
