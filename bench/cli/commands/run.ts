import { mkdirSync } from 'node:fs';
import { groupBy, sum } from '../../../harness/base/collections.js';
import { estimateTable } from '../../analysis/report/estimate.js';
import { dollars } from '../../base/format.js';
import { Halt } from '../../base/halt.js';
import { lockFolder } from '../../base/lock.js';
import { GRACE_SECONDS, onStop, Stop } from '../../base/stop.js';
import { StorageError, storing } from '../../base/storage.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult, say, shellQuote } from '../../base/terminal/output.js';
import type { Episode } from '../../judge/score/episode.js';
import { isComplete, isScored, type Summary } from '../../judge/score/summary.js';
import type { AgentCommand } from '../../run/agents/command.js';
import { openBackend } from '../../run/backends/open-backend.js';
import { checkVacant, RunFolder } from '../../run/folder/folder.js';
import { describeLost, setLostAside } from '../../run/folder/lost.js';
import { openContestant } from '../../run/runner/contestants.js';
import { openDirectors } from '../../run/runner/directing.js';
import { type Estimate, estimateRun } from '../../run/runner/estimate.js';
import { storedSave } from '../../run/runner/own-save.js';
import { newManifest } from '../../run/runner/prepare.js';
import type { Remote } from '../../run/runner/remote.js';
import { Runner } from '../../run/runner/runner.js';
import type { Backend } from '../../world/backend.js';
import { agentModelsOf } from '../agent-flags.js';
import { closing, type PrintClosing } from '../closing.js';
import { askGame } from '../own-save.js';
import { showProgress } from '../progress.js';
import { type RunRequest, readRunRequest } from '../run-request.js';

function estimate({ settings, scenarios, seed }: RunRequest, earlier: readonly Episode[]): Promise<Estimate> {
  const scored = groupBy(earlier.filter(isScored), ({ model, scenario }) => `${model}\n${scenario}`);
  const pending = (model: string, scenario: string): number =>
    settings.trials - (scored.get(`${model}\n${scenario}`)?.length ?? 0);
  return estimateRun({
    settings,
    scenarios,
    seed,
    pending,
    spentUsd: sum(earlier, (one) => one.costUsd ?? 0),
  });
}

function describeEstimate({ settings }: RunRequest, estimated: Estimate): string {
  if (!settings.agent) return estimateTable(estimated);
  if (estimated.models.length === 0)
    return 'The agent has no model to be metered on, so its cost is unknown.';
  return `${estimateTable(estimated)}\nThis is what the built-in agent would use. Yours may use more.`;
}

async function openAgent(
  { settings, keyNames }: RunRequest,
  warn: (message: string) => void,
  stop: Stop,
): Promise<AgentCommand | undefined> {
  const { agent } = settings;
  if (agent?.command === undefined) return undefined;
  // Other runs never load the MCP library.
  const loaded = await import('../../run/agents/command.js');
  return new loaded.AgentCommand({ ...agent, command: agent.command }, keyNames, warn, (message) => {
    if (stop.reason) return;
    warn(`${message}\nThe run is stopped. If --agent is mistyped, start a new run with the right command.`);
    stop.request('The agent cannot start.');
  });
}

function scoreEarlier(folder: RunFolder | undefined, willRewrite: boolean): Episode[] {
  if (!folder) return [];
  const scored = folder.score();
  for (const file of scored.torn)
    say(`The last line of ${file} was cut short. Its episode goes on from the line before.`);
  if (folder.hasTornList())
    say('The last line of episodes.jsonl was cut short. The file is rebuilt from the traces.');
  for (const line of describeLost(folder, scored)) say(`Warning: ${line}`);
  const moved = willRewrite && setLostAside(folder, scored);
  if (moved) say(moved);
  return scored.episodes;
}

/** Prints where the run is, or how to resume it, and returns the exit code. */
function conclude(folder: RunFolder, summary: Summary, runner: Runner, { queue }: RunRequest): number {
  const { budget, storageError } = runner;
  if (storageError) say(`${storageError.message} What was recorded is kept.`);
  if (isComplete(summary) && !storageError) {
    say(`The run is in ${folder.dir}`);
    return EXIT.done;
  }
  const { maxCostUsd } = folder.manifest.settings;
  if (budget.reached)
    say(`The run spent ${dollars(budget.spent)}, and stopped at its cap of ${dollars(maxCostUsd)}.`);
  const higher = budget.reached ? ` --max-cost ${Number((budget.spent * 2).toPrecision(2)) || 5}` : '';
  const through = queue ? ` --queue ${shellQuote(queue.address.shown)}` : '';
  say(`The run is incomplete. To go on:\n  bench run --resume ${shellQuote(folder.dir)}${through}${higher}`);
  return EXIT.incomplete;
}

