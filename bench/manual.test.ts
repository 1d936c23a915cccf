// The manual's links, paths and commands, held against the files and the command line.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from './base/paths.js';
import { COMMANDS } from './cli/parse/table.js';

function filesUnder(folder: string, name: RegExp): string[] {
  return readdirSync(packagePath(folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (!entry.isDirectory()) return name.test(entry.name) ? [path] : [];
    return /^(\.|bin$|obj$|node_modules$)/.test(entry.name) ? [] : filesUnder(path, name);
  });
}

const DOCS = filesUnder('docs', /\.md$/);
const PAGES = ['README.md', 'results/README.md', 'fixtures/releases/README.md', ...DOCS];

const read = (path: string): string => readFileSync(packagePath(path), 'utf8');
const proseOf = (page: string): string => read(page).replace(/^ *```.*?^ *```/gms, '');
const captures = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, captured = '']) => captured);

/** As GitHub makes them: a heading that comes again gets a number. */
function anchorsOf(page: string): string[] {
  const slugs = captures(proseOf(page), /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}

function linksOf(page: string): { path: string; anchor: string | undefined }[] {
  return captures(proseOf(page), /\]\((?!https?:)([^)\s]+)\)/g).map((link) => {
    const [file = '', anchor] = link.split('#');
    return { path: file === '' ? page : posix.join(posix.dirname(page), file), anchor };
  });
}

test('every relative link leads to a file, and every anchor to a heading', () => {
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(
        ({ path, anchor }) => !existsSync(packagePath(path)) || (anchor && !anchorsOf(path).includes(anchor)),
      )
      .map(({ path, anchor }) => `${page} -> ${path}#${anchor ?? ''}`),
  );
  expect(broken).toEqual([]);
});

test('every page is listed in the README, or in the overview of the world', () => {
  const listed = ['README.md', 'docs/simulator.md'].flatMap(linksOf).map(({ path }) => path);
  expect(DOCS.filter((page) => !listed.includes(page))).toEqual([]);
});

test('the package ships every page', () => {
  const { files } = JSON.parse(read('package.json'));
  expect(DOCS.filter((page) => !files.includes(`${posix.dirname(page)}/*.md`))).toEqual([]);
});

test('every page that a message or a comment names exists', () => {
  const sources = ['.github', 'bench', 'examples', 'harness', 'python', 'scripts', 'smapi-mod'].flatMap(
    (folder) => filesUnder(folder, /\.(tsx?|mjs|cs|py|ya?ml)$/),
  );
  const missing = [...sources, 'fixtures/maps/maps.yaml'].flatMap((source) =>
    captures(read(source), /\b(docs\/[\w/-]+\.md)/g)
      .filter((page) => !DOCS.includes(page))
      .map((page) => `${source}: ${page}`),
  );
  expect(missing).toEqual([]);
});

test('every path of the source that a page names exists', () => {
  const missing = PAGES.flatMap((page) =>
    captures(proseOf(page), /`((?:\.github|bench|fixtures|harness|scripts|smapi-mod)\/[\w./-]+)`/g)
      .filter((path) => !existsSync(packagePath(path)))
      .map((path) => `${page}: ${path}`),
  );
  expect(missing).toEqual([]);
});

test('every command that a page shows exists, and has the flags that it is given', () => {
  const wrong = PAGES.flatMap((page) =>
    captures(read(page), /(?:npx |`|^)bench ([a-z](?:\\\n|[^`#\n])*)/gm).flatMap((line) => {
      const command = COMMANDS.find(({ usage }) => usage.split(' ')[0] === line.split(' ')[0]);
      if (!command) return [`${page}: bench ${line}`];
      return captures(line, / --([\w-]+)/g)
        .filter((flag) => flag !== 'help' && !(flag in command.options))
        .map((flag) => `${page}: bench ${command.usage} --${flag}`);
    }),
  );
  expect(wrong).toEqual([]);
});
