// leaderboard.json, which the site's page also reads, so nothing here may import more than types.

import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import type { ClaimResult, ModelVerdict } from '../../analysis/claims/judge.js';
import type { Evidence } from '../../analysis/verify/evidence.js';
import type { Placing } from '../../base/stats/ranking.js';
import type { Versions } from '../../base/versions.js';
import type { ModelSummary } from '../../judge/score/summary.js';
import type { CarriedFrom, Fingerprints } from '../../run/folder/manifest.js';

export const LEADERBOARD_VERSION = 1;

/** One model on one scenario. `trials` counts those that passed or failed. */
export interface Cell {
  readonly passes: number;
  readonly trials: number;
  /** The trial to open in the viewer: the first that failed, else the first. Null with no trace. */
  readonly open: number | null;
}

/** A change since an earlier run of a model that chance does not explain. */
export interface Move {
  readonly model: string;
  readonly direction: 'up' | 'down';
  readonly run: string;
  readonly date: string;
  readonly since: string;
  /** Only for a fall that an earlier run showed, and that has not been made good: the date of that run. */
  readonly standsSince?: string;
  readonly of: 'completion' | 'score';
  /** Completion on the scenarios that both runs scored, or the mean score on the first of `scenarios`. */
  readonly from: number;
  readonly to: number;
  /** Null for a baseline on one seed, which repeats itself exactly. */
  readonly test: { readonly p: number; readonly threshold: number } | null;
  /** Those that moved this way, the furthest first. */
  readonly scenarios: readonly string[];
}

export interface Point {
  readonly run: string;
  readonly date: string;
  readonly completionRate: number;
  readonly completionInterval: readonly [number, number];
  /** Whole enough to be ranked. */
  readonly whole: boolean;
}

export interface Row extends Omit<ModelSummary, 'skills' | 'causes' | 'directed'> {
  readonly baseline: boolean;
  /** By completion, and by score. Null for a baseline, and for a model that is `unranked`. */
  readonly placing: Placing | null;
  readonly scorePlacing: Placing | null;
  /** The best rank in each range. `rank` is `scoreRank` if no scenario has a `success`. */
  readonly rank: number | null;
  readonly scoreRank: number | null;
  /** Why its run is not whole enough to be ranked, if so. */
  readonly unranked: string | null;
  /** The date of a later run that is not shown, as it is weaker evidence. */
  readonly passedOver: string | null;
  /** For an unranked model: the relative scores of the baselines in just the worlds that it played. */
  readonly sameWorlds: readonly { readonly model: string; readonly relativeScore: number }[];
  /** Its endpoint was on the machine that ran it, as a relay or one's own server is. */
  readonly local: boolean;
  /** Over the episodes that pass or fail, or over all if none does. */
  readonly costPerEpisodeUsd: number | null;
  /** Over the episodes of scenarios that have a score. */
  readonly scoreCostPerEpisodeUsd: number | null;
  /** No ranked model is both as cheap and as good, and better in one. */
  readonly frontier: boolean;
  /** The same, by relative score. */
  readonly scoreFrontier: boolean;
  readonly run: string;
  readonly date: string;
  readonly release: string;
  readonly versions: Versions;
  /** Null unless `bench upgrade` made its run. */
  readonly carriedFrom: CarriedFrom | null;
  /** How it was played, in its sender's words. */
  readonly label: string | null;
  /** How far its run was verified. */
  readonly evidence: Evidence;
  /** Null if it is private. */
  readonly seed: number | null;
  readonly trials: number;
  readonly fingerprints: Fingerprints;
  readonly command: string;
  /** The bench.config.yaml that the command needs, if any. */
  readonly config: string | null;
  /** In the order of the board's scenarios. */
  readonly cells: readonly Cell[];
  /** Oldest first. */
  readonly trend: readonly Point[];
  /** The runs in which it has a score, oldest first. */
  readonly scoreTrend: readonly (Pick<Point, 'run' | 'date' | 'whole'> &
    Pick<ModelSummary, 'relativeScore'>)[];
}

export interface BoardClaim
  extends Pick<ClaimResult, 'id' | 'title' | 'claim' | 'minCompletion' | 'minRelativeScore' | 'maxWaste'> {
  /** In the order of the board's rows. */
  readonly models: readonly ModelVerdict[];
}

/** The mean money of each row in one graded scenario. */
export interface Earnings {
  readonly scenario: string;
  /** The means are over the worlds that every line has. With none such, each is over its own. */
  readonly sharedWorlds: number;
  /** `byDay` begins with the money at the start. */
  readonly lines: readonly { readonly model: string; readonly byDay: readonly number[] }[];
}

export type MeasureName = 'score' | 'completion';

/** The scenarios of a board that have a score, or those that pass or fail. */
export interface Part {
  readonly measure: MeasureName;
  /** They are all of the frontier suite, or all of the core suite. */
  readonly bundled: boolean;
}

export interface BoardName {
  readonly id: string;
  readonly backend: BackendLabel;
  /** A digest of the scenarios, the scorer's version and, on the simulator, the world's. */
  readonly suite: string;
  /** Of its latest run. */
  readonly date: string;
  /** Scores first. */
  readonly parts: readonly Part[];
}

export interface Board extends BoardName {
  readonly scenarios: readonly {
    readonly id: string;
    readonly skill: string;
    readonly judgedBy?: 'score' | 'both' | undefined;
  }[];
  readonly rows: readonly Row[];
  /** The rows' models, best score first. Empty if no scenario has a score. */
  readonly byScore: readonly string[];
  readonly earnings: readonly Earnings[];
  readonly claims: readonly BoardClaim[];
  /** Oldest first. */
  readonly moves: readonly Move[];
  /** The viewer has only the episode that each cell opens. */
  readonly sampled: boolean;
}

export interface LeftOut {
  readonly name: string;
  readonly why: string;
}

export interface Leaderboard<Each = Board> {
  readonly formatVersion: number;
  readonly boards: readonly Each[];
  readonly leftOut: readonly LeftOut[];
}

export const BOARD_INDEX = 'boards/index.js';

export function boardPath(id: string): string {
  return `boards/${id}.js`;
}
