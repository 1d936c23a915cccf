import { z } from 'zod';
import type { Decision } from '../contract/session/decision.js';
import { TileArg, type ToolResult } from '../contract/session/tool.js';
import { formatTiles } from '../contract/text/tiles.js';

export const DEFAULT_HISTORY = 4;
/** Characters kept of the latest result, which may be a whole `inspect`, and of the others. */
const ROOM = { latest: 2400, older: 160 };
/** The `rules` tool takes many topics at once, and keeps its answer within this many characters. */
export const RULES = { tool: 'rules', room: 7000 };

const Tiles = z.array(TileArg);

function shorten(text: string, room: number): string {
  return text.length > room ? `${text.slice(0, room)}...` : text;
}

/** An older result's list is out of date, so it is dropped. A remark says so, or the list would seem to be empty. */
function gist(text: string): string {
  const [first = '', ...rest] = text.split('\n');
  return shorten(rest.length > 0 ? `${first} (list no longer shown)` : first, ROOM.older);
}

function verdict({ ok, partly, tiles }: ToolResult): string {
  if (ok) return '';
  return partly || tiles?.some((tile) => tile.ok) ? 'PARTLY: ' : 'FAILED: ';
}

function describeCall(decision: Decision): string {
  if (decision.kind === 'invalid') return 'no usable call';
  const args = Object.entries(decision.args).map(([name, value]) => {
    const tiles = Array.isArray(value) ? Tiles.safeParse(value).data : undefined;
    return tiles ? formatTiles(tiles) : `${name}=${String(value)}`;
  });
  return shorten([decision.tool, ...args].join(' '), ROOM.older);
}

/** The actor's last few calls and what they reported. */
export class Recent {
  readonly #entries: { call: string; result: ToolResult; room: number }[] = [];

  constructor(private readonly kept = DEFAULT_HISTORY) {}

  add(decision: Decision, result: ToolResult): void {
    const room = decision.kind !== 'invalid' && decision.tool === RULES.tool ? RULES.room : ROOM.latest;
    this.#entries.push({ call: describeCall(decision), result, room });
    if (this.#entries.length > this.kept) this.#entries.shift();
  }

  lines(): string[] {
    return this.#entries.map(({ call, result, room }, index) => {
      const latest = index === this.#entries.length - 1;
      const text = latest ? shorten(result.text, room) : gist(result.text);
      return `> ${call} => ${verdict(result)}${text}`;
    });
  }
}
