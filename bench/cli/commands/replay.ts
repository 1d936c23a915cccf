import { mkdirSync } from 'node:fs';
import { closingTable } from '../../analysis/report/closing.js';
import { replayRun } from '../../analysis/verify/replay.js';
import { likelyCause, nameOf } from '../../analysis/verify/stored.js';
import { plural } from '../../base/format.js';
import { lockFolder } from '../../base/lock.js';
import { InputError, Problems } from '../../base/problems.js';
import { storing } from '../../base/storage.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult, say } from '../../base/terminal/output.js';
import { isComplete } from '../../judge/score/summary.js';
import { checkVacant, RunFolder } from '../../run/folder/folder.js';
import { manifestAgain, scenariosOf } from '../../run/runner/prepare.js';
import type { Scenario } from '../../tasks/scenario/trial.js';

const NO_GAME = 'The game was not run: its recorded states and results stood in for it and for the tools.';
const OUTSIDE = 'This run was played by an outside agent. Use bench verify, which plays its calls again.';

async function replayFolder(source: RunFolder, scenarios: Scenario[], dir: string): Promise<RunFolder> {
  const { createdAt, replayOf } = source.manifest;
  return new RunFolder(dir, {
    ...(await manifestAgain(source, scenarios, dir)),
    replayOf: replayOf ?? { createdAt },
  });
}

export async function run(flags: Flags): Promise<number> {
  const [dir = '', out] = [flags.text('dir'), flags.text('out')];
  flags.problems.throwIfAny();
  const source = RunFolder.open(dir);
  if (source.manifest.settings.agent) throw new InputError({ file: dir, message: OUTSIDE });
  const lost = new Problems();
  const scenarios = await scenariosOf(source, lost);
  if (scenarios.length === 0) lost.throwIfAny();
  const scenariosNotAtHand = source.manifest.scenarios
    .map(({ id }) => id)
    .filter((id) => !scenarios.some((scenario) => scenario.id === id));
  if (out !== undefined) await flags.problems.attempt(() => checkVacant(out));
  flags.problems.throwIfAny();

  const folder = await replayFolder(source, scenarios, out ?? dir);
  if (out !== undefined) storing(out, () => mkdirSync(out, { recursive: true }));
  const release = out === undefined ? undefined : lockFolder(out);
  try {
    if (release) {
      checkVacant(folder.dir);
      folder.writeManifest();
    }
    const { episodes, divergences } = await replayRun(source, scenarios, release && folder);
    const summary = folder.summarize(episodes);
    if (release) folder.writeResults(episodes, summary);
    const ok = divergences.length === 0;
    const cause = ok ? null : likelyCause(source);
    const count = plural(episodes.length, 'episode');
    const result = { formatVersion: 1, ok, divergences, likelyCause: cause, scenariosNotAtHand, summary };
    const whole = scenariosNotAtHand.length === 0;
    printResult(flags, result, () =>
      [
        closingTable(summary),
        '',
        ...divergences.map((one) => `${nameOf(one)}, call ${one.call}: ${one.message}`),
        ok
          ? `${count} played as recorded.`
          : `${divergences.length} of ${count} diverged, and went unscored.`,
        ...(cause ? [cause] : []),
        ...(whole ? [] : [`Not replayed: ${scenariosNotAtHand.join(', ')}.`, lost.toError().message]),
        ...(summary.backend === 'sim' ? [] : [NO_GAME]),
      ].join('\n'),
    );
    if (release) say(`The replay is in ${out}`);
    if (!ok) return EXIT.checkFailed;
    return whole && isComplete(summary) ? EXIT.done : EXIT.incomplete;
  } finally {
    release?.();
  }
}