async function play(
  print: PrintClosing,
  request: RunRequest,
  backend: Backend | Remote,
  stop: Stop,
): Promise<number> {
  const { dir, seed, label, settings, scenarios, resumed } = request;
  const earlier = scoreEarlier(resumed, true);
  const manifest = resumed
    ? { ...resumed.manifest, settings }
    : {
        ...newManifest(dir, backend.label, seed, settings, scenarios),
        label,
        ...storedSave(dir, request.save),
      };
  const folder = new RunFolder(dir, manifest);
  folder.writeManifest();
  folder.writeEpisodes(earlier.filter(isScored));
  const estimated = await estimate(request, earlier);
  if (estimated.models.length > 0 || settings.agent) say(describeEstimate(request, estimated));

  const progress = showProgress();
  const contestants = await ('begin' in backend
    ? backend.begin({ folder, scenarios, earlier, warn: progress.warn })
    : Promise.all(settings.models.map((model) => openContestant(model, progress.warn))));
  const directors = request.queue ? [] : await openDirectors(settings, progress.warn);
  const agent = await openAgent(request, progress.warn, stop);
  const agentModels = await Promise.all(
    agentModelsOf(settings.agent).map((model) => openContestant(model, progress.warn)),
  );
  const runner = new Runner({
    agent,
    agentModels,
    folder,
    scenarios,
    contestants,
    directors,
    backend,
    earlier,
    estimate: estimated,
    stop,
    progress,
  });
  const episodes = await runner.run().finally(() => {
    progress.close();
    return Promise.all(
      [...contestants, ...agentModels, ...directors, agent].map((player) => player?.close()),
    );
  });

  const summary = folder.summarize(episodes);
  try {
    folder.writeResults(episodes, summary);
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    runner.storageError ??= error;
  }
  await print(summary, manifest, episodes);
  return conclude(folder, summary, runner, request);
}

export async function run(flags: Flags): Promise<number> {
  const printClosing = closing(flags);
  const request = await readRunRequest(flags);
  if (!flags.on('dry-run')) return playRun(request, printClosing);
  const estimated = await estimate(request, scoreEarlier(request.resumed, false));
  printResult(flags, estimated, () => describeEstimate(request, estimated));
  return EXIT.done;
}

/** Starts or resumes a run, and returns the exit code. */
export async function playRun(request: RunRequest, printClosing: PrintClosing): Promise<number> {
  const { dir, resumed } = request;
  const stop = new Stop();
  let backend: Backend | Remote | undefined;
  const interrupt = (): void => {
    // While the game starts there is no call to wait for, and a second request skips the wait.
    if (!backend) stop.request('The run was interrupted.');
    if (!stop.reason)
      say(`\nStopping. The calls in flight have ${GRACE_SECONDS} s to be answered; Ctrl-C again drops them.`);
    stop.request('The run was interrupted.');
  };
  const onFatal = (message: string): void => {
    say(`\n${message}`);
    stop.request('The game cannot start.');
  };
  const stopListening = onStop(interrupt);
  let release: (() => void) | undefined;
  try {
    storing(dir, () => mkdirSync(dir, { recursive: true }));
    release = lockFolder(dir);
    // Another run may have taken the folder since the flags were checked.
    if (!resumed) checkVacant(dir);
    // A local run never loads BullMQ.
    backend = request.queue
      ? await (await import('../../run/queue/coordinator.js')).openQueue(request, request.queue, stop)
      : await openBackend({ ...request, label: resumed?.manifest.backend, signal: stop.signal, onFatal });
    const fitted = 'withWorld' in backend ? await askGame(request, backend) : request;
    return await play(printClosing, fitted, backend, stop);
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    if (error.why === 'interrupted') say(error.message);
    return EXIT.incomplete;
  } finally {
    await backend?.close();
    release?.();
    stopListening();
  }
}
