// Where a step's work happens: which map is shown, and which of its tiles matter.
import { type Point, parseTileKey } from '../../../../harness/contract/protocol/geometry.js';
import type { Figure } from '../../viewer/data.js';
import { FARMER_FIGURE, type Film, type Frame } from './film.js';

/** The companion that a step's call names. */
function namedIn({ figures }: Frame, { call }: Frame['step']): Figure | undefined {
  const args = call?.decision.kind === 'call' ? call.decision.args : {};
  const name = args.companion ?? args.target;
  return typeof name === 'string' ? figures.get(`players ${name}`) : undefined;
}

/** Who a step's call is about. */
export function actorIn(frame: Frame, step: Frame['step']): Figure | undefined {
  return namedIn(frame, step) ?? frame.figures.get(FARMER_FIGURE);
}

export function workedIn({ step }: Frame, location: string): Point[] {
  return (step.call?.worked[location] ?? []).map(parseTileKey);
}

/** The corners of the buildings that a step's call ordered or moved, or that its night finished. */
export function builtIn({ frames }: Film, index: number): Point[] {
  const before = frames[index - 1]?.buildings;
  if (!before) return [];
  return Object.entries(frames[index]?.step.patch.buildings ?? {}).flatMap(([key, now]) => {
    const was = before.get(key);
    const one = now ?? was;
    const isSame = was && now && was.x === now.x && was.y === now.y && was.work?.due === now.work?.due;
    return one && !isSame ? [one, { x: one.x + one.width - 1, y: one.y + one.height - 1 }] : [];
  });
}

/** The map of the companion that is named; else where something was built, worked on or walked; else the farmer's. */
export function locationOf(film: Film, index: number): string {
  const frame = film.frames[index];
  if (!frame) return '';
  const named = namedIn(frame, frame.step);
  if (named) return named.location;
  if (builtIn(film, index).length > 0) return 'Farm';
  const home = frame.figures.get(FARMER_FIGURE)?.location ?? '';
  const isNight = film.frames[index - 1]?.world?.daysPlayed !== frame.world?.daysPlayed;
  const worked = Object.entries(frame.step.call?.worked ?? {}).filter(([location]) =>
    frame.maps.has(location),
  );
  const hasWalked = frame.walks.some(({ figure }) => figure === FARMER_FIGURE);
  if (!isNight && (hasWalked || worked.some(([location]) => location === home))) return home;
  const [busiest] = worked.toSorted((a, b) => b[1].length - a[1].length);
  return busiest?.[0] ?? (hasWalked ? home : (frame.walks.at(-1)?.location ?? home));
}

function isPoint(value: unknown): value is Point {
  return (
    typeof value === 'object' &&
    value !== null &&
    'x' in value &&
    'y' in value &&
    Number.isInteger(value.x) &&
    Number.isInteger(value.y)
  );
}

/** The tiles that a step's call named. A tool may walk to the map of its `tiles`, and a site is on the Farm. */
export function targetsOf(film: Film, index: number, location: string): Point[] {
  const [before, after] = [film.frames[index - 1], film.frames[index]];
  const decision = after?.step.call?.decision;
  if (!before || !after || decision?.kind !== 'call') return [];
  const { args } = decision;
  const actor = actorIn(args.tiles ? after : before, after.step);
  const where = args.location ?? (builtIn(film, index).length > 0 ? 'Farm' : actor?.location);
  return where === location ? [args, args.tiles].flat().filter(isPoint) : [];
}
