import type { Edit } from '../../../harness/contract/protocol/edits.js';
import {
  type Point,
  type Rect,
  rectBetween,
  tileKey,
  tilesOf,
} from '../../../harness/contract/protocol/geometry.js';
import { SKILLS } from '../../../harness/contract/protocol/state.js';
import { matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { splitQuality } from '../../../harness/tools/farmer/stacks.js';
import { draw } from '../../base/random.js';
import { catalogue } from '../../world/sim/core/items.js';
import { FARM } from '../../world/sim/core/maps.js';
import type { Area, KeyPath, Scattered, SetupWriter, Start } from '../../world/sim/core/setup.js';
import type { Place } from '../../world/sim/core/world.js';
import { MECHANICS } from '../../world/sim/mechanics/index.js';
import { type Layout, onBorder, placeIn } from './layout.js';
import { canUse } from './placement.js';
import type { Setup } from './schema.js';
import { unmodelled, type Vocabulary } from './vocabulary.js';

export type { KeyPath };

/** An edit with the part of `setup` that asked for it, to point at if the world refuses it. */
export interface SourcedEdit {
  readonly edit: Edit;
  readonly path: KeyPath;
}

export interface SetupContext {
  readonly layout: Layout;
  readonly seed: number;
  readonly vocabulary: Vocabulary;
  problem(path: KeyPath, message: string): void;
}

function pointOf([x, y]: readonly [number, number]): Point {
  return { x, y };
}

/** Where one arrives on a map, for a setup that names no tile. */
function entranceOf({ maps }: Vocabulary, location: string): Point | undefined {
  const exit = [...maps.values()].flatMap((map) => map.exits).find(({ to }) => to === location);
  return exit && { x: exit.toX, y: exit.toY };
}

/** On a map that the simulator lacks, every tile that a scenario can name. */
function extentOf(location: string, { maps }: Vocabulary): Rect {
  const rows = maps.get(location)?.rows;
  return { from: { x: 0, y: 0 }, to: { x: (rows?.[0]?.length ?? 256) - 1, y: (rows?.length ?? 256) - 1 } };
}

class Resolver implements SetupWriter {
  readonly edits: SourcedEdit[] = [];
  readonly #picked = new Set<string>();

  constructor(readonly context: SetupContext) {}

  get seed(): number {
    return this.context.seed;
  }

  problem(path: KeyPath, message: string): void {
    this.context.problem(path, message);
  }

  add(path: KeyPath, edit: Edit): void {
    this.edits.push({ edit, path });
  }

  location(path: KeyPath, name: string = FARM): string {
    const { location, problem } = this.context.vocabulary.location(name);
    if (problem) this.problem([...path, 'location'], problem);
    return location;
  }

  itemId(path: KeyPath, name: string): string {
    const { itemByName } = catalogue();
    const id = (itemByName.get(name) ?? itemByName.get(matchName(name, itemByName.keys()) ?? ''))?.id;
    if (!id) this.problem(path, unknownName('item', name, itemByName.keys()));
    return id ?? '';
  }

  place(path: KeyPath, reference: string): Rect | undefined {
    const { layout, problem } = this.context;
    const rect = placeIn(layout, reference);
    if (!rect)
      problem(
        path,
        unknownName(
          'place',
          reference,
          [...layout.keys()].map((name) => `$${name}`),
        ),
      );
    return rect;
  }

  rect(path: KeyPath, { at, from, to }: Area): Rect | undefined {
    if (at && !from && !to) return this.place([...path, 'at'], at);
    if (from && !at) return rectBetween(pointOf(from), pointOf(to ?? from));
    this.problem(path, 'An area needs either from and to, or at.');
    return undefined;
  }

  tiles(path: KeyPath, area: Scattered): Place[] {
    const location = this.location(path, area.location);
    const rect = this.rect(path, area);
    if (!rect) return [];
    const tiles = tilesOf(rect)
      .filter((at) => !area.ring || onBorder(rect, at))
      .map((at) => ({ location, ...at }));
    if (area.count === undefined) return tiles;

    const keyOf = (at: Point): string => `${location} ${tileKey(at)}`;
    const { maps, backend } = this.context.vocabulary;
    const map = maps.get(location);
    const left = tiles.filter((at) => !this.#picked.has(keyOf(at)));
    const usable = left.filter((at) => !map || canUse(map, path, at));
    // The game has ground that our maps leave out.
    const free = backend === 'game' && usable.length < area.count ? left : usable;
    if (free.length < area.count)
      this.problem([...path, 'count'], `Only ${free.length} tiles are left to pick from.`);
    const picked = free
      .map((at) => ({ at, lot: draw(this.seed, 'scatter', ...path, at.x, at.y) }))
      .sort((a, b) => a.lot - b.lot)
      .slice(0, area.count)
      .map(({ at }) => at);
    for (const at of picked) this.#picked.add(keyOf(at));
    return picked;
  }

  villager(path: KeyPath, name: string): string {
    const { names, playable } = this.context.vocabulary;
    const villager = matchName(name, names.villagers);
    if (!villager) this.problem(path, unknownName('villager', name, names.villagers));
    else if (!playable.villagers.includes(villager)) this.problem(path, unmodelled(villager));
    return villager ?? name;
  }

  start({ location: name, tile }: Start, path: KeyPath = []): Place | undefined {
    if (name === undefined && tile === undefined) return undefined;
    const location = this.location(path, name);
    if (typeof tile === 'string') {
      const rect = this.place([...path, 'tile'], tile);
      return rect && { location, ...rect.from };
    }
    const at = tile ? pointOf(tile) : entranceOf(this.context.vocabulary, location);
    if (!at && !this.context.vocabulary.location(location).problem) {
      this.problem([...path, 'location'], `Give a tile to start on in ${location}.`);
    }
    return at && { location, ...at };
  }
}

function editFarmer(setup: Setup, out: Resolver): void {
  const { money, stamina, water } = setup;
  for (const skill of SKILLS) {
    const level = setup.levels?.[skill];
    if (level !== undefined) out.add(['levels', skill], { type: 'level', skill, level });
  }
  for (const [index, name] of (setup.remove ?? []).entries()) {
    out.add(['remove', index], { type: 'take', item: out.itemId(['remove', index], name) });
  }
  for (const [name, count] of Object.entries(setup.inventory ?? {})) {
    const { bare, quality } = splitQuality(name);
    const item = out.itemId(['inventory', name], bare);
    out.add(['inventory', name], { type: 'give', item, count, ...(quality > 0 && { quality }) });
  }
  if (money !== undefined) out.add(['money'], { type: 'money', money });
  if (stamina !== undefined) out.add(['stamina'], { type: 'stamina', stamina });
  if (water !== undefined) out.add(['water'], { type: 'water', water });
}

function editClearings(setup: Setup, out: Resolver): void {
  for (const [index, area] of (setup.clear ?? []).entries()) {
    const path = ['clear', index];
    const location = out.location(path, area.location);
    const isWholeMap = area.location && !area.at && !area.from && !area.to;
    const rect = isWholeMap ? extentOf(location, out.context.vocabulary) : out.rect(path, area);
    if (!rect) continue;
    const { from, to } = rect;
    out.add(path, { type: 'clear', location, ...from, width: to.x - from.x + 1, height: to.y - from.y + 1 });
  }
}

/** Turns `setup` into concrete edits, the same for both backends. Paths are relative to `setup`. */
export function resolveSetup(setup: Setup, context: SetupContext): SourcedEdit[] {
  const out = new Resolver(context);
  const { farm, date, time, weather, forecast } = setup;
  const start = out.start(setup);
  if (farm) out.add(['farm'], { type: 'farm', farm });
  if (date) out.add(['date'], { type: 'date', ...date });
  if (time !== undefined) out.add(['time'], { type: 'time', time });
  for (const { setup: part } of MECHANICS) part?.equip?.(setup, out);
  editFarmer(setup, out);
  for (const { setup: part } of MECHANICS) part?.construct?.(setup, out);
  // A new farm's debris differs by seed, so the start tile is always cleared.
  if (start) out.add(['tile'], { type: 'clear', ...start, width: 1, height: 1 });
  editClearings(setup, out);
  for (const { setup: part } of MECHANICS) part?.onLand?.(setup, out);
  // After the soil, so that rain wets it.
  if (weather) out.add(['weather'], { type: 'weather', weather });
  if (forecast) out.add(['forecast'], { type: 'forecast', days: forecast });
  if (start) out.add(['tile'], { type: 'place', ...start });
  for (const { setup: part } of MECHANICS) part?.aroundFarmer?.(setup, out);
  return [...resolveOwnStart(setup, context), ...out.edits];
}

function resolveOwnStart({ withoutSave }: Setup, context: SetupContext): SourcedEdit[] {
  if (!withoutSave) return [];
  const inside = (path: KeyPath): KeyPath => ['withoutSave', ...path];
  const problem = (path: KeyPath, message: string): void => context.problem(inside(path), message);
  return resolveSetup(withoutSave, { ...context, problem }).map(({ edit, path }) => ({
    edit,
    path: inside(path),
  }));
}
