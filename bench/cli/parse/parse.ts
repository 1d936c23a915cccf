// Only yargs' parser reads the arguments. The rest of yargs is slow to load, and is kept for laying out help.
import parse from 'yargs-parser';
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

function nameOf({ usage }: Command): string {
  return usage.split(' ')[0] ?? '';
}

/** Of `compare <base> [new]` or `list [paths..]`. */
function positionalsOf({ usage }: Command): { name: string; required: boolean; many: boolean }[] {
  return [...usage.matchAll(/([<[])(\w+)(\.\.)?/g)].map(([, bracket, name = '', dots]) => ({
    name,
    required: bracket === '<',
    many: dots !== undefined,
  }));
}

/** Splits the arguments into words and flags. Every value stays as it was typed. */
function read(args: readonly string[], options: Command['options'] = {}) {
  const flagsOf = (...types: Option['type'][]): string[] =>
    Object.entries(options).flatMap(([name, { type }]) => (types.includes(type) ? [name] : []));
  const { _, help, h, version, ...given } = parse([...args], {
    string: flagsOf('string', 'list'),
    array: flagsOf('list'),
    boolean: [...flagsOf('boolean'), 'help', 'version'],
    alias: { help: 'h' },
    configuration: {
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'populate--': true,
    },
  });
  const words = _.map(String);
  return { words, given, help: Boolean(help) || words.at(-1) === 'help', version: Boolean(version) };
}

/** Gives each positional argument its words, as if it were a flag. */
function fill(command: Command, words: string[], flags: Record<string, unknown>): Parsed {
  const { '--': afterDashes = [], ...given } = flags;
  const positionals = positionalsOf(command);
  const needed = positionals.filter(({ required }) => required).length;
  if (words.length < needed)
    throw new InputError(
      `Not enough non-option arguments: got ${words.length}, need at least ${needed}. See bench ${nameOf(command)} --help.`,
    );
  for (const { name, many } of positionals) {
    if (words.length === 0) break;
    given[name] = many ? [given[name] ?? [], words.splice(0)].flat() : words.shift();
  }
  const known = [...Object.keys(command.options), ...positionals.map(({ name }) => name)];
  const dashed = Object.keys(command.options).map((flag) => `--${flag}`);
  const strays = [
    ...Object.keys(given).flatMap((key) =>
      known.includes(key) ? [] : [unknownName('flag', `--${key}`, dashed)],
    ),
    ...[words, afterDashes]
      .flat()
      .map((word) => `"${word}" is not expected here. Usage: bench ${command.usage} [flags]`),
  ];
  return { command, given, strays };
}

function print(text: string): undefined {
  process.stdout.write(`${text}\n`);
  return undefined;
}

/** Undefined when help or the version has been printed, and there is nothing more to do. */
export async function parseArguments(args: readonly string[]): Promise<Parsed | undefined> {
  if (args.length > 0 && args.every((arg) => HELP_WORDS.includes(arg))) return print(overview());
  if (args[0] === 'help') return parseArguments([...args.slice(1), '--help']);
  // Which words belong to a flag depends on the command's flags, so the command is found first.
  const [name] = read(args).words;
  const command = COMMANDS.find((one) => nameOf(one) === name);
  const { words, given, help, version } = read(args, command?.options);
  if (help)
    return print(command ? await (await import('./help.js')).helpOf(command, nameOf(command)) : overview());
  if (version) return print(release());
  if (command) return fill(command, words.slice(1), given);
  throw new InputError(name === undefined ? overview() : unknownName('command', name, COMMANDS.map(nameOf)));
}
