import { z } from 'zod';

export const TICKS_PER_SECOND = 60;
/** Seven seconds at 60 ticks a second. The game itself takes 438, since it counts a tick as 16 whole ms. */
export const TICKS_PER_TEN_MINUTES = 420;

const at = { x: z.int(), y: z.int() };
const slot = z.int().min(0);
/** Where a stack has fewer, all of it. */
const count = z.int().min(1);

/**
 * The physical primitives. An action that names a tile needs it directly above, below or beside the
 * player, and turns to face it. `done` means only that the motion was made: read the state for its effect.
 */
export const Action = z.discriminatedUnion('type', [
  /**
   * Runs through `path`, each tile beside the one before and the first beside the player. Stepping on a
   * `walk` exit ends it, done, once the player is free on the other map. It never opens the bed's question.
   */
  z.strictObject({ type: z.literal('walk'), path: z.array(z.tuple([z.int(), z.int()])).max(5000) }),
  /**
   * Holds the item in `slot` and uses it once on the tile: a swing, a seed, a placeable. A scythe or a weapon
   * cuts the whole arc of arc.ts. Waits for drops. Boots are put on, and the pair that was worn takes their slot.
   * On a floor of the mines a Staircase becomes a ladder, and a bomb is set down lit.
   * The farmer raises a totem of totems.ts whatever the tile, and the action ends once it has had its effect.
   * An upgraded hoe or can is first charged to `power`, at most
   * its tier, and works the tiles that grounds.ts gives.
   */
  z.strictObject({ type: z.literal('use'), slot, ...at, power: z.int().min(0).max(4).optional() }),
  /**
   * The action button on the tile, with empty hands: harvest, pick up, empty a ready machine, go through a
   * door, open mail (its money and items arrive by the time it is closed), talk, open a shop (`closed` if
   * nobody serves). It leaves chests and the bin alone.
   */
  z.strictObject({ type: z.literal('interact'), ...at }),
  /** Picks one of the open menu's `choices`. */
  z.strictObject({ type: z.literal('choose'), index: z.int().min(0) }),
  /** Closes the open menu, reading through any further pages. A question needs `choose`. */
  z.strictObject({ type: z.literal('close') }),
  /** In an open shop: buys up to `count` of an offer, as many as money, room and its `needs` allow. */
  z.strictObject({ type: z.literal('buy'), index: z.int().min(0), count }),
  /** In an open shop: sells from a slot, if the shop takes that item. */
  z.strictObject({ type: z.literal('sell'), slot, count }),
  /**
   * Moves from a slot into the chest or the shipping bin on the tile, as much as it takes. Leaves no menu.
   * An empty machine takes one batch whatever `count` is, and its fuel from anywhere in the bag. If it
   * cannot, the action is blocked as `no_item`, and `detail` says what a batch takes.
   */
  z.strictObject({ type: z.literal('put'), slot, count, ...at }),
  /** Moves from the stack at `index` of the chest on the tile into the bag, as much as fits. Leaves no menu. */
  z.strictObject({ type: z.literal('take'), index: z.int().min(0), count, ...at }),
  /**
   * Crafts a known recipe once, if the bag has its ingredients and room for the result. Leaves no menu.
   * A dish is blocked as `out_of_reach` unless a kitchen or a Cookout Kit is beside the player.
   */
  z.strictObject({ type: z.literal('craft'), recipe: z.string() }),
  /**
   * In Robin's open shop. `build` orders the blueprint `name` with its top left at the tile, where an upgrade's
   * old building must have its own. `move` takes the building `name` there, and `demolish` ignores the tile.
   * If she will not, it is blocked and `detail` says why: as `obstacle` if the site is the reason.
   */
  z.strictObject({
    type: z.literal('construct'),
    job: z.enum(['build', 'move', 'demolish']),
    name: z.string(),
    ...at,
  }),
  /** In Marnie's open shop: buys a baby of a breed, to live in the building `home`. If blocked, `detail` says why. */
  z.strictObject({ type: z.literal('adopt'), breed: z.string(), home: z.string() }),
  /** Sells the named farm animal, which must be awake, and on the player's tile or beside it. Leaves no menu. */
  z.strictObject({ type: z.literal('rehome'), animal: z.string() }),
  /** Eats one from a slot. */
  z.strictObject({ type: z.literal('eat'), slot }),
  /** Offers one from a slot to the villager on the tile, whose answer is left open as a dialogue. */
  z.strictObject({ type: z.literal('give'), slot, ...at }),
  /** Puts from a slot in the trash can. Tools cannot be discarded. Leaves no menu. */
  z.strictObject({ type: z.literal('discard'), slot, count }),
  /**
   * At a room's scroll: gives `bundle` the whole of its need at `index`, from the bag's lowest qualities that will
   * do, or pays its gold. At the museum's desk: gives one from the slot `index`. Without `index` it only examines
   * the scroll. It then collects the rewards that wait there and fit in the bag. Leaves no menu.
   */
  z.strictObject({
    type: z.literal('donate'),
    ...at,
    bundle: z.string().optional(),
    index: z.int().min(0).optional(),
  }),
  /** Accepts a posted quest from beside its board, claims a done one's gold, or drops an active one. Leaves no menu. */
  z.strictObject({
    type: z.literal('journal'),
    quest: z.string(),
    choice: z.enum(['accept', 'claim', 'drop']),
  }),
  /** Turns: 0 up, 1 right, 2 down, 3 left. */
  z.strictObject({ type: z.literal('face'), direction: z.int().min(0).max(3) }),
  /**
   * A reflex: waits for a monster that can be hurt to be on the player's tile or one of the eight around
   * it, turns to it, and swings the weapon or scythe in `slot` once. With none in time, it times out.
   */
  z.strictObject({ type: z.literal('attack'), slot }),
  /**
   * A reflex: casts the rod in `slot` at the water on the tile, hooks the bite, reels, and puts away what
   * it lands. Blocked as `out_of_reach` if the tile is not water. The bobber flies `distance` tiles from the
   * player, as far as the level allows; without it, the cast is the shortest. A catch that does not fit is lost.
   */
  z.strictObject({ type: z.literal('fish'), slot, ...at, distance: z.int().min(1).optional() }),
  /**
   * Puts the bait in `slot`, or one tackle from it, on the rod in the slot `rod`. Other bait that was on the rod
   * takes its place in the bag. Blocked as `no_item` if the rod cannot hold it, or still has tackle. Leaves no menu.
   */
  z.strictObject({ type: z.literal('attach'), slot, rod: slot }),
  /** The farmer's: brings each companion that does not exist yet to a free tile nearby. */
  z.strictObject({ type: z.literal('summon') }),
  /** Shows a line in the chat box. It changes no state. */
  z.strictObject({ type: z.literal('say'), text: z.string().max(1000) }),
  /** Stands still. */
  z.strictObject({ type: z.literal('wait'), ticks: z.int().min(1) }),
  /**
   * From the bed spot: sleeps, and ends the next morning with the end-of-night menus dismissed. Offered two
   * professions, it takes the one that `professions` names, or else the first, as a collapse does.
   */
  z.strictObject({ type: z.literal('sleep'), professions: z.array(z.string()).max(10).optional() }),
  /**
   * Lets a swing, fade, cutscene or night finish. Ends once the player is free or a menu awaits them,
   * with no tick spent if that is already so. It is never blocked or interrupted.
   */
  z.strictObject({ type: z.literal('settle') }),
]);
export type Action = z.infer<typeof Action>;

