// The bundled suite: how long it takes, how much memory it needs, and how large its requests are.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { figure, fromRoot, inScratch, MAIN, measure, median } from './measure.mjs';

/** Naming the folder's files brings in the `long` scenarios too. */
const WHOLE = readdirSync(fromRoot('scenarios'), { recursive: true })
  .filter((file) => file.endsWith('.yaml') && !/^(claims|frontier)/.test(file))
  .map((file) => fromRoot(`scenarios/${file}`));

function oracle(dir, scenarios, trials) {
  return measure(dir, [
    MAIN,
    'run',
    '--models',
    'oracle',
    '--trials',
    `${trials}`,
    '--out',
    'run',
    '--scenarios',
    ...scenarios,
  ]);
}

/** The tokens of each of the actor's requests, and of the prefix that it shares with the others. */
function requestsIn(trace) {
  let prefix = 0;
  return readFileSync(trace, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ role }) => role === 'actor')
    .flatMap(({ type, system, tools, user }) => {
      if (type === 'prompt') prefix = countTokens(system) + countTokens(JSON.stringify(tools));
      return type === 'request' ? [{ prefix, total: prefix + countTokens(user) }] : [];
    });
}

export function suite() {
  return inScratch(async (dir) => {
    const { seconds } = await oracle(dir, WHOLE, 5);
    const traces = join(dir, 'run', 'traces', 'oracle');
    const requests = readdirSync(traces).flatMap((file) => requestsIn(join(traces, file)));
    const long = requests.filter(({ total }) => total >= 1024);
    const short = long.filter(({ prefix }) => prefix < 1024).length;
    const least = `the smallest is ${Math.min(...long.map(({ prefix }) => prefix))} tokens`;
    return [
      figure('The whole suite x 5 trials with `oracle`', seconds, ' s', 15, `${WHOLE.length} scenarios`),
      figure('Median input per actor call', median(requests.map(({ total }) => total)), ' tokens', 1800),
      figure('Long requests whose cacheable prefix is under 1,024 tokens', short, '', 0, least),
    ];
  });
}

export function frontier() {
  return inScratch(async (dir) => {
    const flags = ['--tags', 'frontier', '--models', 'oracle,greedy', '--trials', '1', '--out', 'run'];
    const { seconds } = await measure(dir, [MAIN, 'run', ...flags]);
    const traces = join(dir, 'run', 'traces', 'oracle');
    const files = readdirSync(traces);
    const tokens = files.flatMap((file) => requestsIn(join(traces, file))).map(({ total }) => total);
    return [
      figure(
        'The frontier suite with `oracle` and `greedy`',
        seconds,
        ' s',
        180,
        `${files.length} scenarios`,
      ),
      figure('Median input per actor call, on the frontier suite', median(tokens), ' tokens', 3500),
    ];
  });
}

export async function memory() {
  const scenarios = WHOLE.filter((file) => /planting|tilling|watering/.test(file)).slice(0, 10);
  const peak = (trials) => inScratch(async (dir) => (await oracle(dir, scenarios, trials)).megabytes);
  const [few, many] = [await peak(100), await peak(1000)];
  return [
    figure('Peak memory at 10,000 episodes, over that at 1,000', many / few, 'x', 1.3),
    figure('Peak memory at 10,000 episodes', many, ' MB', 400),
  ];
}

export function gate() {
  return inScratch(async (dir) => {
    const { seconds } = await measure(dir, [MAIN, 'gate', '--baseline', fromRoot('results/baseline.jsonl')]);
    return [figure('`bench gate`', seconds, ' s', 30)];
  });
}
