import { type Fact, fact } from '../../core/facts.js';
import { buffRules } from './tables.js';

export function facts(): Fact[] {
  return Object.entries(buffRules()).map(([name, { effects, minutes }]) => {
    const changes = Object.entries(effects).map(([stat, by]) => `${stat} ${by > 0 ? '+' : ''}${by}`);
    return fact([name, 'buffs'], `${name} gives ${changes.join(', ')} for ${minutes} minutes`);
  });
}
