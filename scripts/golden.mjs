// Rewrites the golden traces from the build. With --check it only compares. See docs/versions.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { checkGoldens } from '../dist/bench/analysis/golden/check.js';
import { playGoldens, releasedVersions } from '../dist/bench/analysis/golden/traces.js';
import { VERSIONS } from '../dist/bench/base/versions.js';

const file = new URL('../fixtures/golden.jsonl', import.meta.url);
const checking = process.argv.includes('--check');
const stored = readFileSync(file, 'utf8')
  .split('\n')
  .filter(Boolean)
  .map((line) => JSON.parse(line));
const played = await playGoldens();
const { refusals, outdated } = checkGoldens(stored, played, VERSIONS, releasedVersions());

for (const line of [...refusals, ...outdated]) console.error(line);
if (refusals.length > 0) process.exitCode = 1;
else if (!checking) {
  writeFileSync(file, played.map((one) => `${JSON.stringify(one)}\n`).join(''));
  console.log(`Wrote ${played.length} golden traces.`);
} else if (outdated.length > 0) {
  console.error('If that is intended, run "npm run golden" and commit fixtures/golden.jsonl.');
  process.exitCode = 1;
} else console.log('The world and the scorer behave as their golden traces say.');
