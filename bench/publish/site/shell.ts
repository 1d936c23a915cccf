import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packagePath } from '../../base/paths.js';
import { storing } from '../../base/storage.js';

/** A site's files, by their path from its root, with forward slashes. */
export type SiteFiles = Map<string, string>;

/** Only the site's own files load, and no script in the page itself runs. Charts style themselves inline. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' file:",
  "style-src 'self' file: 'unsafe-inline'",
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'><rect width='16' height='16' rx='3' fill='#27692f'/>" +
  "<path d='M4 8.5l3 3 5-7' fill='none' stroke='#fff' stroke-width='2'/></svg>";

/** For the preview that a chat or a search engine makes of a link. */
const DESCRIPTION =
  'Can an AI agent run a farm? A benchmark for agents that play Stardew Valley, scored from the state of the game.';

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * A page at the site's root, with the script and stylesheet that the build made from
 * `browser/pages/<bundle>.tsx` and `.css`. Every link is relative, so the site can sit anywhere.
 */
export function pageFiles(file: string, bundle: string, title: string): SiteFiles {
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="no-referrer">
<title>${escapeHtml(title)}</title>
<meta property="og:title" content="${escapeHtml(title)}">
<meta name="description" property="og:description" content="${DESCRIPTION}">
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<link rel="stylesheet" href="assets/${bundle}.css">
<script defer src="assets/${bundle}.js"></script>
</head>
<body><noscript>This page needs JavaScript.</noscript><div id="app"></div></body>
</html>
`;
  const assets = [`${bundle}.js`, `${bundle}.css`, 'licences.txt'].map((name): [string, string] => [
    `assets/${name}`,
    readFileSync(packagePath('dist', 'site', name), 'utf8'),
  ]);
  return new Map([[file, html], ...assets]);
}

/**
 * Data as a script, for the browser's `loadData`: a page opened from disk may not fetch. It holds JSON as
 * text, since an object literal would treat a key named `__proto__` as code does.
 */
export function dataScript(value: unknown): string {
  return `document.currentScript.json='${JSON.stringify(value).replace(/['\\]/g, '\\$&')}';\n`;
}

export function writeSiteFiles(site: string, files: SiteFiles): void {
  for (const [path, text] of files) {
    const file = join(site, ...path.split('/'));
    storing(file, () => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    });
  }
}
