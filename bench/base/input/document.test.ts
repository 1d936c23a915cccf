import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { InputError } from '../problems.js';
import { checkDocument, loadDocument } from './document.js';
import { ENCODINGS, refusal, tempFile } from './testing/files.js';
import { YamlSource } from './yaml-source.js';

const Step = z.discriminatedUnion('tool', [
  z.strictObject({ tool: z.literal('wait'), minutes: z.int().min(10) }),
  z.strictObject({ tool: z.literal('travel'), location: z.string() }),
]);
const Plan = z.strictObject({
  objective: z.string().min(1),
  season: z.enum(['spring', 'summer']).default('spring'),
  tile: z.tuple([z.int(), z.int()]).optional(),
  wet: z.boolean().optional(),
  bag: z.record(z.string(), z.int()).optional(),
  levels: z.partialRecord(z.enum(['farming', 'mining']), z.int()).optional(),
  steps: z.lazy(() => z.array(Step)).optional(),
  costUsd: z.number().transform(String).optional(),
  place: z
    .union([z.literal('home'), z.strictObject({ x: z.int() }), z.strictObject({ near: z.string() })])
    .optional(),
  even: z
    .int()
    .refine((n) => n % 2 === 0, 'Give an even number.')
    .optional(),
});

const problemsOf = (text: string, schema: z.ZodType = Plan): Promise<string[]> =>
  refusal(loadDocument(tempFile(text), schema));

test.each(Object.entries(ENCODINGS))('respells a careless file in %s', async (_, encode) => {
  const lines = [
    'OBJECTIVE: "12"',
    'Season: SUMMER',
    'tile: ["1", 2]',
    'wet: "True"',
    'bag: { parsnip SEEDS: "5" }',
    'levels: { Farming: 2 }',
    'steps: [{ Tool: WAIT, Minutes: "10" }]',
    'costusd: "0.5"',
    'place: { X: "3" }',
    'even:',
  ];
  expect((await loadDocument(tempFile(encode(lines.join('\r\n'))), Plan)).value).toEqual({
    objective: '12',
    season: 'summer',
    tile: [1, 2],
    wet: true,
    bag: { 'parsnip SEEDS': 5 },
    levels: { farming: 2 },
    steps: [{ tool: 'wait', minutes: 10 }],
    costUsd: '0.5',
    place: { x: 3 },
  });
});

test('reads JSON indented with tabs, and YAML anchors and merges', async () => {
  const json = JSON.stringify({ objective: 'a/b', tile: [1, 2] }, null, '\t');
  expect((await loadDocument(tempFile(json), Plan)).value).toMatchObject({ objective: 'a/b', tile: [1, 2] });
  const merged = await loadDocument(tempFile('a: &a { x: 1, y: 2 }\nb: { y: 3, <<: *a }'), z.unknown());
  expect(merged.value).toEqual({ a: { x: 1, y: 2 }, b: { x: 1, y: 3 } });
});

test('reports every problem at once, in the order of the file', async () => {
  const lines = [
    'objectve: Plant',
    'Season: sumer',
    'tile: [1]',
    'wet: maybe',
    'steps:',
    '  - { tool: wiat }',
    '  - { TOOL: Wait, minutes: 5 }',
    '  - { tool: travel }',
    'place: { Near: 4 }',
    'even: 3',
    'even: 4',
    'WET: true',
    'levels: { farmin: 1 }',
  ];
  expect(await problemsOf(lines.join('\n'))).toEqual([
    '1:1 "objective" is missing.',
    '1:1 Unknown key "objectve". Did you mean "objective"?',
    '2:9 Unknown value "sumer". Did you mean "summer"? "season" can be "spring" or "summer".',
    '3:1 "tile" must have at least 2 items, not 1.',
    '4:6 "wet" must be true or false, not "maybe".',
    '6:13 Unknown value "wiat". Did you mean "wait"? "steps[0].tool" can be "wait" or "travel".',
    '7:28 "steps[1].minutes" must be at least 10, not 5.',
    '8:5 "steps[2].location" is missing.',
    '9:16 "place.near" must be text, not 4. Put quotes around it.',
    '10:7 Give an even number.',
    '11:1 "even" is given twice. The first is on line 10.',
    '12:1 "wet" is given twice, here as "WET".',
    '13:11 Unknown key "farmin". Did you mean "farming"?',
  ]);
});

