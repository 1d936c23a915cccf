// `npm run perf [-- NAME...]` measures the speed targets. They are not tests: a busy machine misses them.
// It prints the table of docs/performance.md.
import { availableParallelism, cpus } from 'node:os';
import { leaderboard } from './leaderboard.mjs';
import { python } from './python.mjs';
import { start } from './start.mjs';
import { steps } from './steps.mjs';
import { frontier, gate, memory, suite } from './suite.mjs';
import { tests } from './tests.mjs';
import { cpu, wall } from './throughput.mjs';
import { viewer } from './viewer.mjs';

const MEASURES = {
  steps,
  python,
  cpu,
  wall,
  start,
  suite,
  frontier,
  memory,
  gate,
  leaderboard,
  viewer,
  tests,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = names.filter((name) => !Object.hasOwn(MEASURES, name));
if (unknown.length > 0) {
  console.error(`Unknown measure: ${unknown.join(', ')}. There are: ${Object.keys(MEASURES).join(', ')}.`);
  process.exit(2);
}

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const VERDICTS = { true: 'Met', false: '**Missed**', undefined: 'Not compared' };

console.log(
  `Measured on Node ${process.versions.node}, with ${availableParallelism()} cores of ${cpus()[0]?.model}.\n`,
);
row('Measure', 'Target', 'This build', '0.1.0', 'Verdict');
row(...Array(5).fill('---'));
for (const name of names) {
  for (const { what, target, now, old = '', met } of await MEASURES[name]()) {
    row(what, target, now, old, VERDICTS[met]);
    if (met === false) process.exitCode = 1;
  }
}
