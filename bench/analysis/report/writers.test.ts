import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { junit } from './junit.js';
import { markdown } from './markdown.js';

function parse(xml: string) {
  const tags: { name: string; attributes: Record<string, string> }[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => tags.push(tag));
  parser.write(xml).close();
  return tags;
}

test('JUnit counts its cases, and gives markup back as text', () => {
  const name = '"/><x a="]]>&amp;\nb';
  const cases = (['passed', 'failure', 'failure', 'error', 'skipped'] as const).map((status) => ({
    name,
    status,
    message: name,
  }));
  const tags = parse(junit([{ name, cases }]));
  expect(tags[0].attributes).toEqual({ tests: '5', failures: '2', errors: '1', skipped: '1' });
  expect(tags.find((tag) => tag.name === 'testcase')?.attributes).toEqual({ classname: name, name });
  expect(tags.find((tag) => tag.name === 'failure')?.attributes.message).toBe(name);
});

test('JUnit is well formed for any text', () => {
  const unit = fc.constantFrom(...'<>&"\'\0\x1b\r\n\ufffe\uffffa😀', '\ud800', '\udc00');
  fc.assert(
    fc.property(fc.string({ unit }), (name) => {
      const tags = parse(junit([{ name, cases: [{ name, status: 'error', message: name }] }]));
      expect(tags.map((tag) => tag.name)).toEqual(['testsuites', 'testsuite', 'testcase', 'error']);
    }),
    { seed: 1 },
  );
});

test('a Markdown cell cannot end its row, or hold markup', () => {
  const rows = [
    ['model', 'n'],
    ['a\\|b\n<img> ![x](y) `c`', 1],
  ];
  expect(markdown([{ table: rows }])).toBe(
    '| model | n |\n| --- | ---: |\n| a\\\\\\|b \\<img\\> !\\[x\\](y) \\`c\\` | 1 |\n',
  );
});

test('Markdown text makes no link, mention or list, and cannot close a fence', () => {
  expect(markdown(['@team #12 https://a.test www.a.test'])).not.toMatch(/@t|#1|:\/\/|www\./);
  expect(markdown(['- a', '1. b', '    c'])).toBe('\\- a\n\n1\\. b\n\nc\n');
  expect(markdown([{ code: '```\n# x' }])).toBe('````text\n```\n# x\n````\n');
});