test.each([
  ['', '1:1 The file is empty. It must hold keys with values.'],
  ['- a', '1:1 The file must hold keys with values, not a list.'],
  ['objective:', '1:1 "objective" is empty. It must be text.'],
  ['objective: ""', '1:12 "objective" must not be empty.'],
  ['objective: a\nplace: 4', '2:8 "place" must be "home" or keys with values, not 4.'],
  ['objective: a\ntile: [1, 2.5]', '2:11 "tile[1]" must be a whole number, not 2.5.'],
  ['objective: a\n---\nobjective: b', '2:1 A second document starts here. A file holds only one.'],
  ['```yaml\nobjective: a\n```', '1:1 This is a Markdown code fence. Remove the lines that start with ```.'],
  ['objective: *a', '1:12 Unknown anchor "a".'],
  ['objective: a\n__proto__: {}', '2:1 This cannot be a key. A key is a plain name.'],
  ['objective: Do this: now', expect.stringMatching(/^1:12 Not valid YAML.*put quotes/)],
])('refuses %j', async (text, problem) => {
  expect(await problemsOf(text)).toEqual([problem]);
});

test('refuses what passes a limit, and reads what meets it', async () => {
  const nested = (levels: number): string => `${'['.repeat(levels)}1${']'.repeat(levels)}`;
  await loadDocument(tempFile(nested(64)), z.unknown());
  for (const text of [nested(65), nested(400_000), `${'- '.repeat(9000)}a`, 'a: &a [*a]']) {
    expect(await problemsOf(text, z.unknown())).toEqual([expect.stringContaining('limit is 64 levels')]);
  }
  const bomb = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`);
  expect(await problemsOf(['k0: &a0 x', ...bomb].join('\n'))).toEqual([expect.stringContaining('Aliases')]);
  expect(await problemsOf('#'.repeat(2 ** 20 + 1))).toEqual([expect.stringContaining('limit is 1 MB')]);
});

test.each([
  ['Objective: a and wrong', 1, 18],
  ['objective: "\\"a\\"\\tand wrong"', 1, 24],
  ["objective: 'a''s and wrong'", 1, 22],
  ['objective: >- # why\n  a and\n  b wrong', 3, 5],
  ['objective: a\n  and\n\n   wrong', 4, 4],
])('points inside the string of %j', async (text, line, column) => {
  const { value, problem } = await loadDocument(tempFile(text), Plan);
  expect(problem(['objective'], 'here', value.objective.indexOf('wrong'))).toMatchObject({ line, column });
});

test('checkDocument hands back the problems with the respelled data', async () => {
  const { problems, value, raw, problem } = await checkDocument(tempFile('wet: true\nBAG: { a: "1" }'), Plan);
  expect(problems).toHaveLength(1);
  expect(value).toBeUndefined();
  expect(raw).toEqual({ wet: true, bag: { a: 1 } });
  expect(problem(['bag', 'absent', 3], 'here')).toMatchObject({ line: 2, column: 1 });
});

test('any text is either read or refused as bad input', () => {
  const piece = fc.constantFrom(
    ...'a 1 : - ? [ ] { } , &a *a << " \' | > # --- !!set !!omap !!pairs'.split(' '),
  );
  const gap = fc.constantFrom('', ' ', '\n', '\n  ');
  const read = (pieces: string[][]): void => {
    try {
      new YamlSource('file', pieces.flat().join(''));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  };
  fc.assert(fc.property(fc.array(fc.tuple(piece, gap)), read), { seed: 1, numRuns: 2000 });
});
