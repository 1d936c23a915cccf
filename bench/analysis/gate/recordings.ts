import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { HarnessSettings } from '../../../harness/agent/actor/settings.js';
import { toolCallAnswer } from '../../../harness/model/completion.js';
import type { Model } from '../../../harness/model/types.js';
import { someOf } from '../../base/format.js';
import { InputError } from '../../base/problems.js';
import { isScored } from '../../judge/score/summary.js';
import { readTrace } from '../../judge/trace/file.js';
import { type RunFolder, safeName } from '../../run/folder/folder.js';
import { isAnswer, lastRollout } from '../verify/stored.js';
import { GATE_VERSION, readLines, writeLines } from './lines.js';

const Header = z.object({
  formatVersion: z.literal(GATE_VERSION),
  kind: z.literal('recording'),
  model: z.string(),
  /** Of the run that it was made from, as are the rest. */
  createdAt: z.iso.datetime(),
  /** The fingerprint of the prompts that the model answered. */
  prompts: z.string(),
  seed: z.int(),
  harness: HarnessSettings.optional(),
});

const Rollout = z.object({
  scenario: z.string(),
  trial: z.int().min(1),
  directed: z.boolean(),
  replies: z.array(
    z.object({ role: z.string(), status: z.int(), body: z.string(), maxTokens: z.int().nullable() }),
  ),
});
type Rollout = z.infer<typeof Rollout>;

/** One episode's replies, exactly as a model's endpoint sent them. */
export type Recorded = Rollout & Pick<z.infer<typeof Header>, 'model' | 'seed' | 'harness'>;

export async function readRecordings(dir: string): Promise<Recorded[]> {
  const recorded: Recorded[] = [];
  for (const name of existsSync(dir) ? readdirSync(dir).sort() : []) {
    if (!name.endsWith('.jsonl')) continue;
    const { header, entries } = await readLines(join(dir, name), Header, Rollout);
    const { model, seed, harness } = header;
    if (recorded.some((one) => one.model === model))
      throw new InputError({ file: join(dir, name), message: `Another file here also records ${model}.` });
    recorded.push(...entries.map((rollout) => ({ ...rollout, model, seed, harness })));
  }
  return recorded;
}

/** Replies cost money, so a recording is replaced only by one that has all of its episodes. */
async function checkCovers(file: string, rollouts: readonly Rollout[]): Promise<void> {
  if (!existsSync(file)) return;
  const nameOf = ({ scenario, trial }: Rollout): string => `${scenario} (trial ${trial})`;
  const names = new Set(rollouts.map(nameOf));
  const lacking = (await readLines(file, Header, Rollout)).entries
    .map(nameOf)
    .filter((name) => !names.has(name));
  if (lacking.length === 0) return;
  const message = `This recording has episodes that the run lacks: ${someOf(lacking)}. Delete it to replace it.`;
  throw new InputError({ file, message });
}

/** Writes a file for each model of a run, from its scored episodes. A baseline is a script, and gets none. */
export async function recordRun(
  folder: RunFolder,
  dir: string,
): Promise<{ file: string; episodes: number }[]> {
  const { backend, createdAt, replayOf, fingerprints, seed, settings, save } = folder.manifest;
  const refuse = (message: string): InputError => new InputError({ file: folder.dir, message });
  if (backend !== 'sim' || save)
    throw refuse('The gate plays only runs on sim that were made without --save.');
  if (settings.agent)
    throw refuse("The gate plays the built-in agent, so an outside agent's replies are of no use to it.");
  const scored = folder.score().episodes.filter(isScored);
  const recordings = settings.models.flatMap(({ name: model, endpoint }) => {
    const rollouts = scored
      .filter((episode) => endpoint && episode.model === model)
      .map((episode): Rollout => {
        const { scenario, trial, directed } = episode;
        const answers = lastRollout(readTrace(folder.tracePath(episode)).events).filter(isAnswer);
        const replies = answers.map(({ role, status, body, maxTokens }) => ({
          role,
          status,
          body,
          maxTokens,
        }));
        return { scenario, trial, directed, replies };
      });
    if (rollouts.length === 0) return [];
    const file = join(dir, `${safeName(model)}.jsonl`);
    const header: z.infer<typeof Header> = {
      formatVersion: GATE_VERSION,
      kind: 'recording',
      model,
      createdAt: replayOf?.createdAt ?? createdAt,
      prompts: fingerprints.prompts,
      seed,
      harness: settings.harness[model],
    };
    return [{ file, header, rollouts }];
  });
  if (recordings.length === 0)
    throw refuse("This run has no scored episode of a model's. Baselines are not recorded.");
  for (const { file, rollouts } of recordings) await checkCovers(file, rollouts);
  for (const { file, header, rollouts } of recordings) writeLines(file, header, rollouts);
  return recordings.map(({ file, rollouts }) => ({ file, episodes: rollouts.length }));
}

/** Answers in the recorded order whatever it is asked, and gives up once it has run out. */
export function inOrder({ replies }: Recorded, role: 'actor' | 'director'): Model {
  const left = replies.filter((reply) => reply.role === role);
  const last =
    role === 'actor'
      ? toolCallAnswer('stop', { status: 'give_up' })
      : toolCallAnswer('give_up', { reason: 'The recording has run out.' });
  return async () => {
    const { status, body, maxTokens } = left.shift() ?? last;
    return { status, body, maxTokens };
  };
}
