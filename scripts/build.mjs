// Compiles bench/ and harness/ into dist/, and puts the site's pages, the JSON Schemas, the claims and the parsed rule tables there.
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { bundleSite } from './bundle-site.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const entry = join(root, 'dist', 'bench', 'main.js');

// Fingerprints hash dist/, so a file left by an older build would change them.
rmSync(join(root, 'dist'), { recursive: true, force: true });
// Checking types is the job of `npm run typecheck`, and takes several times as long.
const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
// Only the API gets declarations, and they keep their comments.
const api = ['bench/index.ts', '--ignoreConfig', '--noResolve', '--declaration', '--emitDeclarationOnly'];
for (const args of [[], [...api, '--outDir', 'dist/bench']]) {
  const { status } = spawnSync(process.execPath, [tsc, '--noCheck', ...args], {
    cwd: root,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
bundleSite(root);
chmodSync(entry, 0o755);

const { jsonSchemas } = await import('../dist/bench/cli/json-schemas.js');
const schemas = join(root, 'dist', 'schemas');
mkdirSync(schemas);
for (const [name, text] of Object.entries(jsonSchemas())) writeFileSync(join(schemas, name), text);

const { writeBundledClaims } = await import('../dist/bench/analysis/claims/bundled.js');
await writeBundledClaims();

const { parsedCopyOf, readFixture } = await import('../dist/bench/world/sim/data.js');
mkdirSync(join(root, 'dist', 'tables'));
for (const folder of ['rules', 'maps']) {
  for (const file of readdirSync(join(root, 'fixtures', folder)).filter((name) => name.endsWith('.yaml'))) {
    const text = readFixture(folder, file);
    writeFileSync(parsedCopyOf(text), JSON.stringify(parse(text)));
  }
}
