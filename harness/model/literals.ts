// Arguments that a model family writes in a notation other than JSON. Each is respelled as JSON, and never run.
import { parseJson } from './json.js';

const WORDS: Readonly<Record<string, string>> = { True: 'true', False: 'false', None: 'null' };

/** A string in Gemma's, double or single quotes; a key before its colon or equals sign; a word; a closing comma. */
const PIECE =
  /(?:<\|"\|>|<escape>)([^<]*)(?:<\|"\|>|<escape>)|("(?:[^"\\]|\\.)*"?)|'((?:[^'\\]|\\.)*)'?|\b([A-Za-z_]\w*)(\s*[:=])?|,(?=\s*[\]}])/gs;

/** The value of Python's keyword arguments or Gemma's braces, given as `{key=value}` or `{key:value}`. */
export function readLiteral(text: string): unknown {
  const json = text.replace(
    PIECE,
    (_, gemma?: string, double?: string, single?: string, word?: string, colon?: string) => {
      if (gemma !== undefined) return JSON.stringify(gemma);
      if (single !== undefined) return JSON.stringify(single.replace(/\\(['"\\])/g, '$1'));
      if (word === undefined) return double ?? '';
      if (colon) return `"${word}":`;
      return Object.hasOwn(WORDS, word) ? (WORDS[word] ?? word) : word;
    },
  );
  return parseJson(json);
}

/** The bracketed value that `text` starts with, or undefined if its brackets never close. Linear, whatever the text. */
export function leadingGroup(text: string): string | undefined {
  let depth = 0;
  let quote: string | undefined;
  for (let at = 0; at < text.length; at++) {
    const char = text.charAt(at);
    if (quote) {
      if (char === '\\') at++;
      else if (char === quote) quote = undefined;
    } else if ('{[('.includes(char)) depth++;
    else if (depth === 0) return undefined;
    else if (char === '"' || char === "'") quote = char;
    else if ('}])'.includes(char) && --depth === 0) return text.slice(0, at + 1);
  }
  return undefined;
}
