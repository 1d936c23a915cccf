// Which changes last. Only those can be progress: time, position and stamina change whatever an agent does.
import { stringify } from 'safe-stable-stringify';
import {
  COLLECTIONS,
  type CollectionName,
  type RecordOf,
} from '../../../harness/contract/protocol/collections.js';
import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import { type Delta, FARMER, type Item, type Tile } from '../../../harness/contract/protocol/state.js';

/** One record whose lasting part has changed. A side is undefined where the record has no such part. */
export interface LastingChange {
  /** Names the record, such as `tiles Farm 60,20`. */
  readonly key: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
}

/** Sorted, since moving a stack to another slot is no progress. */
function stacks(items: readonly (Item | null)[]): string {
  const held: string[] = [];
  for (const item of items) if (item) held.push(`${item.id} ${item.quality} ${item.count}`);
  return held.sort().join();
}

/**
 * The lasting part of each kind of record, as text. A collection that is not listed lasts whole, so a new
 * one needs a line here only if it has a field that changes by itself.
 */
const LASTING: { [Name in CollectionName]?: (record: RecordOf<Name>) => string | undefined } = {
  players: ({ money, bag, mail, menu }) => `${money}|${stacks(bag)}|${mail}|${menu?.kind}|${menu?.text}`,
  // A mine floor or a stranger that comes into view is no progress.
  maps: () => undefined,
  villagers: ({ friendship }) => (friendship === 0 ? undefined : String(friendship)),
  // Nor is a monster, until it is wounded. Its death shows in a counter.
  monsters: ({ health, maxHealth }) => (health < maxHealth ? String(health) : undefined),
  // An animal wanders and its mood drifts by itself.
  animals: ({ adult, pettedToday, full, produce, bowl }) =>
    `${adult}|${pettedToday}|${full}|${produce?.name}|${bowl?.watered}`,
  // A festival puts Robin's work off by itself.
  buildings: ({ work, ...building }) => stringify({ ...building, becomes: work?.becomes }),
  // A notice comes and goes by itself, and so does a request's progress when it lapses. Accepting one shows in a counter.
  quests: ({ request, status, have }) => (request && status !== 'done' ? undefined : `${status}|${have}`),
  recipes: () => 'known',
  // A buff ends by itself. The meal that gave it shows in the bag.
  buffs: () => undefined,
};

/**
 * Deeds that cost nothing to undo and do again. Their counters would make each round a new state, so only what they
 * do to the door, the building or the tile lasts.
 */
const UNDOABLE = /^(doorsClosed\.|moved\.|planted\.|cleared\.Sapling$)/;

function lastingOfTile({ soil, crop, thing, fertilizer }: Tile): string {
  // In the game, a machine that the season or the weather has stopped falls due ever later.
  const machine = thing?.machine && { ...thing.machine, due: undefined };
  const standing = thing && stringify({ ...thing, items: stacks(thing.items ?? []), machine });
  return `${soil}|${crop?.name}|${crop?.daysLeft}|${crop?.dead}|${standing}|${fertilizer}`;
}

function compare<T>(
  changes: LastingChange[],
  key: string,
  [old, now]: readonly [T | undefined, T | null | undefined],
  lasting: (record: T) => string | undefined,
): void {
  const before = old === undefined ? undefined : lasting(old);
  const after = now === undefined || now === null ? undefined : lasting(now);
  if (before !== after) changes.push({ key, before, after });
}

/** A companion's doings count only where companions are the toolset. Nowhere else do they act. */
export function countsAsPlayer(id: string, companions: boolean): boolean {
  return companions || id === FARMER;
}

/** What `delta` would change for good in `state`, apart from who is on which map. */
export function lastingChanges(state: GameState, delta: Delta, companions: boolean): LastingChange[] {
  const changes: LastingChange[] = [];
  for (const name of COLLECTIONS) {
    const records: Record<string, unknown> | undefined = delta[name];
    const lasting = (LASTING[name] ?? stringify) as (record: unknown) => string | undefined;
    for (const id in records) {
      if (name === 'players' && !countsAsPlayer(id, companions)) continue;
      if (name === 'counters' && UNDOABLE.test(id)) continue;
      compare(changes, `${name} ${id}`, [state[name].get(id), records[id]], lasting);
    }
  }
  for (const location in delta.tiles) {
    const [old, now] = [state.tiles(location), delta.tiles[location]];
    for (const at in now) compare(changes, `tiles ${location} ${at}`, [old.get(at), now[at]], lastingOfTile);
  }
  if (delta.bin) compare(changes, 'bin', [state.bin, delta.bin], stacks);
  return changes;
}

/** The players whom `delta` would put on another map. */
export function mapChanges(state: GameState, { players }: Delta, companions: boolean): LastingChange[] {
  const changes: LastingChange[] = [];
  for (const id in players) {
    if (!countsAsPlayer(id, companions)) continue;
    compare(changes, `map ${id}`, [state.players.get(id), players[id]], ({ location }) => location);
  }
  return changes;
}

/** Whether a crop or a fruit tree grew, a machine finished, an animal produced, Robin worked or a shipment was paid, in a night's changes. */
export function nightPaidOff(before: GameState, delta: Delta): boolean {
  const paid = Object.entries(delta.players ?? {}).some(
    ([id, player]) => player && player.money > (before.players.get(id)?.money ?? player.money),
  );
  return (
    paid ||
    [...before.buildings.values()].some(({ work }) => work) ||
    Object.entries(delta.animals ?? {}).some(
      ([name, now]) => now?.produce && !before.animals.get(name)?.produce,
    ) ||
    Object.entries(delta.tiles ?? {}).some(([location, tiles]) =>
      Object.entries(tiles).some(([key, tile]) => {
        const was = before.tiles(location).get(key);
        if (!was?.thing && tile?.thing?.kind === 'pickup') return before.buildings.has(location);
        const [young, older] = [was?.thing?.fruit, tile?.thing?.fruit];
        if (young && older) return older.daysLeft < young.daysLeft || older.count > young.count;
        if (was?.thing?.machine?.status === 'working') return tile?.thing?.machine?.status === 'ready';
        return was?.crop && tile?.crop && !tile.crop.dead && tile.crop.daysLeft < was.crop.daysLeft;
      }),
    )
  );
}
