// Compiles bench/ and harness/ into dist/, and puts the site's pages, the JSON Schemas, the claims and the parsed rule tables there.
import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { bundleCli } from './bundle-cli.mjs';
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
await bundleCli(root);
chmodSync(entry, 0o755);

const tablesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => join(folder, name));
const rules = tablesIn('bench/world/sim');
// The code looks for its tables beside itself.
for (const file of rules) cpSync(join(root, file), join(root, 'dist', file));

// Runs record this. Naming the .git folder keeps git from answering for a project that the package lies in.
const head = spawnSync('git', ['--git-dir', join(root, '.git'), 'rev-parse', 'HEAD'], { encoding: 'utf8' });
if (head.status === 0) writeFileSync(join(root, 'dist', 'commit.txt'), head.stdout);

const { jsonSchemas } = await import('../dist/bench/cli/json-schemas.js');
const schemas = join(root, 'dist', 'schemas');
mkdirSync(schemas);
for (const [name, text] of Object.entries(jsonSchemas())) writeFileSync(join(schemas, name), text);

const { writeBundledClaims } = await import('../dist/bench/analysis/claims/bundled.js');
await writeBundledClaims();

const { parsedCopyOf } = await import('../dist/bench/world/sim/core/data.js');
mkdirSync(join(root, 'dist', 'tables'));
for (const file of [...rules, ...tablesIn('fixtures/maps')]) {
  const text = readFileSync(join(root, file), 'utf8');
  writeFileSync(parsedCopyOf(text), JSON.stringify(parse(text)));
}
