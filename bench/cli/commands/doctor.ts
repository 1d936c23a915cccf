import { join } from 'node:path';
import { matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { Halt } from '../../base/halt.js';
import { InputError } from '../../base/problems.js';
import { onStop } from '../../base/stop.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult, say } from '../../base/terminal/output.js';
import { gameSettingsOf } from '../../run/backends/flags.js';
import { baseUrlProblem } from '../../run/config/url.js';
import { type Comparison, compareBackends } from '../../world/conformance/conformance.js';
import type { Probe } from '../../world/conformance/probe.js';
import { PROBES } from '../../world/conformance/probes/all.js';
import { SIM } from '../../world/embedded/backend.js';
import { openPool } from '../../world/game/open-pool.js';
import { type GameSettings, LOGS_FOLDER } from '../../world/game/settings.js';
import { type Check, checkNode, describeChecks, passes } from '../doctor/check.js';
import { checkEndpoints, keyNamesIn } from '../doctor/endpoints.js';
import { checkGame } from '../doctor/game.js';
import { anonymous, conformanceReport, describeReport, verdictOf } from '../doctor/report.js';

const LOGS = join('results', 'runs', 'doctor', LOGS_FOLDER);

function probesOf(flags: Flags): readonly Probe[] {
  const names = PROBES.map(({ name }) => name);
  const chosen = flags.list('probes').map((given) => {
    const name = matchName(given, names);
    if (!name) flags.problems.add(`--probes: ${unknownName('probe', given, names)}`);
    return name;
  });
  if (flags.on('quick')) {
    if (chosen.length > 0)
      flags.problems.add('--quick and --probes both choose the probes. Give one of them.');
    return PROBES.filter(({ long }) => !long);
  }
  return chosen.length > 0 ? PROBES.filter(({ name }) => chosen.includes(name)) : PROBES;
}

function printChecks(flags: Flags, checks: readonly Check[]): number {
  printResult(flags, { ok: passes(checks), checks }, () => describeChecks(checks));
  return passes(checks) ? EXIT.done : EXIT.checkFailed;
}

/** Stdout holds the report alone, so that it can be sent as it is. A stop keeps what has been played. */
async function conform(
  flags: Flags,
  game: string,
  settings: GameSettings,
  probes: readonly Probe[],
  signal: AbortSignal,
): Promise<number> {
  const keyNames = await keyNamesIn(flags.text('config'));
  const pool = await openPool(game, settings, { logs: LOGS, keyNames, signal });
  const played: Comparison[] = [];
  try {
    await compareBackends(SIM, pool, probes, (comparison) => {
      played.push(comparison);
      say(`${played.length}/${probes.length}  ${verdictOf(comparison).padEnd(8)}  ${comparison.probe}`);
    });
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    say(error.message);
  } finally {
    await pool.close();
  }
  const report = anonymous(conformanceReport(pool.label, game, settings, probes, played), game);
  printResult(flags, report, () => describeReport(report));
  if (report.unplayed.length > 0) return EXIT.incomplete;
  return report.ok ? EXIT.done : EXIT.checkFailed;
}

export async function run(flags: Flags): Promise<number> {
  const backend = flags.choice('backend', ['sim', 'game'] as const) ?? 'sim';
  const settings = gameSettingsOf(flags, 'game', '.');
  const probes = probesOf(flags);
  for (const flag of ['probes', 'quick'])
    if (flags.has(flag) && backend !== 'game') flags.problems.add(`--${flag} needs --backend game.`);
  const baseUrl = flags.text('base-url');
  const problem = baseUrl === undefined ? undefined : baseUrlProblem(baseUrl);
  if (problem) flags.problems.add(`--base-url ${problem}`);
  const config = flags.text('config');
  flags.problems.throwIfAny();

  const game = checkGame(flags.text('game-path'), backend === 'game');
  // The probes call no model, so they need no endpoint.
  const wanted = backend === 'sim' || baseUrl !== undefined || config !== undefined;
  const checks = [checkNode(), ...(wanted ? await checkEndpoints(config, baseUrl) : []), ...game.checks];
  if (backend === 'sim' || !passes(checks) || !game.folder || !settings) return printChecks(flags, checks);
  say(`${describeChecks(checks)}\n`);
  const stop = new AbortController();
  const interrupt = (): void => stop.abort(new Halt('interrupted', 'Interrupted.'));
  const stopListening = onStop(interrupt);
  try {
    return await conform(flags, game.folder, settings, probes, stop.signal);
  } catch (error) {
    if (error instanceof Halt) {
      say(error.message);
      return EXIT.incomplete;
    }
    if (!(error instanceof InputError)) throw error;
    const fix = 'Read the logs, and see that the game starts with SMAPI when you launch it yourself.';
    return printChecks(flags, [{ name: 'start', status: 'failed', detail: error.message, fix }]);
  } finally {
    stopListening();
  }
}
