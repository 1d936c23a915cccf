import { PLANT_ROW } from './cli.js';

/** A file with no version, tags or solution. */
export const FIRST_SPRING = `objective: Make as much money as you can in your first spring.
save: new
score: money              # a number in the predicate language, with \`*\` added; more is better
limits: { days: 28, decisions: 500 }
`;

/** 100g, and ten parsnips that the bin pays 35g each for. The solution ships eight, for a score of 380. */
export const SHIP_PARSNIPS = {
  objective: 'Have as much money as you can in two days.',
  save: 'new',
  setup: { ...PLANT_ROW.setup, money: 100, inventory: { Parsnip: 10 }, soil: [] },
  score: 'money',
  limits: { decisions: 12, days: 2 },
  tags: ['economy'],
  solution: [{ do: 'ship', item: 'Parsnip', count: 8 }, { do: 'sleep' }],
};
