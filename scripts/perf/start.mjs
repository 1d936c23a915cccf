// Short commands, each the median of several cold starts.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { figure, fromRoot, inScratch, MAIN, measure, median } from './measure.mjs';

const RUNS = 7;
const SAVE_BYTES = 4 * 2 ** 20;

async function repeat(once) {
  const values = [];
  for (let run = 0; run < RUNS; run++) values.push(await once());
  return median(values);
}

/** Our small save, grown to size with stones that have as many fields as the game gives an object. */
function largeSave() {
  const fields = Array.from(
    { length: 48 },
    (_, index) => `<someField${index}>false</someField${index}>`,
  ).join('');
  const stone = (index) =>
    `<item><key><Vector2><X>${index % 80}</X><Y>${Math.floor(index / 80) + 30}</Y></Vector2></key><value><Object><name>Stone</name><itemId>343</itemId><stack>1</stack>${fields}</Object></value></item>`;
  const stones = Array.from({ length: Math.ceil(SAVE_BYTES / stone(0).length) }, (_, index) => stone(index));
  return readFileSync(fromRoot('fixtures/saves/desktop-1.6.xml'), 'utf8').replace(
    '<objects>',
    `<objects>${stones.join('')}`,
  );
}

export function start() {
  return inScratch(async (dir) => {
    const seconds = (...args) => repeat(async () => (await measure(dir, [MAIN, ...args])).seconds);
    writeFileSync(join(dir, 'save.xml'), largeSave());
    const reader = `const { readSave } = await import('${pathToFileURL(fromRoot('dist/bench/world/saves/save.js'))}');
      const started = performance.now();
      await readSave('save.xml');
      console.log((performance.now() - started) / 1000);`;
    const read = await repeat(async () =>
      Number((await measure(dir, ['--input-type=module', '-e', reader])).stdout),
    );
    const whole = `the whole of \`bench save\` takes ${(await seconds('save', 'save.xml')).toFixed(2)} s`;
    return [
      figure('`bench --help`', await seconds('--help'), ' s', 0.3),
      figure('Reading a 4 MB save', read, ' s', 0.5, whole),
    ];
  });
}
