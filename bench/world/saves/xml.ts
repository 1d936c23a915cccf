import { SaxesParser } from 'saxes';
import { decoderFor } from '../../base/input/decode.js';
import { InputError } from '../../base/problems.js';
import { SUMMARY_ADVICE, saveChunks } from './file.js';
import { Element } from './format/element.js';
import type { Keep } from './format/keep.js';

const MAX_NESTING = 256;
const MAX_KEPT_ELEMENTS = 2_000_000;
const NOT_A_SAVE = 'This is not a Stardew Valley save';

/** By local name, because mobile saves write `p3:type` for `xsi:type`. */
function attribute(attributes: Record<string, string>, local: string): string | undefined {
  for (const name in attributes) {
    if (name.endsWith(`:${local}`) && !name.startsWith('xmlns:')) return attributes[name];
  }
  return undefined;
}

class SaveParser {
  readonly #parser = new SaxesParser();
  readonly #open: { element: Element; keep: Keep }[] = [];
  #root: Element | undefined;
  /** How deep the parser is inside an element that is not kept. */
  #skipped = 0;
  #kept = 0;
  #closing = false;

  constructor(
    readonly file: string,
    readonly wanted: Keep,
  ) {
    this.#parser.on('doctype', () => this.#refuse(`${NOT_A_SAVE}: it has a DOCTYPE, which no save has.`));
    this.#parser.on('opentag', ({ name, attributes }) => this.#enter(name, attributes));
    this.#parser.on('text', (text) => this.#append(text));
    this.#parser.on('cdata', (text) => this.#append(text));
    this.#parser.on('closetag', () => {
      if (this.#skipped > 0) this.#skipped--;
      else this.#open.pop();
    });
    this.#parser.on('error', ({ message }) => {
      if (this.#closing) this.#refuse('This save is cut short: it ends in the middle of its XML.');
      const lead = this.#root ? 'This save is damaged' : NOT_A_SAVE;
      this.#refuse(`${lead}: ${message.replace(/^\d+:\d+: /, '').slice(0, 200)}`);
    });
  }

  write(text: string): void {
    this.#parser.write(text);
  }

  close(): Element {
    this.#closing = true;
    this.#parser.close();
    return this.#root ?? this.#refuse(`${NOT_A_SAVE}.`);
  }

  #enter(name: string, attributes: Record<string, string>): void {
    if (this.#open.length + this.#skipped >= MAX_NESTING) {
      this.#refuse(`This is nested too deeply. The limit is ${MAX_NESTING} levels.`);
    }
    if (this.#skipped > 0) {
      this.#skipped++;
      return;
    }
    const parent = this.#open.at(-1);
    const keep = parent ? parent.keep.get(name) : this.wanted;
    if (!keep) {
      this.#skipped = 1;
      return;
    }
    if (!parent && name !== 'SaveGame') {
      const root = `${NOT_A_SAVE}: its XML starts with <${name.slice(0, 40)}>, not <SaveGame>.`;
      this.#refuse(name === 'Farmer' ? SUMMARY_ADVICE : root);
    }
    if (++this.#kept > MAX_KEPT_ELEMENTS) {
      this.#refuse(`This save holds too many things. The limit is ${MAX_KEPT_ELEMENTS} values.`);
    }
    const { line, column } = this.#parser;
    const nil = attribute(attributes, 'nil') === 'true';
    const element = new Element(name, attribute(attributes, 'type'), nil, this.file, line, column + 1);
    parent?.element.children.push(element);
    this.#root ??= element;
    this.#open.push({ element, keep });
  }

  #append(text: string): void {
    const top = this.#skipped === 0 ? this.#open.at(-1) : undefined;
    if (top?.keep.size === 0) top.element.content += text;
  }

  #refuse(message: string): never {
    const { line, column } = this.#parser;
    throw new InputError({ file: this.file, line, column: column + 1, message });
  }
}

/** Streams a save's XML, and returns its root with only the `wanted` elements below it. */
export async function readSaveXml(file: string, wanted: Keep): Promise<Element> {
  const parser = new SaveParser(file, wanted);
  let decoder: ReturnType<typeof decoderFor>;
  for await (const chunk of saveChunks(file)) {
    const first = !decoder;
    decoder ??= decoderFor(chunk);
    const text = decoder?.write(chunk) ?? '';
    if (first && !/^\s*</.test(text)) {
      const cause = chunk.indexOf('PK') === 0 ? 'it is a zip archive. Unpack it first' : 'it is not XML';
      throw new InputError({ file, message: `${NOT_A_SAVE}: ${cause}.` });
    }
    parser.write(text);
  }
  return parser.close();
}
