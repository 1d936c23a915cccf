import { rectBetween } from '../protocol/geometry.js';
import type { GameState } from '../protocol/mirror.js';
import { COMPANIONS } from '../protocol/state.js';
import { matchName, unknownName } from '../text/nearest.js';
import { COMPANION } from './fields/companions.js';
import { AREA, PLACES, type Place } from './fields/places.js';
import {
  type Area,
  type Field,
  type FieldTable,
  LOCATION,
  type Names,
  type Value,
  type Vocabulary,
} from './fields/table.js';
import { FIELD_WORDS, WORLD, wordsOf } from './fields/world.js';
import type { Segment } from './parse.js';
import type { Span } from './tokens.js';

const DEFAULT_LOCATION = 'Farm';
const MAX_AREA_TILES = 20_000;

export interface Context {
  readonly names: Names | null;
  report(at: Span, message: string): undefined;
}

/** Which field is read, whatever its place: `gifted.Lewis.Leek` has the word `gifted` and the member `Lewis`. */
export interface FieldName {
  readonly word: string;
  readonly member?: string | undefined;
}

/** One field of a predicate, bound to its place and member. */
export interface Reading extends FieldName {
  /** As it is written canonically. */
  readonly field: string;
  readonly type: Field<unknown>['type'];
  readonly isDate: boolean;
  readonly area?: Area;
  read(now: GameState, start: GameState): Value;
}

/** The known spelling of a name. An unknown one is reported, and kept so that checking can go on. */
export function resolveName(segment: Segment, { what, known }: Vocabulary, context: Context): string {
  const valid = known(context.names ?? { items: [], crops: [], locations: [], villagers: [] });
  const name = matchName(segment.name, valid);
  if (name === undefined && context.names) context.report(segment, unknownName(what, segment.name, valid));
  return name ?? segment.name;
}

/** Undefined when the path names no field, which has then been reported. */
export function resolveField(
  [head, ...rest]: readonly [Segment, ...Segment[]],
  context: Context,
): Reading | undefined {
  const word = matchName(head.name, FIELD_WORDS);
  if (!word) return context.report(head, unknownName('field', head.name, FIELD_WORDS));
  const place = PLACES[word];
  if (place) return resolvePlace(word, place, head, rest, context);
  if (word === 'map') return resolveMap(head, rest, context);
  if (matchName(word, COMPANIONS)) return resolveCompanion(word, head, rest, context);
  if (word !== 'start') return lookUp(WORLD, undefined, head, rest, context);

  const [next, ...after] = rest;
  if (!next || head.args || matchName(next.name, ['start'])) {
    return context.report(head, '"start" needs a field after it, as in start.money.');
  }
  const inner = resolveField([next, ...after], context);
  if (!inner) return undefined;
  return {
    ...inner,
    field: `start.${inner.field}`,
    isDate: false,
    read: (_, start) => inner.read(start, start),
  };
}

function lookUp<Scope>(
  table: FieldTable<Scope>,
  scope: Scope,
  head: Segment,
  rest: readonly Segment[],
  context: Context,
): Reading | undefined {
  const word = matchName(head.name, wordsOf(table));
  if (!word) return context.report(head, unknownName('field', head.name, wordsOf(table)));
  const called = [head, ...rest].find((segment) => segment.args);
  if (called) return context.report(called, `"${called.name}" takes no brackets.`);

  const [member, part, beyond] = rest;
  const field = table.fields[word];
  if (field && !member) {
    const { type, isDate = false } = field;
    return { field: word, word, type, isDate, read: (now, start) => field.read(now, scope, start) };
  }
  const family = table.families[word];
  if (!family)
    return context.report(member ?? head, `"${word}" has no parts: nothing can follow it after a dot.`);
  if (!member)
    return context.report(head, `"${word}" needs a name after it: ${word}.<${family.members.what}>.`);
  const extra = family.parts ? beyond : part;
  if (extra) return context.report(extra, 'A name that holds a dot needs quotes.');
  const names = [resolveName(member, family.members, context)];
  if (part && family.parts) names.push(resolveName(part, family.parts, context));
  const read = (now: GameState): number => family.read(now, names.join('.'), scope);
  const printed = [word, ...names.map(printName)].join('.');
  return { field: printed, word, member: names[0], type: 'number', isDate: false, read };
}

