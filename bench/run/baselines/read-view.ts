import { type Point, type Rect, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import { parseRects } from '../../../harness/contract/text/tiles.js';
import type { ModelRequest } from '../../../harness/model/types.js';

/** What a baseline knows: only what it can read in the text that a model gets. */
export interface Seen {
  readonly farmer: Point;
  /** The places that the objective names, in order. */
  readonly places: readonly Rect[];
  /** The view's lists of tiles, each under its label. */
  readonly lists: readonly { readonly label: string; readonly tiles: readonly Point[] }[];
  /** The most tiles that a call takes, if the instructions say. */
  readonly tileCap: number | undefined;
  readonly exits: readonly string[];
  readonly items: readonly string[];
  /** Those on the farmer's map. */
  readonly villagers: readonly string[];
  readonly recipes: readonly string[];
  /** What a shop's last answer listed. */
  readonly offers: readonly string[];
  /** The view without the reports of earlier calls. */
  readonly state: string;
}

function listAfter(pattern: RegExp, text: string): string[] {
  return pattern.exec(text)?.[1]?.split(', ') ?? [];
}

export function readView({ system, user }: ModelRequest): Seen {
  const objective = /^Objective: (.*?)^(Success condition:|Score, read)/ms.exec(system)?.[1] ?? '';
  const lists = [...user.matchAll(/^- (.+?): (.*)$/gm)].map(([, label = '', places = '']) => ({
    label,
    tiles: parseRects(places).flatMap(tilesOf),
  }));
  return {
    farmer: parseRects(/^You are on .*$/m.exec(user)?.[0] ?? '')[0]?.from ?? { x: 0, y: 0 },
    places: parseRects(objective),
    lists,
    tileCap: Number(/up to (\d+) tiles/.exec(system)?.[1]) || undefined,
    exits: listAfter(/exits to: (.+)$/m, user),
    items: listAfter(/^Bag, .*?: (.+)$/m, user).map((item) => item.replace(/( \(\w+\))? x\d+$/, '')),
    villagers: lists.flatMap(({ label }) => /^villager (.+)/.exec(label)?.[1] ?? []),
    recipes: [...(/^You can craft(:.+)$/m.exec(user)?.[1] ?? '').matchAll(/[:;] (.+?)(?: x\d+)? =/g)].map(
      ([, name = '']) => name,
    ),
    offers: listAfter(/For sale: (.+)$/m, user).map((offer) => offer.replace(/ \d+g\b.*$/, '')),
    state: user.replace(/^> .*$/gm, ''),
  };
}