export const Command = z.strictObject({
  id: z.int(),
  player: z.string(),
  /** The budget: after this many ticks the command ends as `timed_out`. */
  ticks: z.int().min(1),
  action: Action,
});
export type Command = z.infer<typeof Command>;

export const REASONS = [
  /** Blocked: something or someone stands on the next tile of the path. */
  'obstacle',
  /** Blocked: the tile, or a step of the path, is not beside the player; or the player is not in bed. */
  'out_of_reach',
  /** Blocked: the slot or stack is empty, or holds nothing that can be used that way; no such recipe. */
  'no_item',
  /** Blocked: no menu (or shop) is open, it has no such choice, or it is a question that cannot be closed. */
  'no_choice',
  /** Blocked: the door or shop does not open now, or the backend has no map behind the exit. */
  'closed',
  /** Blocked if one was open at the start; interrupted if one opened that the action did not ask for. */
  'menu',
  /** Interrupted: the player collapsed, or the farmer's night began. `settle` gets through it. Companions wake restored, and on the Farm if they were in the mines. */
  'night',
  /** Interrupted: health ran out. The player comes round in `Mine`; for the farmer, `settle` gets there. */
  'knocked_out',
  /** Blocked: the farmer casts on 1 stamina or less, or a companion has none for a cast or a tool. A companion never collapses. */
  'exhausted',
  /** Interrupted: by `cancel`. */
  'cancelled',
  /** Blocked: only the farmer can do that: menus, shops, mail, villagers, animals, crafting, sleep, summoning. */
  'farmer_only',
  /** Interrupted: a cutscene began. */
  'event',
  /** Blocked: the backend threw, as `detail` says. */
  'error',
] as const;

export const CommandResult = z.strictObject({
  id: z.int(),
  status: z.enum(['done', 'blocked', 'interrupted', 'timed_out']),
  /** Ticks spent. */
  ticks: z.int(),
  /** Given when blocked or interrupted. */
  reason: z.enum(REASONS).optional(),
  detail: z.string().optional(),
});
export type CommandResult = z.infer<typeof CommandResult>;
