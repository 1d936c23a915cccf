import { createInterface } from 'node:readline';
import { plain, plural } from '../../base/format.js';
import { InputError } from '../../base/problems.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult } from '../../base/terminal/output.js';
import { personModel } from '../../run/baselines/person.js';
import { checkTrials } from '../../run/checks/trials.js';
import { playInMemory } from '../../run/episode/in-memory.js';
import { loadSuite } from '../../tasks/scenario/suite.js';
import { resolveTrial } from '../../tasks/scenario/trial.js';
import { sayWarnings, seedOf } from '../selection.js';

export async function run(flags: Flags): Promise<number> {
  const [seed, number] = [seedOf(flags), flags.whole('trial', 1, 100_000) ?? 1];
  const [scenario, other] = await loadSuite(
    { paths: flags.values('scenario'), tags: [], backend: 'sim' },
    flags.problems,
  );
  flags.problems.throwIfAny();
  if (!scenario || other) throw new InputError('bench play takes one scenario, not a folder of them.');
  sayWarnings([scenario]);
  await checkTrials(scenario, seed, number);

  // With --json, stdout holds the result alone.
  const screen = flags.on('json') ? process.stderr : process.stdout;
  const input = createInterface({ input: process.stdin });
  const model = personModel(input[Symbol.asyncIterator](), (text) => screen.write(plain(text)));
  const { episode, events } = await playInMemory(resolveTrial(scenario, seed, number), model);
  input.close();

  const last = events.findLast((event) => event.type === 'call')?.result.text ?? '';
  printResult(flags, { ...episode, model: 'you' }, () => {
    const { outcome, ending, detail, calls, wastedCalls, score } = episode;
    const scored = score === null ? '' : ` Score: ${score}.`;
    return `${last}\n\nOutcome on sim: ${outcome} (${ending ?? detail}), in ${plural(calls, 'call')}, ${wastedCalls} wasted.${scored}`;
  });
  return episode.outcome === 'unscored' ? EXIT.incomplete : EXIT.done;
}
