import { plain, table } from '../../base/format.js';

type Cell = string | number;

/** A string is a paragraph. A table's first row is its header, and its columns after `textColumns` are set right. */
export type Block =
  | string
  | { readonly heading: string }
  | { readonly list: readonly string[] }
  | { readonly table: readonly (readonly Cell[])[]; readonly textColumns?: number }
  | { readonly code: string };

/** GitHub links addresses, mentions and references even when they are escaped; a word joiner stops it. */
const AUTOLINK = /[@#](?=\w)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)/gi;

/** One line that renders as the given text, whatever it holds. */
function literal(text: Cell): string {
  return plain(String(text))
    .replace(/\s+/g, ' ')
    .trim()
    .replace(AUTOLINK, '$&\u2060')
    .replace(/[\\`*_[\]<>|~&#$]/g, '\\$&');
}

/** At the start of a line, more characters have a meaning. */
function paragraph(text: string): string {
  return literal(text)
    .replace(/^[-+=:]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

function render(block: Block): string {
  if (typeof block === 'string') return paragraph(block);
  if ('heading' in block) return `### ${literal(block.heading)}`;
  if ('list' in block) return block.list.map((item) => `- ${paragraph(item)}`).join('\n');
  if ('code' in block) {
    const longest = (block.code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}text\n${plain(block.code)}\n${fence}`;
  }
  const [header, ...rows] = block.table.map((row) => row.map(literal));
  if (!header) return '';
  const rule = header.map((_, column) => (column < (block.textColumns ?? 1) ? '---' : '---:'));
  return [header, rule, ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

/** GitHub's Markdown, in which every string stays text: no markup, link or mention comes out of one. */
export function markdown(blocks: readonly Block[]): string {
  const parts = blocks.map(render).filter((part) => part !== '');
  return `${parts.join('\n\n')}\n`;
}

/** The same blocks, for a terminal. */
export function terminal(blocks: readonly Block[]): string {
  const text = (block: Block): string => {
    if (typeof block === 'string') return block;
    if ('heading' in block) return block.heading;
    if ('list' in block) return block.list.join('\n');
    return 'code' in block ? block.code : table(block.table, block.textColumns);
  };
  return blocks
    .map(text)
    .filter((part) => part !== '')
    .join('\n\n');
}
