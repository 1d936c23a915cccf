import { exactPercent } from '../../../../base/format.js';
import { type Fact, fact, general, joined, type Secrets, saleOf, UNKNOWN } from '../../core/facts.js';
import { type CropRule, cropTable, farmingRules } from './tables.js';

function growthOf(secrets: Secrets, { days, regrowDays }: CropRule): string {
  if (secrets.includes('growth')) return `days ${UNKNOWN}${regrowDays ? ', bears again' : ''}`;
  return `${days} days${regrowDays ? `, then every ${regrowDays}` : ''}`;
}

/** All of a crop's line but what its seed costs, which the shops know. */
export function describeCrop(secrets: Secrets, crop: CropRule): string {
  const { name, seasons, count, extraChance, trellis, forage } = crop;
  const mean = Number((count + extraChance / (1 - extraChance)).toFixed(2));
  return joined([
    `${name}: ${seasons.join('+')}`,
    growthOf(secrets, crop),
    mean > 1 && `yields ${mean}`,
    forage ? `becomes ${forage.join(' or ')}` : saleOf(secrets, name),
    trellis && 'blocks the way',
  ]);
}

export function facts(secrets: Secrets): Fact[] {
  const { fertilizers, quality, mixedSeeds, soilRevertChance } = farmingRules();
  return [
    ...cropTable().sowable.map((crop) =>
      fact([crop.name, crop.seedName], describeCrop(secrets, crop), `from ${crop.seedName}`),
    ),
    fact(
      ['Mixed Seeds'],
      `Mixed Seeds become, by season: ${joined(
        Object.entries(mixedSeeds).map(
          ([season, crops]) => crops.length > 0 && `${season} ${crops.join('/')}`,
        ),
      )}`,
    ),
    fact(
      ['quality', 'farming'],
      `A crop is gold with a chance of ${exactPercent(quality.gold)}, and ${exactPercent(quality.goldPerLevel)} more for each farming level. It grows only on a watered night, and dies when its seasons end.`,
    ),
    fact(
      ['soil', 'tilling', 'farming'],
      `Each night, empty soil turns back into ground: ${exactPercent(soilRevertChance)} of it on the Farm, and all of it elsewhere.`,
    ),
    ...Object.entries(fertilizers).map(([name, { grade, retains, growthPercent }]) =>
      general(
        ['fertilizer', name],
        `${name}: ${joined([
          grade && `raises quality (grade ${grade}), if laid before the seed sprouts`,
          retains && `keeps the soil wet overnight ${exactPercent(retains)} of the time`,
          growthPercent && `crops grow ${growthPercent}% faster`,
        ])}`,
      ),
    ),
  ];
}
