import {
  contains,
  distance,
  type Point,
  tileKey,
  tilesOf,
} from '../../../harness/contract/protocol/geometry.js';
import { toolCallAnswer } from '../../../harness/model/completion.js';
import type { Answer, Model } from '../../../harness/model/types.js';
import { onBorder } from '../../tasks/scenario/layout.js';
import { literalArgs, matchesOf, type Selector, type Step } from '../../tasks/scenario/script-schema.js';
import { readView, type Seen } from './read-view.js';

/** How many tiles a selector picks when it gives no `count`. */
const DEFAULT_COUNT = 40;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function select({ find, place, part, count = DEFAULT_COUNT }: Selector, seen: Seen): Point[] {
  const rect = place === undefined ? undefined : seen.places[place - 1];
  if (place !== undefined && !rect) return [];
  const wanted = [find ?? []].flat().map(wordsOf);
  const listed = seen.lists
    .filter(({ label }) => wanted.some((words) => words.every((word) => wordsOf(label).includes(word))))
    .flatMap((list) => list.tiles);
  const tiles = rect ? (find ? listed.filter((at) => contains(rect, at)) : tilesOf(rect)) : listed;
  const inPart = (at: Point): boolean => !part || !rect || onBorder(rect, at) === (part === 'border');
  return nearestFirst(tiles.filter(inPart), seen.farmer, Math.min(count, seen.tileCap ?? DEFAULT_COUNT));
}

/** Each next tile is the one nearest to the last, as a player would work a field. */
function nearestFirst(tiles: readonly Point[], from: Point, count: number): Point[] {
  const left = [...new Map(tiles.map((at) => [tileKey(at), at])).values()];
  const picked: Point[] = [];
  while (picked.length < count && left.length > 0) {
    const last = picked.at(-1) ?? from;
    const gaps = left.map((at) => distance(at, last));
    picked.push(...left.splice(gaps.indexOf(Math.min(...gaps)), 1));
  }
  return picked;
}

function applies({ when, unless }: Step, seen: Seen): boolean {
  const shows = (phrase: string): boolean => seen.state.toLowerCase().includes(phrase.toLowerCase());
  return (when === undefined || shows(when)) && (unless === undefined || !shows(unless));
}

/** Undefined when a pattern matches nothing. */
function matchedArgs(step: Step, seen: Seen): Record<string, string | number> | undefined {
  const args: Record<string, string | number> = {};
  for (const [key, pattern] of matchesOf(step)) {
    const found = typeof pattern === 'string' ? null : pattern.exec(seen.state);
    if (!found) return undefined;
    const text = found[1] ?? found[0];
    args[key] = /^\d+$/.test(text) ? Number(text) : text;
  }
  return args;
}

/** Undefined when a selector finds nothing, which skips the step. */
function callFor(tool: string, step: Step, seen: Seen): Answer | undefined {
  const tiles = step.tiles && select(step.tiles, seen);
  const at = step.at && select({ ...step.at, count: 1 }, seen);
  const matched = matchedArgs(step, seen);
  if (!matched || tiles?.length === 0 || at?.length === 0) return undefined;
  return toolCallAnswer(tool, { ...literalArgs(step), ...matched, ...at?.[0], ...(tiles && { tiles }) });
}

/** Returns whether it made any call, so that a group with nothing left to do stops repeating. */
function* play(steps: readonly Step[], look: () => Seen): Generator<Answer, boolean> {
  let called = false;
  for (const step of steps) {
    for (let round = 0; round < (step.times ?? 1) && applies(step, look()); round++) {
      if (typeof step.do === 'string') {
        const answer = callFor(step.do, step, look());
        if (!answer) break;
        yield answer;
      } else if (!(yield* play(step.do, look))) break;
      called = true;
    }
  }
  return called;
}

/** Plays a solution or a decoy from the view alone, and gives up once it has run out. */
export function scriptModel(steps: readonly Step[]): Model {
  let seen: Seen;
  const answers = play(steps, () => seen);
  return async (request) => {
    seen = readView(request);
    const next = answers.next();
    return next.done ? toolCallAnswer('stop', { status: 'give_up' }) : next.value;
  };
}
