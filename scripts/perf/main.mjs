// `npm run perf [-- NAME...]` measures the speed targets. They are not tests: a busy machine misses them.
import { availableParallelism, cpus } from 'node:os';
import { leaderboard } from './leaderboard.mjs';
import { start } from './start.mjs';
import { gate, memory, suite } from './suite.mjs';
import { cpu, wall } from './throughput.mjs';

const MEASURES = { start, suite, cpu, wall, memory, gate, leaderboard };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = names.filter((name) => !Object.hasOwn(MEASURES, name));
if (unknown.length > 0) {
  console.error(`Unknown measure: ${unknown.join(', ')}. There are: ${Object.keys(MEASURES).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of names) {
  for (const { what, value, unit, limit, met, detail } of await MEASURES[name]()) {
    const shown = Number(value.toFixed(value < 100 ? 2 : 0));
    console.log(
      `${met ? 'met   ' : 'MISSED'} ${what}: ${shown}${unit} (target ${limit}${unit}${detail && `; ${detail}`})`,
    );
    if (!met) process.exitCode = 1;
  }
}
