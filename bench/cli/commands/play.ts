import { createInterface } from 'node:readline';
import { personModel } from '../../baselines/person.js';
import { InputError } from '../../input/faults.js';
import { plain, plural } from '../../report/format.js';
import { checkTrials } from '../../run/prepare.js';
import { rehearse } from '../../run/rehearse.js';
import { loadSuite } from '../../scenario/suite.js';
import { resolveTrial } from '../../scenario/trial.js';
import type { Flags } from '../flags.js';
import { EXIT, printResult } from '../output.js';
import { seedOf } from '../selection.js';

export async function run(flags: Flags): Promise<number> {
  const [seed, number] = [seedOf(flags), flags.whole('trial', 1, 100_000) ?? 1];
  const [scenario, other] = await loadSuite(
    { paths: flags.values('scenario'), tags: [], backend: 'sim' },
    flags.faults,
  );
  flags.faults.throwIfAny();
  if (!scenario || other) throw new InputError('bench play takes one scenario, not a folder of them.');
  await checkTrials(scenario, seed, number);

  // With --json, stdout holds the result alone.
  const screen = flags.on('json') ? process.stderr : process.stdout;
  const input = createInterface({ input: process.stdin });
  const model = personModel(input[Symbol.asyncIterator](), (text) => screen.write(plain(text)));
  const { episode, events } = await rehearse(resolveTrial(scenario, seed, number), model);
  input.close();

  const last = events.findLast((event) => event.type === 'call')?.result.text ?? '';
  printResult(flags, { ...episode, model: 'you' }, () => {
    const { outcome, ending, detail, calls, wastedCalls } = episode;
    return `${last}\n\nOutcome on sim: ${outcome} (${ending ?? detail}), in ${plural(calls, 'call')}, ${wastedCalls} wasted.`;
  });
  return episode.outcome === 'unscored' ? EXIT.incomplete : EXIT.done;
}
