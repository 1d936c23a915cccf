import { QUEEN_OF_SAUCE } from '../../../../../harness/contract/protocol/television.js';
import { WEEKDAYS } from '../../../../../harness/contract/text/clock.js';
import { dateOf } from '../../core/calendar.js';
import { type Fact, fact, general, withTool } from '../../core/facts.js';
import { televisionRules } from './tables.js';

export function facts(): Fact[] {
  const topics = ['television', 'TV', QUEEN_OF_SAUCE];
  return withTool('watch_tv', [
    general(
      topics,
      `${QUEEN_OF_SAUCE}, on the farmhouse's television, teaches a dish each Sunday, and starts again after two years. Each Wednesday it reruns one earlier dish, by chance among those that you do not know`,
    ),
    ...televisionRules().sundays.map((dish, week) => {
      const { season, day, year } = dateOf((week + 1) * WEEKDAYS.length);
      return fact([dish, ...topics], `${dish} is on television on ${season} ${day} of year ${year}`);
    }),
  ]);
}
