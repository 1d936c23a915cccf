import { z } from 'zod';
import { matchName } from '../../../harness/contract/text/nearest.js';
import { Problems } from '../problems.js';

const Values = z.array(z.string());
const Decimal = z
  .string()
  .trim()
  .regex(/^\$?(\d+\.?\d*|\.\d+)(e-?\d+)?$/i)
  .transform((text) => Number(text.replace('$', '')));

/** A command's arguments. A wrong one adds to `problems` and reads as absent, so that all are reported at once. */
export class Flags {
  readonly problems = new Problems();

  constructor(private readonly given: Readonly<Record<string, unknown>>) {}

  has(name: string): boolean {
    return this.given[name] !== undefined;
  }

  on(name: string): boolean {
    return this.given[name] === true;
  }

  /** Every value given, as typed. */
  values(name: string): string[] {
    return Values.parse([this.given[name] ?? []].flat().map(String));
  }

  /** Every value given, split at commas. */
  list(name: string): string[] {
    const items = this.values(name)
      .flatMap((value) => value.split(',').map((item) => item.trim()))
      .filter(Boolean);
    if (this.has(name) && items.length === 0) this.problems.add(`--${name} needs a value.`);
    return items;
  }

  text(name: string): string | undefined {
    const values = [...new Set(this.values(name))];
    if (values.length > 1) this.problems.add(`--${name} is given more than once: ${values.join(', ')}.`);
    else if (values[0]?.trim() === '') this.problems.add(`--${name} needs a value.`);
    else return values[0];
    return undefined;
  }

  whole(name: string, min: number, max: number): number | undefined {
    return this.#parse(name, Decimal.pipe(z.int().min(min).max(max)), `a whole number from ${min} to ${max}`);
  }

  number(name: string, what: string, max: number = Number.MAX_SAFE_INTEGER): number | undefined {
    return this.#parse(name, Decimal.pipe(z.number().max(max)), what);
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const value = this.text(name);
    const choice = value === undefined ? undefined : matchName(value, choices);
    if (value !== undefined && !choice)
      this.problems.add(`--${name} takes "${choices.join('" or "')}", not "${value}".`);
    return choice;
  }

  #parse<T>(name: string, schema: z.ZodType<T>, what: string): T | undefined {
    const value = this.text(name);
    const parsed = value === undefined ? undefined : schema.safeParse(value);
    if (parsed?.error) this.problems.add(`--${name} takes ${what}, not "${value}".`);
    return parsed?.data;
  }
}
