import { COMMANDS } from './table.js';

export const HELP_WORDS: readonly string[] = ['--help', '-h', 'help'];

/** What `bench --help` prints. Loading yargs to lay it out would take most of the command's time. */
export function overview(): string {
  const width = Math.max(...COMMANDS.map(({ usage }) => usage.length));
  return [
    'A benchmark for agents that play Stardew Valley.',
    '',
    'Usage: bench <command> [flags]',
    '',
    'Commands:',
    ...COMMANDS.map(({ usage, describe }) => `  bench ${usage.padEnd(width)}  ${describe}`),
    '',
    '"bench <command> --help" lists its flags, and "bench --version" prints the version.',
  ].join('\n');
}
