// Every fact of the rule tables, by topic.
import { SEASONS, type Season } from '../../../harness/contract/protocol/state.js';
import { likelyName } from '../../../harness/contract/text/nearest.js';
import { coreFacts } from '../../world/sim/core/core-facts.js';
import type { Fact, Secrets } from '../../world/sim/core/facts.js';
import { MECHANICS } from '../../world/sim/mechanics/index.js';

const FILLER = new Set([
  'the',
  'a',
  'in',
  'of',
  'for',
  'at',
  'all',
  'price',
  'recipe',
  'birthday',
  'taste',
  'stock',
]);

/** A topic is the same whatever its case, its punctuation, its plurals and the order of its words. */
export function keyOf(topic: string): string {
  const words =
    topic
      .toLowerCase()
      .replace(/['’]s\b/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const singular = words.map((word) => word.replace(/(?<=\w\w[^s])s$/, ''));
  const telling = singular.filter((word) => !FILLER.has(word));
  return (telling.length > 0 ? telling : singular).sort().join(' ');
}

export interface Page {
  /** As the tables spell it. */
  readonly topic: string;
  readonly lines: string[];
}

export class Handbook {
  readonly #pages = new Map<string, Page>();
  /** The topics that name no one thing. */
  readonly general: readonly string[];

  /** `tools` are the names of those on offer. */
  constructor(secrets: Secrets, tools: readonly string[]) {
    const all: Fact[] = [...coreFacts(secrets), ...MECHANICS.flatMap((one) => one.facts?.(secrets) ?? [])];
    const facts = all.filter(({ tool }) => !tool || tools.includes(tool));
    for (const { topics, text } of facts) {
      for (const topic of topics) {
        const key = keyOf(topic);
        const page = this.#pages.get(key) ?? { topic, lines: [] };
        if (!page.lines.includes(text)) page.lines.push(text);
        this.#pages.set(key, page);
      }
    }
    this.general = [...new Set(facts.flatMap(({ general, topics }) => (general ? topics.slice(0, 1) : [])))];
  }

  /** A topic that goes by season, such as `crops`, is of this `season` unless it names another. */
  find(topic: string, season: Season): Page | undefined {
    const exact = (name: string): Page | undefined => this.#pages.get(keyOf(name));
    const isSeasonal = SEASONS.some((one) => keyOf(topic).split(' ').includes(one));
    const found =
      exact(topic) ?? (isSeasonal ? undefined : exact(`${season} ${topic}`)) ?? exact(`${topic} Bundle`);
    if (found) return found;
    const meant = likelyName(
      topic,
      [...this.#pages.values()].map((page) => page.topic),
    );
    return meant === undefined ? undefined : exact(meant);
  }
}
