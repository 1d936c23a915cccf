import { rectAround, tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import { exactPercent } from '../../../../base/format.js';
import { type Fact, general } from '../../core/facts.js';
import { placingRules } from '../placing/tables.js';
import { fieldRules } from './tables.js';

function describeWatered(radius: number): string {
  const reach = Math.floor(radius);
  const square = tilesOf(rectAround({ x: 0, y: 0 }, reach));
  const watered = square.filter(({ x, y }) => Math.hypot(x, y) < radius);
  const side = 2 * reach + 1;
  return `the ${watered.length - 1} tiles ${watered.length === square.length ? `of the ${side}x${side} square around it` : 'beside it'}`;
}

export function facts(): Fact[] {
  const { perCrops, most, chance } = fieldRules().crows;
  const placeables = Object.entries(placingRules().placeables);
  return [
    ...placeables.flatMap(([name, { waters }]) =>
      waters ? general(['sprinklers', name], `${name}: each morning waters ${describeWatered(waters)}.`) : [],
    ),
    ...placeables.flatMap(([name, { guards }]) =>
      guards
        ? general(
            ['scarecrows', 'crows', name],
            `${name}: guards crops less than ${guards} tiles away in a straight line. Each night a crow for every ${perCrops} crops (at most ${most}) has a ${exactPercent(chance)} chance to come for an unguarded one.`,
          )
        : [],
    ),
  ];
}
