import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { sum } from '../../../harness/base/collections.js';
import { lockFolder } from '../../base/lock.js';
import { packagePath } from '../../base/paths.js';
import { storing, writeAtomic } from '../../base/storage.js';
import { isScored } from '../../judge/score/summary.js';
import { asJson, RunFolder } from '../../run/folder/folder.js';
import type { Scenario } from '../../tasks/scenario/trial.js';
import { buildCommit, ENTRY } from './checkout.js';
import { matchRuns, onSides, SIDES, type Side } from './match.js';
import { Players } from './players.js';
import { describeLeftOut } from './render.js';
import { EPSILON, nextTurn, type Reach } from './turns.js';

export const PLAN_FILE = 'against.json';

/** Kept beside the two runs, so that they can be resumed. */
export const Plan = z.object({
  formatVersion: z.literal(1),
  commit: z.string(),
  maxCostUsd: z.number().min(0),
  maxCostGiven: z.boolean(),
});
export type Plan = z.infer<typeof Plan>;

export interface Job {
  /** Gets a run's folder for each side. */
  readonly dir: string;
  readonly plan: Plan;
  /** Flags of `bench run` that say how it plays, and may change on a resume. */
  readonly pace: readonly string[];
  /** Absent on a resume. */
  readonly start?: {
    readonly scenarios: readonly Scenario[];
    /** Flags that say in which worlds, and then by whom and how often. */
    readonly worlds: readonly string[];
    readonly agents: readonly string[];
  };
}

type Say = (line: string) => void;

function scenarioFlags(scenarios: readonly Scenario[]): string[] {
  return ['--scenarios', ...scenarios.map(({ file }) => resolve(file))];
}

/** Opens both runs, once it is known that they can be compared. No model that costs money is called. */
async function begin({ dir, pace, start }: Job, players: Players, scratch: string, say: Say): Promise<void> {
  if (!start) return;
  const { scenarios, worlds, agents } = start;
  // A baseline's run shows each side's fingerprints, and a dry run that it takes the flags and the config.
  for (const side of SIDES) {
    const shared = [...scenarioFlags(scenarios), ...worlds, ...pace, '--out', join(scratch, side)];
    if (side === 'base') await players.run(side, [...shared, ...agents, '--dry-run'], true);
    await players.run(side, [...shared, '--models', 'liar', '--trials', '1'], true);
  }
  if (players.interrupted) return;
  const match = matchRuns(onSides((side) => RunFolder.open(join(scratch, side)).manifest));
  for (const line of describeLeftOut(match.leftOut)) say(line);

  const kept = scenarioFlags(scenarios.filter(({ id }) => match.scenarios.includes(id)));
  for (const side of SIDES)
    await players.run(side, [
      ...kept,
      ...worlds,
      ...pace,
      ...agents,
      '--max-cost',
      '0',
      '--out',
      join(dir, side),
    ]);
}

function reachOf(dir: string, untilUsd = 0): Reach {
  const folder = RunFolder.open(dir);
  const { episodes } = folder.score();
  const scored = episodes.filter(isScored);
  const spentUsd = sum(episodes, ({ costUsd }) => costUsd ?? 0);
  return {
    scored: scored.length,
    paid: scored.filter(({ costUsd }) => costUsd).length,
    spentUsd,
    done: scored.length === folder.allSlots().length || spentUsd < untilUsd - EPSILON,
  };
}

/** The sides take turns, each a resume under a cap of its own. On the simulator a cut episode loses nothing. */
async function takeTurns({ dir, plan, pace }: Job, players: Players): Promise<void> {
  const reach: Record<Side, Reach> = onSides((side) => reachOf(join(dir, side)));
  while (!players.interrupted) {
    const turn = nextTurn(reach, plan.maxCostUsd);
    if (!turn) return;
    const own = join(dir, turn.side);
    // Not by --max-cost, which stops a model of unknown cost: that is right only if the user set the cap.
    const { manifest } = RunFolder.open(own);
    const settings = { ...manifest.settings, maxCostUsd: turn.untilUsd, maxCostGiven: plan.maxCostGiven };
    new RunFolder(own, { ...manifest, settings }).writeManifest();
    await players.run(turn.side, ['--resume', own, ...pace]);
    reach[turn.side] = reachOf(own, turn.untilUsd);
  }
}

/** Plays a commit's code into `base` and this code into `new`. False if it was interrupted before both began. */
export async function playAgainst(job: Job, say: Say): Promise<boolean> {
  const { dir, plan, start } = job;
  const scratch = mkdtempSync(join(tmpdir(), 'stardew-bench-against-'));
  const root = join(scratch, 'code');
  const players = new Players({ base: join(root, ENTRY), new: packagePath(ENTRY) }, say);
  let release: (() => void) | undefined;
  try {
    storing(dir, () => mkdirSync(dir, { recursive: true }));
    release = lockFolder(dir);
    say(`Building commit ${plan.commit.slice(0, 12)}.`);
    buildCommit(plan.commit, root, join(scratch, 'index'), (message) => say(`Warning: ${message}`));
    await begin(job, players, scratch, say);
    if (start && players.interrupted) return false;
    writeAtomic(join(dir, PLAN_FILE), asJson(plan));
    await takeTurns(job, players);
    return true;
  } finally {
    // This removes the link to node_modules, and does not follow it.
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    release?.();
    players.close();
  }
}
