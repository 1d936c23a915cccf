import { z } from 'zod';
import type { World } from '../../../harness/contract/protocol/state.js';
import { defineTool, done, refused, type Tool } from '../../../harness/contract/session/tool.js';
import { RULES } from '../../../harness/observe/recent.js';
import { once } from '../../world/sim/core/data.js';
import type { Secrets } from '../../world/sim/core/facts.js';
import { Handbook, keyOf, type Page } from './handbook.js';

const MOST_TOPICS = 30;
const LONGEST_TOPIC = 60;
/** The characters that are kept for the first and the last lines of an answer. */
const MARGIN = 1000;

const FORECAST = ['forecast', 'weather', 'tomorrow', 'weather forecast', 'weather tomorrow'].map(keyOf);

/** Topics between commas. A list is taken too, since models send one whatever the schema says. */
const Topics = z.preprocess(
  (given) => (Array.isArray(given) ? given.join(',') : given),
  z
    .string()
    .refine((text) => split(text).length <= MOST_TOPICS, `No call takes more than ${MOST_TOPICS} topics`),
);

function split(topics: string): string[] {
  // A comma between digits is part of a sum, as in the bundle "2,500g".
  const parts = topics.split(/[;\n]|,(?!\d{3})/).map((topic) => topic.trim().slice(0, LONGEST_TOPIC));
  return [...new Set(parts)].filter(Boolean);
}

function pageOn(book: Handbook, topic: string, { season, tomorrow }: World): Page | undefined {
  if (!FORECAST.includes(keyOf(topic))) return book.find(topic, season);
  const forecast = tomorrow ? `Tomorrow's weather: ${tomorrow}.` : 'This game gives no forecast.';
  return { topic: 'forecast', lines: [forecast, ...(book.find('weather', season)?.lines ?? [])] };
}

function describeTopics({ general }: Handbook): string {
  return `Ask for any item, crop, recipe, machine, shop, fish, villager, animal, building, monster or bundle by name; for crops, fish, forage or a water, of this season or another ("fall crops", "Beach fish"); for a category ("gem items"); or for: forecast, ${general.join(', ')}.`;
}

/** The pages that fit, whole and with no line twice, and the topics of those that do not. */
function fitted(pages: readonly Page[]): { lines: string[]; shown: string[]; left: string[] } {
  const lines = new Set<string>();
  const [shown, left]: [string[], string[]] = [[], []];
  let room = RULES.room - MARGIN;
  for (const page of pages) {
    const fresh = page.lines.filter((line) => !lines.has(line));
    const size = fresh.join('\n').length + page.topic.length + 3;
    (size > room ? left : shown).push(page.topic);
    if (size > room) continue;
    room -= size;
    for (const line of fresh) lines.add(line);
  }
  return { lines: [...lines], shown, left };
}

/** It reads only the season and the forecast from the game, so it answers alike on both backends. */
export function rulesTool(secrets: Secrets, others: readonly Tool[] = []): Tool {
  const handbook = once(
    () =>
      new Handbook(
        secrets,
        others.map(({ name }) => name),
      ),
  );
  return defineTool({
    name: RULES.tool,
    description: 'Look up rules, between commas: any names, or crops, fish, shops, sleep, forecast...',
    args: z.object({ topics: Topics }),
    async run({ topics }, game) {
      const [book, { world }] = [handbook(), await game.read()];
      const asked = split(topics).map((topic) => ({ topic, page: pageOn(book, topic, world) }));
      const unknown = asked.filter(({ page }) => !page).map(({ topic }) => `"${topic}"`);
      const help = `${unknown.length > 0 ? `Nothing is known of ${unknown.slice(0, 3).join(', ')}. ` : ''}${describeTopics(book)}`;
      if (unknown.length === asked.length) return refused(help);
      const { lines, shown, left } = fitted([...new Set(asked.flatMap(({ page }) => page ?? []))]);
      const rest = left.length > 0 ? [`No room for these, so ask again: ${left.join(', ')}.`] : [];
      return done(
        [`Rules on ${shown.join(', ')}:`, ...lines, ...rest, ...(unknown.length > 0 ? [help] : [])].join(
          '\n',
        ),
      );
    },
  });
}