function resolveCompanion(
  name: string,
  head: Segment,
  [field, ...rest]: readonly Segment[],
  context: Context,
): Reading | undefined {
  if (!field || head.args)
    return context.report(head, `"${name}" needs a field after it, as in ${name}.location.`);
  const inner = lookUp(COMPANION, name, field, rest, context);
  return inner && { ...inner, field: `${name}.${inner.field}` };
}

/**
 * `map(...)` names no tile, so its reading has no `area`. That lets a portable scenario use it, and keeps the
 * map's tiles out of the view.
 */
function resolveMap(
  head: Segment,
  [field, ...rest]: readonly Segment[],
  context: Context,
): Reading | undefined {
  const [name, extra] = head.args ?? [];
  if (!name || extra || !field)
    return context.report(head, '"map" takes the name of a map and then a field, as in map(Farm).weeds.');
  const location = resolveName(name, LOCATION, context);
  const reading = onMap(location, context, (location) => lookUp(AREA, { location }, field, rest, context));
  return reading && { ...reading, field: `map(${printName(location)}).${reading.field}` };
}

/** If there was no list of names to correct the map's spelling, it is matched against the maps in the state. */
function onMap(
  location: string,
  context: Context,
  bind: (location: string) => Reading | undefined,
): Reading | undefined {
  const reading = bind(location);
  if (!reading || context.names) return reading;
  const spelled = (now: GameState): string => matchName(location, now.maps.keys()) ?? location;
  return { ...reading, read: (now, start) => (bind(spelled(now)) ?? reading).read(now, start) };
}

function resolvePlace(
  word: string,
  place: Place,
  head: Segment,
  [field, ...rest]: readonly Segment[],
  context: Context,
): Reading | undefined {
  const args = head.args ?? [];
  const [first] = args;
  const map = first && !/^\d/.test(first.name) ? first : undefined;
  const location = map ? resolveName(map, LOCATION, context) : DEFAULT_LOCATION;
  const typed = args.slice(map ? 1 : 0);
  if (typed.length !== place.coordinates || !field) {
    const message = `"${word}" takes ${place.coordinates} coordinates and then a field, as in ${place.example}.`;
    return context.report(head, message);
  }
  const wrong = typed.filter(({ name }) => !/^\d{1,4}$/.test(name));
  for (const segment of wrong) context.report(segment, 'A coordinate is a whole number from 0 to 9999.');

  const [x = 0, y = 0, toX = x, toY = y] = typed.map(({ name }) => Number(name));
  const rect = rectBetween({ x, y }, { x: toX, y: toY });
  const { from, to } = rect;
  if (wrong.length === 0 && (to.x - from.x + 1) * (to.y - from.y + 1) > MAX_AREA_TILES) {
    context.report(head, `This area is too large. The limit is ${MAX_AREA_TILES} tiles.`);
  }
  const area = { location, rect };
  const inner = onMap(location, context, (location) =>
    lookUp(place.table, { location, rect }, field, rest, context),
  );
  if (!inner) return undefined;

  const printed = [from.x, from.y, to.x, to.y].slice(0, place.coordinates).map(String);
  if (!matchName(location, [DEFAULT_LOCATION])) printed.unshift(printName(location));
  return { ...inner, field: `${word}(${printed.join(',')}).${inner.field}`, area };
}

function printName(name: string): string {
  const plain = /^\p{L}[\p{L}\p{N}']*([ -]\p{L}[\p{L}\p{N}']*)*$/u.test(name);
  if (plain && !/\b(and|or|not|is)\b/i.test(name)) return name;
  return name.includes('"') ? `'${name}'` : `"${name}"`;
}
