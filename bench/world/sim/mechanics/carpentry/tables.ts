import { z } from 'zod';
import { BuildingType } from '../../../../../harness/contract/protocol/animals.js';
import { Blueprint } from '../../../../../harness/contract/protocol/carpentry.js';
import { Count, type Marked, once, readMarked } from '../../core/data.js';
import { ItemName } from '../../core/items.js';
import { isSpecies, planOf, roomOf } from '../animals/tables.js';

const Carpentry = z.strictObject({
  costs: z.partialRecord(
    BuildingType,
    z.strictObject({ price: Count, materials: z.record(ItemName, Count), days: z.int().min(0) }),
  ),
  houseApron: Blueprint.shape.apron,
  firstChicks: z.array(z.string().refine(isSpecies, 'No animal is of this type.')),
});

export const carpentryRules: () => Marked<z.infer<typeof Carpentry>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), Carpentry),
);

export function isHouse(building: { readonly type: BuildingType }): boolean {
  return planOf(building).family === 'Farmhouse';
}

export function blueprintOf({ type }: { readonly type: BuildingType }): Blueprint {
  const { costs, houseApron } = carpentryRules();
  const { size, upgrades } = planOf({ type });
  const [width, height] = size;
  const door = roomOf({ type })?.doors.human;
  const apron: Blueprint['apron'] = isHouse({ type }) ? houseApron : door ? [[door[0], height]] : [];
  return {
    type,
    width,
    height,
    apron,
    materials: {},
    days: 0,
    ...costs[type],
    ...(upgrades && { upgrades }),
  };
}

export const blueprints: () => Record<string, Blueprint> = once(() =>
  Object.fromEntries(BuildingType.options.map((type) => [planOf({ type }).name, blueprintOf({ type })])),
);
