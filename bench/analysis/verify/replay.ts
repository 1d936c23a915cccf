import { isRecord } from '../../../harness/model/json.js';
import { isFile } from '../../base/storage.js';
import type { Episode } from '../../judge/score/episode.js';
import type { TraceEvent } from '../../judge/trace/events.js';
import { readTrace, writeTrace } from '../../judge/trace/file.js';
import { type RunFolder, type Slot, scoreEvents, slotKey } from '../../run/folder/folder.js';
import { resolveTrial, type Scenario, type Trial } from '../../tasks/scenario/trial.js';
import { describeDifference, firstDifference } from './difference.js';
import { beforeLastCall, compareRollouts, type Parting } from './divergence.js';
import { playReplies } from './replay-rollout.js';
import { lastRollout, storedEpisodes } from './stored.js';

interface Divergence extends Slot {
  /** From 1. */
  readonly call: number;
  readonly message: string;
}

interface Replay {
  /** One that diverged is unscored. */
  readonly episodes: readonly Episode[];
  readonly divergences: readonly Divergence[];
}

function gradeOf({
  outcome,
  ending,
  calls,
  classes,
  score = null,
}: Record<string, unknown> | Episode): object {
  return { outcome, ending, calls, classes, score };
}

/** The same calls under another scorer: only the run's own list still knows the grade that they had. */
function regrading(played: readonly TraceEvent[], now: Episode, listed: unknown): Parting | undefined {
  if (!isRecord(listed) || listed.outcome === 'unscored') return undefined;
  const difference = firstDifference(gradeOf(listed), gradeOf(now));
  if (!difference) return undefined;
  const message = `the grade differs at ${describeDifference(difference, 'it is now')}`;
  return { kept: beforeLastCall(played), divergence: { call: now.calls, message } };
}

async function replayEpisode(
  folder: RunFolder,
  slot: Slot,
  trial: Trial,
  listed: unknown,
): Promise<{ events: TraceEvent[]; divergence: Parting['divergence'] }> {
  const file = folder.tracePath(slot);
  const { events } = readTrace(file);
  if (events.length === 0) return { events: [], divergence: undefined };
  const recorded = scoreEvents(events, file);
  const rollout = lastRollout(events);
  const played = await playReplies(rollout, trial, folder.manifest.settings.harness[slot.model]);
  const compared = compareRollouts(rollout, played, recorded.outcome === 'unscored');
  const { kept, divergence } = (!compared.divergence && regrading(played, recorded, listed)) || compared;
  const detail = `The replay diverged at call ${divergence?.call}: ${divergence?.message}`;
  const end: TraceEvent[] = divergence
    ? [{ type: 'end', unscored: { cause: 'harness', detail } }]
    : rollout.filter(({ type }) => type === 'end');
  return { events: [...played.slice(0, kept), ...end], divergence };
}

/** Plays every recorded episode of `folder` again, and keeps the traces in `out` if it is given. */
export async function replayRun(
  folder: RunFolder,
  scenarios: readonly Scenario[],
  out?: RunFolder,
): Promise<Replay> {
  const listed = new Map(
    (storedEpisodes(folder) ?? []).filter(isRecord).map((line) => [slotKey(line), line]),
  );
  const episodes: Episode[] = [];
  const divergences: Divergence[] = [];
  for (const slot of folder.allSlots()) {
    const scenario = scenarios.find(({ id }) => id === slot.scenario);
    if (!scenario || !isFile(folder.tracePath(slot))) continue;
    const trial = resolveTrial(scenario, folder.manifest.seed, slot.trial);
    const { events, divergence } = await replayEpisode(folder, slot, trial, listed.get(slotKey(slot)));
    if (events.length === 0) continue;
    if (out) writeTrace(out.tracePath(slot), events);
    episodes.push(scoreEvents(events, folder.tracePath(slot)));
    if (divergence) divergences.push({ ...slot, ...divergence });
  }
  return { episodes, divergences };
}
