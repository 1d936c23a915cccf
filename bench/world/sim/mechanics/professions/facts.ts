import { PROFESSION_CHOICES } from '../../../../../harness/contract/protocol/professions.js';
import { type Fact, general } from '../../core/facts.js';

export function facts(): Fact[] {
  return PROFESSION_CHOICES.map(({ skill, level, after, options }) => {
    const choices = Object.entries(options).map(([name, effect]) => `${name} (${effect})`);
    return general(
      ['professions', skill, ...Object.keys(options)],
      `At ${skill} ${level}${after ? `, after ${after}` : ''}: ${choices.join(' or ')}`,
    );
  });
}
