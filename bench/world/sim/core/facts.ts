// What the `rules` tool may say. Each mechanic writes its facts from its tables, in a facts.ts of its own.
import type { Secret } from '../../../../harness/contract/protocol/valley.js';
import { catalogue } from './items.js';
import { valleyRules } from './valley.js';

/** One line of an answer, given for any of its topics. */
export interface Fact {
  readonly topics: readonly string[];
  readonly text: string;
  /** Its first topic names no one thing, and so is listed for a caller who does not know what to ask. */
  readonly general?: boolean;
  /** It is told only where this tool is offered. */
  readonly tool?: string;
}

/** The rules that a valley has drawn anew. Facts are written from this alone, so they cannot depend on a seed. */
export type Secrets = readonly Secret[];

export const UNKNOWN = 'unknown here';

export function fact(topics: readonly string[], ...parts: Parts): Fact {
  return { topics, text: joined(parts) };
}

export function general(topics: readonly string[], ...parts: Parts): Fact {
  return { ...fact(topics, ...parts), general: true };
}

export function withTool(tool: string, facts: readonly Fact[]): Fact[] {
  return facts.map((one) => ({ ...one, tool }));
}

type Parts = readonly (string | false | 0 | undefined)[];

/** The parts that apply. */
export function joined(parts: Parts, separator = ', '): string {
  return parts.filter(Boolean).join(separator);
}

/** `50 Wood + 1 Coal` */
export function amounts(counts: Readonly<Record<string, number>>): string {
  return joined(
    Object.entries(counts).map(([name, count]) => `${count} ${name}`),
    ' + ',
  );
}

export function isPriceSecret(secrets: Secrets, name: string): boolean {
  const category = catalogue().itemByName.get(name)?.category;
  return (
    secrets.includes('prices') && valleyRules().prices.some(({ of }) => category && of.includes(category))
  );
}

/** What an item of normal quality sells for. */
export function saleOf(secrets: Secrets, name: string): string {
  const price = catalogue().itemByName.get(name)?.price;
  if (price === undefined) return 'cannot be shipped';
  return isPriceSecret(secrets, name) ? `price ${UNKNOWN}` : `sells ${price}g`;
}
