// Probes of sowing, growth and harvests.

import { sum } from '../../../../../harness/base/collections.js';
import type { Point } from '../../../../../harness/contract/protocol/geometry.js';
import { SEASONS } from '../../../../../harness/contract/protocol/state.js';
import { itemsOf } from '../../../../../harness/tools/farmer/bag.js';
import {
  emptyBag,
  experienceFor,
  measure,
  measureEach,
  ranges,
  repeat,
  survey,
} from '../../../conformance/measures.js';
import { around, likely, type Range } from '../../../conformance/odds.js';
import type { Move, ProbePlayer } from '../../../conformance/player.js';
import type { Probe, Step } from '../../../conformance/probe.js';
import {
  clock,
  date,
  edit,
  give,
  interact,
  level,
  NIGHT,
  onEachTile,
  read,
  sampleDay,
  soil,
  take,
  times,
} from '../../../conformance/steps.js';
import { targetOf } from '../../../conformance/view.js';
import { SAMPLE, TARGET } from '../../../conformance/yard.js';
import { crop } from './probe-steps.js';
import type { CropRule } from './tables.js';
import { cropTable, farmingRules } from './tables.js';

const { crops } = cropTable();
const { quality, soilRevertChance } = farmingRules();
const HARVESTS = 2 * SAMPLE.length;
const REAP = { type: 'shortcut', ...TARGET, work: 'harvest' } as const;

function inSeason({ seasons: [season = 'spring'] }: CropRule, day = 2): Move {
  return date(season, day);
}

async function sowInEachSeason(player: ProbePlayer, { seedName }: CropRule): Promise<string[]> {
  const seasons: string[] = [];
  for (const season of SEASONS) {
    await player.do(date(season, 2), clock(1000), soil(), give(seedName), { use: seedName }, take(seedName));
    if (targetOf(player.state)?.crop) seasons.push(season);
  }
  return seasons;
}

async function harvestOne(player: ProbePlayer, rule: CropRule): Promise<unknown> {
  await player.do(inSeason(rule), clock(1000), crop(rule.name, 0));
  const scythe = targetOf(player.state)?.crop?.scythe;
  const experience = await experienceFor(player, 'farming', () =>
    player.do(scythe ? { use: 'Scythe' } : interact()),
  );
  const item = itemsOf(player.state.farmer).find(({ name }) => name === rule.name)?.id;
  await emptyBag(player, 'Scythe');
  return { item, experience, regrowDays: targetOf(player.state)?.crop?.daysLeft };
}

async function harvestMany(player: ProbePlayer, rule: CropRule): Promise<number> {
  const counts = await repeat(HARVESTS / SAMPLE.length, async (day) => {
    await player.do(
      inSeason(rule, 2 + day),
      ...SAMPLE.flatMap((at) => [crop(rule.name, 0, at), edit({ ...REAP, ...at })]),
    );
    return (await emptyBag(player))[rule.name] ?? 0;
  });
  return sum(counts, Number);
}

/** Each extra item may be followed by another. The game also doubles a harvest now and then, by luck. */
function yieldOf({ count, extraChance }: CropRule): Range {
  const [least, most] = around(
    (HARVESTS * extraChance) / (1 - extraChance),
    Math.sqrt(HARVESTS * extraChance) / (1 - extraChance),
  );
  return [HARVESTS * count + Math.max(0, least), HARVESTS * count + most + 2 * count];
}

function harvestAt(farming: number): Step[] {
  const gold = quality.gold + farming * quality.goldPerLevel;
  const silver = (1 - gold) * Math.min(quality.silverCap, 2 * gold);
  const days = 20;
  return [
    measure(`harvest ${days * SAMPLE.length} parsnips at level ${farming}`, async (player) => {
      await player.do(take('Parsnip'));
      // The level is set for each, or the harvests would raise it.
      const reap = (at: Point): Move[] => [
        level('farming', farming),
        crop('Parsnip', 0, at),
        edit({ ...REAP, ...at }),
      ];
      await repeat(days, (day) => player.do(sampleDay(day), ...SAMPLE.flatMap(reap)));
    }),
    { read: 'qualities.2', between: likely(gold, days * SAMPLE.length) },
    { read: 'qualities.1', between: likely(silver, days * SAMPLE.length) },
  ];
}

export const PROBES: readonly Probe[] = [
  { name: 'growth', steps: [crop('Parsnip', 2), ...NIGHT, ...read('tile'), ...NIGHT, ...read('tile')] },
  { name: 'regrowth', steps: [crop('Green Bean', 0), interact(), ...read('tile', 'bag.Green Bean')] },
  {
    name: 'season-end',
    steps: [date('spring', 28), crop('Parsnip', 2), ...NIGHT, ...read('world.season', 'tile.crop.dead')],
  },
  {
    name: 'crop-days',
    rules: ['crops.name', 'crops.seed', 'crops.days', 'crops.trellis', 'crops.scythe'],
    steps: survey('sow each crop', crops, async (player, rule) => {
      await player.do(inSeason(rule), crop(rule.name, 99));
      return targetOf(player.state);
    }),
  },
  {
    name: 'crop-seasons',
    rules: ['crops.seasons'],
    steps: survey('sow each crop in each season', crops, sowInEachSeason),
  },
  {
    name: 'crop-harvests',
    rules: ['crops.harvest', 'crops.regrowDays', 'harvestExperience'],
    steps: survey('harvest each crop', crops, harvestOne),
  },
  {
    name: 'crop-yields',
    rules: ['crops.count', 'crops.extraChance'],
    steps: [
      measureEach(`harvest ${HARVESTS} of each crop`, crops, harvestMany),
      ...ranges(Object.fromEntries(crops.map((rule) => [rule.name, yieldOf(rule)]))),
    ],
  },
  { name: 'quality', rules: ['quality'], steps: [...harvestAt(0), ...harvestAt(10)] },
  {
    name: 'mixed-seeds',
    rules: ['mixedSeeds'],
    steps: survey(
      'sow mixed seeds',
      SEASONS.map((name) => ({ name })),
      async (player, { name }) => {
        const sow = (at: Point): Move[] => [soil(at), give('Mixed Seeds'), { use: 'Mixed Seeds', at }];
        await player.do(date(name, 2), clock(1000), ...onEachTile(sow));
        return [...new Set(SAMPLE.flatMap((at) => player.state.tile('Farm', at)?.crop?.name ?? []))].sort();
      },
    ),
  },
  {
    name: 'bare-soil',
    rules: ['soilRevertChance'],
    steps: [
      ...SAMPLE.map((at) => soil(at)),
      ...times(5, ...NIGHT),
      { read: 'farm.soil', between: likely((1 - soilRevertChance) ** 5, SAMPLE.length) },
    ],
  },
];
