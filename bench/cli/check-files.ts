import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { junit, type TestSuite } from '../analysis/report/junit.js';
import { type Block, markdown } from '../analysis/report/markdown.js';
import { storing, writeAtomic } from '../base/storage.js';
import type { Flags } from '../base/terminal/flags.js';

type WriteCheckFiles = (blocks: readonly Block[], suites: readonly TestSuite[]) => void;

/** Reads `--markdown` and `--junit` before the work begins, and returns what writes them after it. */
export function checkFiles(flags: Flags): WriteCheckFiles {
  const [page, xml] = ['markdown', 'junit'].map((name) => {
    const file = flags.text(name);
    if (file !== undefined && existsSync(file) && !statSync(file).isFile())
      flags.problems.add(`--${name}: ${file} is not an ordinary file.`);
    return file;
  });
  if (page !== undefined && xml !== undefined && resolve(page) === resolve(xml))
    flags.problems.add('--markdown and --junit name the same file.');
  const write = (file: string, text: string): void => {
    storing(file, () => mkdirSync(dirname(file), { recursive: true }));
    writeAtomic(file, text);
  };
  return (blocks, suites) => {
    if (page !== undefined) write(page, markdown(blocks));
    if (xml !== undefined) write(xml, junit(suites));
  };
}
