import { isUnknown, pick, shiftingDice, shiftsBy, type ValleyDay, valleyRules } from '../../core/valley.js';
import { type FishRule, fishing, type Water } from './tables.js';

/** The fish of the mines stay there. */
const OUTDOORS: readonly Water[] = ['town', 'river', 'pond', 'lake', 'sea'];

/** Whether a valley moves it. */
export function isCommon({ difficulty, legendary, waters }: FishRule): boolean {
  return !!difficulty && !legendary && waters.some((one) => OUTDOORS.includes(one));
}

/** Every cast asks, and the answer changes only when the valley shifts. */
let last: { key: string; fish: readonly FishRule[] } | undefined;

function moved(day: ValleyDay): FishRule[] {
  const { fish } = fishing();
  const common = fish.filter(isCommon);
  return fish.map((row) => {
    if (!common.includes(row)) return row;
    const dice = shiftingDice(day, `fish ${row.name}`);
    const { hours, weather } = pick(common, dice('like'));
    const draws = dice('waters') < valleyRules().fish.secondWater ? ['first', 'second'] : ['first'];
    const waters = new Set(draws.map((part) => pick(OUTDOORS, dice(part))));
    return { ...row, hours, weather, waters: [...waters] };
  });
}

/** The table of fish, with where and when each bites in this world. */
export function fishIn(day: ValleyDay): readonly FishRule[] {
  if (!isUnknown(day, 'fish')) return fishing().fish;
  const key = `${day.seed} ${shiftsBy(day)}`;
  if (last?.key !== key) last = { key, fish: moved(day) };
  return last.fish;
}
