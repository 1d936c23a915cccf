import { groupBy } from '../../../../harness/base/collections.js';
import { SKILLS } from '../../../../harness/contract/protocol/state.js';
import { exactPercent } from '../../../base/format.js';
import { itemOf } from './bag.js';
import { type Fact, fact, general, type Secrets, saleOf } from './facts.js';
import { catalogue, type ItemRule } from './items.js';
import { rules } from './rules.js';

function itemFact(secrets: Secrets, rule: ItemRule): Fact {
  const { name, category, damage, defense } = rule;
  const { energy } = itemOf(rule, 1);
  return fact(
    [name],
    `${name}${category ? ` (${category})` : ''}: ${saleOf(secrets, name)}`,
    energy && `${energy} stamina if eaten`,
    damage && `damage ${damage.join('-')}`,
    defense && `defense ${defense}`,
  );
}

function foods(): Fact {
  const { food } = rules();
  return general(
    ['food'],
    `Food gives ${food.health} health for each point of stamina. Ask for an item to see its stamina.`,
  );
}

function nights(): Fact[] {
  const { sleepLoss, collapse } = rules();
  const topics = ['sleep', 'late night', 'late-night penalty', 'bedtime', 'passing out', 'stamina', 'energy'];
  const [step, atOne, atTwo, exhausted] = [
    sleepLoss.perStep,
    sleepLoss.atOne,
    sleepLoss.atTwo,
    sleepLoss.exhausted,
  ].map(exactPercent);
  return [
    general(
      topics,
      `Bed by 2400 restores all stamina. Each ten minutes later costs ${step} of it, with ${atOne} lost at 2500 and ${atTwo} at 2600. Having run out of stamina costs ${exhausted} more. A day with a new skill level costs nothing.`,
    ),
    fact(
      topics,
      `You pass out at ${collapse.time}, or at ${collapse.stamina} stamina. Outside the house that costs ${exactPercent(collapse.feeShare)} of your money, at most ${collapse.feeCap}g.`,
    ),
  ];
}

/** Those of the rules that belong to no mechanic. */
export function coreFacts(secrets: Secrets): Fact[] {
  const { swingStamina, levelExperience, pricePerQuality, rainChance } = rules();
  const { itemByName, itemById } = catalogue();
  // A category's list leaves out the flavors of each good.
  const plain = [...itemById.values()].filter(({ id, category }) => category && !id.includes(':'));
  return [
    ...[...itemByName.values()].map((rule) => itemFact(secrets, rule)),
    ...[...groupBy(plain, ({ category = '' }) => category)].map(([category, items]) =>
      fact(
        [`${category} items`],
        `The category ${category}: ${[...new Set(items.map(({ name }) => name))].join(', ')}`,
      ),
    ),
    foods(),
    ...nights(),
    fact(
      ['stamina', 'energy', 'tools', 'skills'],
      `A use of the hoe, can, axe or pickaxe costs ${swingStamina.base} stamina, less ${swingStamina.perLevel} for each level of its skill. The scythe and weapons cost none.`,
    ),
    general(
      ['skills', 'levels', 'experience', ...SKILLS],
      `Levels 1 to 10 of a skill begin at this experience: ${levelExperience.join(', ')}.`,
    ),
    general(
      ['quality'],
      `Silver, gold and iridium items sell for ${[1, 2, 4].map((step) => exactPercent(step * pricePerQuality)).join(', ')} more.`,
    ),
    fact(
      ['weather', 'rain'],
      `Rain waters the crops. Its chance a day: ${Object.entries(rainChance)
        .map(([season, { base, perDay }]) => `${season} ${exactPercent(base)}${perDay ? ' and rising' : ''}`)
        .join(', ')}.`,
    ),
  ];
}
