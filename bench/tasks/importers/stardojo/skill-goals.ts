// The goals of levels and professions, which three families have.
import { PROFESSION_CHOICES } from '../../../../harness/contract/protocol/professions.js';
import { SKILLS } from '../../../../harness/contract/protocol/state.js';
import { matchName } from '../../../../harness/contract/text/nearest.js';
import { Unimportable } from './checkout.js';
import { field, type Goals } from './goal.js';

export const SKILL_GOALS: Goals = {
  skill({ object, quantity }, { save }) {
    const skill = matchName(object.replace(/ Skill$/, ''), SKILLS);
    if (!skill) throw new Unimportable(`There is no skill "${object}".`);
    return {
      success: `level.${skill} >= start.level.${skill} + ${quantity}`,
      errand: { do: 'train', target: skill, count: save.farmer.levels[skill] + quantity },
    };
  },
  profession({ object }) {
    const choice = PROFESSION_CHOICES.find(({ options }) => Object.hasOwn(options, object));
    if (!choice) throw new Unimportable(`There is no profession "${object}".`);
    return {
      success: `${field('professions', object)} >= 1`,
      // The upper floors' monsters give too little to reach the level within the calls.
      errand:
        choice.skill === 'combat'
          ? undefined
          : { do: 'train', target: choice.skill, count: choice.level, using: object },
    };
  },
};
