import type { Options } from 'yargs';
import { unknownName } from '../../../harness/contract/text/nearest.js';
import { release } from '../../base/paths.js';
import { InputError } from '../../base/problems.js';
import { HELP_WORDS, overview } from './overview.js';
import { COMMANDS, type Command, type Option } from './table.js';

interface Parsed {
  readonly command: Command;
  readonly given: Record<string, unknown>;
  /** Flags and words that the command does not take. */
  readonly strays: readonly string[];
}

const YARGS_TYPES: Record<Option['type'], Options> = {
  string: { type: 'string' },
  list: { type: 'string', array: true },
  boolean: { type: 'boolean' },
};

function nameOf({ usage }: Command): string {
  return usage.split(' ')[0] ?? '';
}

function straysIn(
  command: Command,
  given: Record<string, unknown>,
  words: readonly (string | number)[],
): string[] {
  const flags = Object.keys(command.options);
  const known = new Set([...flags, ...(command.usage.match(/(?<=[<[])\w+/g) ?? []), '_', '$0']);
  const dashed = flags.map((flag) => `--${flag}`);
  return [
    ...Object.keys(given).flatMap((key) => (known.has(key) ? [] : [unknownName('flag', `--${key}`, dashed)])),
    ...words.slice(1).map((word) => `"${word}" is not expected here. Usage: bench ${command.usage} [flags]`),
  ];
}

/** Undefined when help or the version has been printed, and there is nothing more to do. */
export async function parseArguments(args: readonly string[]): Promise<Parsed | undefined> {
  if (args.length > 0 && args.every((arg) => HELP_WORDS.includes(arg))) {
    process.stdout.write(`${overview()}\n`);
    return undefined;
  }
  if (args[0] === 'help') return parseArguments([...args.slice(1), '--help']);
  const { default: yargs } = await import('yargs');
  let parsed: Parsed | undefined;
  const parser = yargs([...args])
    .scriptName('bench')
    // Left to itself, yargs would report the version of the project that installed us.
    .version(release())
    .parserConfiguration({
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-numbers': false,
      'parse-positional-numbers': false,
    })
    .locale('en')
    .alias('help', 'h')
    .wrap(Math.min(110, process.stdout.columns || 110))
    .exitProcess(false)
    .fail((message) => {
      throw new InputError(`${message}. See bench ${args[0]} --help.`);
    });
  // yargs lays a command's help out whether or not it is asked for, which is slow unless the flags are hidden.
  const hidden = !args.some((arg) => HELP_WORDS.includes(arg));
  for (const command of COMMANDS) {
    const options = Object.entries(command.options).map(([name, { type, describe }]) => [
      name,
      { ...YARGS_TYPES[type], describe, hidden },
    ]);
    parser.command(command.usage, command.describe, Object.fromEntries(options), (given) => {
      parsed = { command, given, strays: straysIn(command, given, given._) };
    });
  }
  const {
    _: [word],
    help,
    version,
  } = await parser.parseAsync();
  if (parsed || help || version) return parsed;
  const names = COMMANDS.map(nameOf);
  throw new InputError(word === undefined ? overview() : unknownName('command', String(word), names));
}
