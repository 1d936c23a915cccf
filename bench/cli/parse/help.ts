import yargs, { type Options } from 'yargs';
import type { Command, Option } from './table.js';

const YARGS_TYPES: Record<Option['type'], Options> = {
  string: { type: 'string' },
  list: { type: 'string', array: true },
  boolean: { type: 'boolean' },
};

/** What `bench COMMAND --help` prints. */
export function helpOf({ usage, describe, options }: Command, name: string): Promise<string> {
  const flags = Object.entries(options).map(([flag, option]) => [
    flag,
    { ...YARGS_TYPES[option.type], describe: option.describe },
  ]);
  return yargs([name])
    .scriptName('bench')
    .locale('en')
    .alias('help', 'h')
    .wrap(Math.min(110, process.stdout.columns || 110))
    .command(usage, describe, Object.fromEntries(flags))
    .getHelp();
}
