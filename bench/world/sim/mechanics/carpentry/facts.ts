import { amounts, type Fact, general } from '../../core/facts.js';
import { planOf } from '../animals/tables.js';
import { blueprints } from './tables.js';

export function facts(): Fact[] {
  return Object.entries(blueprints()).flatMap(([name, blueprint]) => {
    const { price, materials, days, width, height, upgrades } = blueprint;
    const { capacity, house } = planOf(blueprint);
    if (price === undefined) return [];
    return general(
      ['buildings', name],
      `${name}: ${price}g + ${amounts(materials)} at ScienceHouse, ${days} days`,
      upgrades ? `upgrades a ${planOf({ type: upgrades }).name}` : `${width}x${height}`,
      capacity && `holds ${capacity} ${house ? 'animals' : 'Hay'}`,
      house?.autoFeeds && 'fills its troughs from the silo',
    );
  });
}
