// Probes of what is placed on a farm, and of the crows that a scarecrow keeps off.

import { sum } from '../../../../../harness/base/collections.js';
import {
  type Point,
  rectAround,
  samePoint,
  tilesOf,
} from '../../../../../harness/contract/protocol/geometry.js';
import type { Tile } from '../../../../../harness/contract/protocol/state.js';
import { measure, repeat, survey } from '../../../conformance/measures.js';
import { likely, type Range } from '../../../conformance/odds.js';
import type { Move, ProbePlayer } from '../../../conformance/player.js';
import type { Measure, Probe } from '../../../conformance/probe.js';
import {
  act,
  date,
  edit,
  FIRST_FREE_SLOT,
  give,
  NIGHT,
  object,
  soil,
  take,
  times,
} from '../../../conformance/steps.js';
import { targetOf } from '../../../conformance/view.js';
import { CLEAR_YARD, dryDays, TARGET } from '../../../conformance/yard.js';
import { rules } from '../../core/rules.js';
import { crop } from '../farming/probe-steps.js';
import { placingRules } from '../placing/tables.js';
import { fieldRules } from './tables.js';

const { crows } = fieldRules();
const { placeables } = placingRules();
const PLACEABLES = Object.entries(placeables).map(([name, rule]) => ({ name, ...rule }));
const MIDDLE = { x: 50, y: 32 };
const BY_SPRINKLER = { x: 63, y: 23 };
const GUARDED = placeables.Scarecrow?.guards ?? 0;
/** Weeds, lightning and visitors from the sky take a crop too, if rarely. */
const NONE: Range = [0, 1];

/** A crow lands on trees and grass too, so the crops are left as all that there is. */
const BARE_FARM: Move = edit({ type: 'clear', location: 'Farm', x: 0, y: 0, width: 80, height: 65 });

/** The tiles whose distance from the middle is at least `from`, and less than `to`. */
function ring(from: number, to: number): Point[] {
  return tilesOf(rectAround(MIDDLE, Math.ceil(to))).filter(({ x, y }) => {
    const away = Math.hypot(x - MIDDLE.x, y - MIDDLE.y);
    return away >= from && away < to;
  });
}

/** How many crops go in so many nights. Each is replaced, and spring is kept from ending. */
function cropsLost(field: readonly Point[], nights: number, ...besides: Move[]): Measure {
  return measure(`leave ${field.length} crops out for ${nights} nights`, async (player) => {
    const bare = (): Point[] => field.filter((at) => !player.state.tile('Farm', at)?.crop);
    await player.do(BARE_FARM, ...besides);
    const losses = await repeat(nights, async (night) => {
      const evening = date('spring', 5 + (night % 20), 1 + Math.floor(night / 20));
      await player.do(evening, edit(dryDays(1)), ...bare().map((at) => crop('Parsnip', 0, at)), ...NIGHT);
      return bare().length;
    });
    return sum(losses, Number);
  });
}

async function tryPlacing(player: ProbePlayer, { name }: { name: string }): Promise<unknown> {
  const placeOn = async (...ground: Move[]): Promise<Tile | undefined> => {
    await player.do(edit(CLEAR_YARD), ...ground, give(name), { use: name }, take(name));
    return targetOf(player.state);
  };
  return { bare: await placeOn(), onSoil: (await placeOn(soil()))?.thing?.name ?? null };
}

async function tilesWatered(player: ProbePlayer, { name }: { name: string }): Promise<number> {
  const near = tilesOf(rectAround(BY_SPRINKLER, 3)).filter((at) => !samePoint(at, BY_SPRINKLER));
  // Empty soil may be gone by morning, and a crow takes no seed.
  const tilled = near.map((at) => crop('Parsnip', 99, at));
  await player.do(edit(CLEAR_YARD), ...tilled, object(name, BY_SPRINKLER), ...NIGHT);
  return near.filter((at) => player.state.tile('Farm', at)?.soil === 'wet').length;
}

async function stacksHeld(player: ProbePlayer, { name }: { name: string }): Promise<number | undefined> {
  const { stackSize } = rules();
  const put = act({ type: 'put', slot: FIRST_FREE_SLOT, count: stackSize, x: TARGET.x, y: TARGET.y });
  await player.do(object(name), ...times(40, take('Wood'), give('Wood', stackSize), put));
  return targetOf(player.state)?.thing?.items?.length;
}

export const PROBES: readonly Probe[] = [
  {
    name: 'placing',
    rules: ['placeables.passable', 'placeables.paves'],
    steps: survey('place each thing', PLACEABLES, tryPlacing),
  },
  {
    name: 'chest-size',
    rules: ['placeables.slots'],
    steps: survey(
      'fill each chest',
      PLACEABLES.filter(({ slots }) => slots),
      stacksHeld,
    ),
  },
  {
    name: 'sprinkler',
    rules: ['placeables.waters'],
    steps: survey(
      'leave each sprinkler for a night',
      PLACEABLES.filter(({ waters }) => waters),
      tilesWatered,
    ),
  },
  {
    name: 'crows',
    rules: ['crows'],
    long: true,
    setup: [],
    steps: [
      cropsLost(ring(0, 7).slice(0, crows.perCrops - 1), 10),
      { read: 'measured', between: NONE },
      cropsLost(ring(0, 7).slice(0, 2 * crows.perCrops), 20),
      { read: 'measured', between: likely(crows.chance, 20 * 2) },
      // Enough for several times the most crows that come.
      cropsLost(ring(0, 8), 40),
      { read: 'measured', between: likely(crows.chance, 40 * crows.most) },
    ],
  },
  {
    name: 'scarecrow',
    rules: ['placeables.guards'],
    long: true,
    setup: [],
    steps: [
      cropsLost(ring(GUARDED - 1, GUARDED), 10, object('Scarecrow', MIDDLE)),
      { read: 'measured', between: NONE },
      cropsLost(ring(GUARDED, GUARDED + 2), 10, object('Scarecrow', MIDDLE)),
      { read: 'measured', between: likely(crows.chance, 10 * crows.most) },
    ],
  },
];
