import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import type { Delta } from '../../../../harness/contract/protocol/state.js';
import { animals, buildings } from './farm.js';
import { formatDate, formatTime } from './labels.js';
import { monsters, tiles } from './land.js';
import { buffs, counters, players, professions, recipes } from './players.js';
import { type Part, shifts, stackShifts } from './shifts.js';
import { bundles, museums, orders, quests, villagers } from './valley.js';

const bin: Part = (before, delta) => (delta.bin ? stackShifts('Shipping bin', before.bin, delta.bin) : []);

const clock: Part = (before, { world = before.world }) =>
  shifts(before.world, world, {
    Date: formatDate,
    Time: ({ time }) => formatTime(time),
    Weather: ({ weather }) => weather,
  });

/** The page folds the end of a long list, so what is rare comes first, and what runs to many lines comes last. */
const PARTS: readonly Part[] = [
  buildings,
  orders,
  bundles,
  museums,
  quests,
  professions,
  recipes,
  buffs,
  counters,
  players,
  bin,
  clock,
  villagers,
  monsters,
  tiles,
  animals,
];

/** What a read changes, a line for each thing. */
export function describeChange(before: GameState, delta: Delta): string[] {
  return PARTS.flatMap((part) => part(before, delta));
}
