import { SEASONS } from '../../../../../harness/contract/protocol/state.js';
import { exactPercent, percent } from '../../../../base/format.js';
import { type Fact, fact, general, joined, type Secrets, saleOf, UNKNOWN } from '../../core/facts.js';
import { baitsOfRow, reelingOdds } from './odds.js';
import { type FishRule, fishing, type Water } from './tables.js';
import { isCommon } from './valley.js';

/** Where each water is, and then the other names by which it may be asked for. */
const WATERS: Record<Water, readonly [string, ...string[]]> = {
  town: ['Town', 'town river', 'river'],
  river: ['Forest', 'forest river', 'river'],
  pond: ['Forest pond', 'pond'],
  lake: ['Mountain', 'lake', 'mountain lake'],
  sea: ['Beach', 'sea', 'ocean'],
  cavern: ['mine floor 20', 'mine'],
  ice: ['mine floor 60', 'mine'],
  lava: ['mine floor 100', 'mine'],
};

function fishFact(secrets: Secrets, row: FishRule): Fact {
  const { name, waters, seasons, hours, weather, difficulty, legendary } = row;
  const isMoved = secrets.includes('fish') && isCommon(row);
  const places = isMoved
    ? []
    : waters.flatMap((water) => WATERS[water].flatMap((place) => [place, `${place} fish`]));
  const whereAndWhen = joined([
    waters.map((water) => WATERS[water][0]).join('/'),
    hours?.map((span) => span.join('-')).join(' and '),
    weather && (weather === 'wet' ? 'in rain' : 'not in rain'),
  ]);
  return fact(
    [
      name,
      ...(seasons ?? SEASONS).flatMap((season) => ['fish', ...places].map((topic) => `${season} ${topic}`)),
    ],
    `${name}: ${seasons?.join('+') ?? 'all year'}`,
    isMoved ? `water and time ${UNKNOWN}` : whereAndWhen,
    difficulty && `difficulty ${difficulty}`,
    legendary && `once only, from fishing ${legendary.level}`,
    saleOf(secrets, name),
  );
}

function describeLanding(level: number): string {
  const angler = { level, rod: { name: 'Bamboo Pole' }, zone: 0 };
  return `level ${level} ${[30, 50, 70, 90].map((difficulty) => percent(reelingOdds(difficulty, angler).landed)).join('/')}`;
}

export function facts(secrets: Secrets): Fact[] {
  const { fish, castStamina, rods, baits } = fishing();
  const moved = Object.values(WATERS).flatMap((places) =>
    places.flatMap((place) => [place, `${place} fish`]),
  );
  return [
    ...(secrets.includes('fish')
      ? [
          fact(
            SEASONS.flatMap((season) => moved.map((place) => `${season} ${place}`)),
            `Which common fish bite in each water is ${UNKNOWN}.`,
          ),
        ]
      : []),
    ...fish.map((row) => fishFact(secrets, row)),
    general(
      ['fishing'],
      `A cast costs ${castStamina.base} stamina, less ${castStamina.perLevel} a level. Fish of difficulty 30/50/70/90 are landed at ${[0, 5, 10].map(describeLanding).join(', ')}. Level and deep water raise quality.`,
    ),
    ...Object.entries(rods).flatMap(([name, { holds, training }]) => {
      if (training)
        return fact(
          ['fishing', name],
          `${name}: hooks only fish under difficulty ${training.under}, at normal quality`,
        );
      return holds ? fact(['fishing', name], `${name}: holds ${holds.join(' and ')}`) : [];
    }),
    ...Object.entries(baits).map(([name, { wait, aims }]) =>
      fact(
        [...baitsOfRow(name), ...(name === 'Bait' ? ['fishing'] : [])],
        `${name}: the wait for a bite is ${exactPercent(wait)} as long`,
        aims && 'and the fish that it is named for is hooked far more often',
      ),
    ),
  ];
}
