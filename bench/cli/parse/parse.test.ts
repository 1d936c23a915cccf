import { expect, test } from 'vitest';
import { helpOf } from './help.js';
import { parseArguments } from './parse.js';
import { COMMANDS } from './table.js';

test.each([
  ['run --scenarios a 007 --seed 1e3 --no-json', { scenarios: ['a', '007'], seed: '1e3', json: false }],
  ['report --json 007', { json: true, dir: '007' }],
  ['compare a', { base: 'a' }],
  ['list a --json b', { paths: ['a', 'b'], json: true }],
  ['list', {}],
  ['--out=help run', { out: 'help' }],
])('bench %s', async (line, given) => {
  const parsed = await parseArguments(line.split(' '));
  expect([parsed.given, parsed.strays]).toEqual([given, []]);
});

test('names each flag and word that a command does not take', async () => {
  const { strays } = await parseArguments(['report', 'a', 'b', '--jsno', '--', '--json']);
  expect(strays).toEqual([
    'Unknown flag "--jsno". Did you mean "--json"?',
    '"b" is not expected here. Usage: bench report <dir> [flags]',
    '"--json" is not expected here. Usage: bench report <dir> [flags]',
  ]);
  await expect(parseArguments(['report'])).rejects.toThrow('need at least 1. See bench report --help.');
  await expect(parseArguments(['reprot'])).rejects.toThrow('Did you mean "report"?');
});

test("a command's help lists its flags", async () => {
  const run = COMMANDS.find(({ usage }) => usage === 'run');
  const help = await helpOf(run, 'run');
  for (const flag of Object.keys(run.options)) expect(help).toContain(`--${flag} `);
});
