// The ground under sprinklers: keeping it tilled, and laying out more.
import {
  distance,
  type Point,
  rectAround,
  tileKey,
  tilesOf,
} from '../../../../harness/contract/protocol/geometry.js';
import { type Calls, call, type Player, work } from './play.js';
import { tilesIn } from './view.js';

const SPRINKLER = 'Iridium Sprinkler';
/** It waters this far each way. */
const REACH = 2;
const SIDE = 2 * REACH + 1;
/** The stamina of a swing, of a new plot with its debris, and that which is never spent. */
const STAMINA = { swing: 2, plot: 65, kept: 6 };

function plotAround(centre: Point): Point[] {
  return tilesOf(rectAround(centre, REACH));
}

/** The middles of the plots that lie side by side below the door, the nearest first. */
function plotsBelow(door: Point): Point[] {
  const grid = tilesOf({ from: { x: -6, y: 1 }, to: { x: 2, y: 6 } });
  return grid
    .map(({ x, y }) => ({ x: door.x + SIDE * x, y: door.y + SIDE * y }))
    .sort((a, b) => distance(a, door) - distance(b, door));
}

/** The tiles that a report names with a reason that matches. */
function missed(report: string, reason: RegExp): Point[] {
  const notes = report.matchAll(/((?:\(\d+,\d+\)[- ]?)+): ([^.]*)/g);
  return [...notes].flatMap(([, places = '', why = '']) => (reason.test(why) ? tilesIn(places) : []));
}

/** Its steps are taken on the Farm. */
export class Field {
  /** Tiles that the hoe has failed on for good. */
  readonly #barren = new Set<string>();
  #plots: Point[] | undefined;

  constructor(private readonly player: Player) {}

  get #swings(): number {
    return Math.max(0, Math.floor((this.player.view.stamina - STAMINA.kept) / STAMINA.swing));
  }

  #watered(): Point[] {
    const sprinklers = this.player.view.lists(new RegExp(`^${SPRINKLER}$`))[0]?.tiles ?? [];
    const taken = new Set(sprinklers.map(tileKey));
    return sprinklers.flatMap(plotAround).filter((tile) => !taken.has(tileKey(tile)));
  }

  /** Empty soil that a sprinkler waters. */
  empty(): Point[] {
    const soil = new Set(this.player.view.tiles(/^empty (wet )?soil/).map(tileKey));
    return this.#watered().filter((tile) => soil.has(tileKey(tile)));
  }

  #untilled(): Point[] {
    const soil = new Set(this.player.view.tiles(/soil|d left|^ripe |^dead crop/).map(tileKey));
    return this.#watered().filter((tile) => !soil.has(tileKey(tile)) && !this.#barren.has(tileKey(tile)));
  }

  /** Whether more soil could be made. */
  get mayGrow(): boolean {
    return this.player.view.countOf(SPRINKLER) > 0 || this.#untilled().length > 0;
  }

  /** The first try shows what is in the way. Trees and boulders are left standing. */
  *#till(tiles: readonly Point[]): Calls {
    const { player } = this;
    const first = (yield* work(player, 'till', tiles.slice(0, this.#swings))).text;
    const debris = missed(first, /Weeds|Stone|Twig|Grass|no path|reach/i);
    const light = missed(first, /Weeds|Stone|Twig|Grass/i).slice(0, Math.floor(this.#swings / 2));
    yield* work(player, 'clear', light);
    const second = light.length > 0 ? (yield* work(player, 'till', debris.slice(0, this.#swings))).text : '';
    const retried = new Set(debris.map(tileKey));
    const failed = [
      ...missed(first, /./).filter((tile) => !retried.has(tileKey(tile))),
      ...missed(second, /./),
    ];
    for (const tile of failed) this.#barren.add(tileKey(tile));
  }

  /** Makes soil until so many tiles are empty, or the day's stamina is spent. */
  *prepare(wanted: number): Calls {
    const { player } = this;
    yield* this.#till(this.#untilled().slice(0, Math.max(0, wanted - this.empty().length)));
    const count = Math.min(
      player.view.countOf(SPRINKLER),
      Math.ceil((wanted - this.empty().length) / SIDE ** 2),
      Math.floor(player.view.stamina / STAMINA.plot),
    );
    if (count <= 0) return;
    const [mailbox = { x: 0, y: 0 }] = player.view.tiles(/^mailbox$/);
    this.#plots ??= plotsBelow({ x: mailbox.x - 4, y: mailbox.y - 1 });
    const centres = this.#plots.splice(0, count);
    yield* this.#till(centres.flatMap(plotAround));
    for (const centre of centres) {
      if (!this.#barren.has(tileKey(centre))) yield* call(player, 'place', { item: SPRINKLER, ...centre });
    }
  }
}
