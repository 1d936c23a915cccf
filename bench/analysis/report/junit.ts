import { plain } from '../../base/format.js';

export interface TestCase {
  readonly name: string;
  /** `failure` is a check that failed, `error` one that could not be made. */
  readonly status: 'passed' | 'failure' | 'error' | 'skipped';
  readonly message?: string;
}

export interface TestSuite {
  readonly name: string;
  readonly cases: readonly TestCase[];
}

/** XML has no way to write control characters, lone surrogates, U+FFFE or U+FFFF. */
function literal(text: string): string {
  return plain(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function counts(cases: readonly TestCase[]): string {
  const count = (wanted: TestCase['status']): number =>
    cases.filter(({ status }) => status === wanted).length;
  return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}"`;
}

function caseLine(suite: string, { name, status, message = '' }: TestCase): string {
  const text = literal(message);
  const output = text === '' ? '' : `<system-out>${text}</system-out>`;
  const body = status === 'passed' ? output : `<${status} message="${text}">${text}</${status}>`;
  return `    <testcase classname="${literal(suite)}" name="${literal(name)}">${body}</testcase>`;
}

/** JUnit XML, well formed whatever the strings hold. */
export function junit(suites: readonly TestSuite[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap(({ name, cases }) => [
      `  <testsuite name="${literal(name)}" ${counts(cases)}>`,
      ...cases.map((one) => caseLine(name, one)),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}
