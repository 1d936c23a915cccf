import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { refusal, tempFile } from '../../base/input/testing/files.js';
import { packagePath } from '../../base/paths.js';
import { jsonSchemas } from '../../cli/json-schemas.js';
import { validateScenario } from '../../run/checks/validate.js';
import { loadScenario } from '../scenario/load.js';
import { resolveTrial } from '../scenario/trial.js';

const EXAMPLE =
  /```yaml\n(.*?)```/s.exec(readFileSync(packagePath('docs', 'variation.md'), 'utf8'))?.[1] ?? '';

const load = (text: string) => loadScenario(tempFile(text), 'sim');
const file = (vary: string, rest = '', objective = 'Go.') =>
  `objective: ${objective}\nsave: new\nsuccess: money > 9000\n${rest}\nvary:\n  ${vary.replaceAll('\n', '\n  ')}`;

async function trialsOf(text: string, count = 60) {
  const scenario = await load(text);
  return Array.from({ length: count }, (_, index) => resolveTrial(scenario, 1, index + 1));
}

async function objectives(vary: string, objective: string, rest = '') {
  return [...new Set((await trialsOf(file(vary, rest, objective))).map((trial) => trial.objective))].sort();
}

test("the docs' example varies, and its solution and decoy follow", async () => {
  const trials = await trialsOf(EXAMPLE);
  expect(new Set(trials.map(({ success }) => success)).size).toBeGreaterThan(14);
  for (const { objective, edits } of trials) {
    const [, count, crop] = /Buy (\d+) (\w+)/.exec(objective) ?? [];
    const money = Number(count) * ({ Parsnip: 20, Potato: 50, Kale: 70 }[crop] ?? 0);
    expect(edits).toContainEqual({ type: 'money', money });
  }
  expect(await validateScenario(await load(EXAMPLE), 1, 4)).toMatchObject({ ok: true, problems: [] });
  expect((await trialsOf(EXAMPLE)).map(({ edits }) => edits)).toEqual(trials.map(({ edits }) => edits));
});

test.each([
  ['a, b, c: [x, y, z]', 'Go $a$b$c', ['xyz', 'xzy', 'yxz', 'yzx', 'zxy', 'zyx']],
  ['n: { from: 2, to: 9, step: 3 }', 'Go $n', ['2', '5', '8']],
  ['a, b: { from: 1, to: 2 }', 'Go $a-$b', ['1-2', '2-1']],
  ['n: [7]\nm: { from: $n, to: $(n + 1) }', 'Go $M', ['7', '8']],
  ['n: 7', 'Go $(1 + 2 * (n - 3)) $(n / 2) $(-$n) $(n)g $5', ['9 3 -7 7g $5']],
  ['who: [{ loves: [a, b] }, { loves: [c] }]\ngift: $who.loves', 'Go $gift.', ['a.', 'b.', 'c.']],
])('%s', async (vary, objective, expected) => {
  expect(await objectives(vary, objective)).toEqual(expected.map((text) => `Go ${text}`));
});

test('an option may be a place', async () => {
  const layout = 'layout: { a: { from: [60, 20], to: [60, 20] }, b: { beside: $a, offset: [2, 0] } }';
  expect(await objectives('good: [$a, $b]', 'At $good.x', layout)).toEqual(['At 60', 'At 62']);
});

test('the order of the bag does not tell which item is which', async () => {
  const trials = await trialsOf(file('a, b: [Wood, Stone]', 'setup: { inventory: { $a: 1, $b: 2 } }'));
  const bags = trials.map(({ scenario }) => JSON.stringify(scenario.spec.setup.inventory));
  expect(new Set(bags)).toEqual(new Set(['{"Stone":1,"Wood":2}', '{"Stone":2,"Wood":1}']));
});

test.each([
  [
    'a:\n  - Wood\n  - Stoen',
    'setup: { inventory: { $a: 1 } }',
    /^4:\d+ .*"Stone"\? .*\$a is "Stoen" \(line 8\)\.$/,
  ],
  [
    'a: [Wood, Stoen]\nn: { from: 1, to: 9999 }',
    'fail: inventory.$a > $n',
    /^4:7 .*when \$a is "Stoen" \(line 6\)\.$/,
  ],
  [
    'd: { from: 20, to: 29 }',
    'setup: { date: { season: fall, day: $d } }',
    /^4:\d+ .*at most 28, not 29.*\$d is 29/,
  ],
  ['a: [{ n: 1 }, { m: 2 }]', 'setup: { money: $a.n }', /^4:\d+ Unknown field "n"/],
  ['a: [{ n: 1 }]', 'fail: money > $a', /^4:\d+ A record cannot stand in text. Name one of its fields: n/],
  [
    'count: [1]',
    'setup: { money: $cuont }',
    /^4:\d+ Unknown variable or place "\$cuont". Did you mean "\$count"/,
  ],
  ['a: $b\nb: 1', '', /^6:\d+ .*only those above it/],
  ['a, b, c: [1, 2]', '', /^6:\d+ "a, b, c" needs 3 options, and has 2/],
  ['a: { from: 3, to: 2 }', '', /^6:\d+ The range from 3 to 2 holds no number/],
  ['a: { from: 3, too: 4, to: 5 }', '', /^6:\d+ Unknown key "too"/],
  ['a: []', '', /^6:\d+ "vary.a" must not be empty/],
  ['a: [1, 0]', 'setup: { money: $(6 / a) }', /^4:\d+ .*divides by zero.*\$a is 0/],
  ['a: [Wood]', 'setup: { money: $(a + 1) }', /^4:\d+ .*"Wood" is not a number/],
  ['a: [1]', 'fail: money > $(a + 1', /^4:\d+ "\$\(" has no closing bracket/],
  ['a: [Wood, Sap]', 'setup: { inventory: { $a: 1, Sap: 2 } }', /^4:\d+ "Sap" is given twice/],
  ['a: [1]\nA: [2]', '', /^7:\d+ The variable \$A is given twice/],
  ['a: [1]', 'layout: { a: { from: [60, 20], to: [61, 20] } }', /^6:\d+ \$a is both a variable and a place/],
  ['a: [5, 6]', 'limits: { decisions: $a }', /^4:\d+ "limits.decisions" cannot vary/],
])('%s with %s is refused, whatever the seed', async (vary, rest, message) => {
  expect(await refusal(load(file(vary, rest)))).toEqual([expect.stringMatching(message)]);
});

test('variables that double each other are refused', async () => {
  const doubled = Array.from({ length: 40 }, (_, at) => `v${at + 1}: $v${at}$v${at}`);
  expect((await refusal(load(file(['v0: [ab]', ...doubled].join('\n')))))[0]).toMatch(/too much text/);
});

test('the fingerprint follows every option, and not the solution or comments', async () => {
  const texts = [
    EXAMPLE,
    `# Mine.\n${EXAMPLE.replace('count: 1 }', 'count: 2 }')}`,
    EXAMPLE.replace('70', '71'),
  ];
  const [first, same, other] = await Promise.all(texts.map(async (text) => (await load(text)).fingerprint));
  expect([same === first, other === first]).toEqual([true, false]);
});

test('the JSON Schema takes a variable for a number, and no other text', () => {
  const check = new Ajv({ strict: false }).compile(JSON.parse(jsonSchemas()['scenario.json']));
  expect(check(parse(EXAMPLE))).toBe(true);
  expect(check(parse(EXAMPLE.replace('money: $budget', 'money: budget')))).toBe(false);
});
