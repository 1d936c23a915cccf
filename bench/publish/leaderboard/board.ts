import { groupBy, sum } from '../../../harness/base/collections.js';
import { isLoopback } from '../../../harness/model/proxy.js';
import { type Claim, judgeClaims } from '../../analysis/claims/judge.js';
import { addSpends } from '../../judge/score/spend.js';
import { ratio } from '../../judge/score/summary.js';
import { isBaseline } from '../../run/baselines/baselines.js';
import type { Slot } from '../../run/folder/folder.js';
import { labelOf } from '../../run/folder/manifest.js';
import { passesOf } from '../../run/folder/standing.js';
import type { Board, BoardClaim, Cell, Part, Point, Row } from './data.js';
import { type Entry, entriesOf, entryToShow, tellingEpisode } from './entries.js';
import { MEASURES, type Measure } from './measures.js';
import { movesOf } from './moves.js';
import { placed } from './places.js';
import { reproduce } from './reproduce.js';
import { earningsOf, inScoreOrder } from './scores.js';
import type { StoredRun } from './stored-run.js';
import type { Suite } from './suites.js';

export interface Context {
  readonly claims: readonly Claim[];
  /** The scenarios that `bench run` plays unasked. */
  readonly usual: readonly string[];
  /** The most episodes that a board's viewer takes whole. */
  readonly mostEpisodes: number;
  hasTrace(run: StoredRun, slot: Slot): boolean;
}

const FRONTIER_FOLDER = 'frontier/';

function cellsOf({ run, summary, scored }: Entry, scenarios: Board['scenarios'], context: Context): Cell[] {
  const own = run.episodes.filter(({ model }) => model === summary.model);
  const traced = groupBy(
    own.filter((episode) => context.hasTrace(run, episode)),
    ({ scenario }) => scenario,
  );
  return scenarios.map(({ id }) => {
    const telling = tellingEpisode(traced.get(id) ?? []);
    return { ...passesOf(scored.get(id) ?? []), open: telling?.trial ?? null };
  });
}

function isLinked({ cells }: Row): boolean {
  return cells.some(({ open }) => open !== null);
}

function trendOf(entries: readonly Entry[]): Point[] {
  return entries.flatMap(({ run, unranked, summary: { completionRate, completionInterval } }) =>
    completionRate === null || completionInterval === null
      ? []
      : [{ run: run.id, date: run.date, completionRate, completionInterval, whole: unranked === null }],
  );
}

/** Undefined if its run has no such scenario. A long graded episode would swamp the cost of the short ones. */
function costPerEpisode({ run, summary }: Entry, { covers }: Measure): number | null | undefined {
  const ids = new Set(run.manifest.scenarios.filter(covers).map(({ id }) => id));
  const own = run.episodes.filter(({ model, scenario }) => model === summary.model && ids.has(scenario));
  return ids.size > 0 ? ratio(addSpends(own).costUsd, own.length) : undefined;
}

function rowOf(shown: Entry, all: readonly Entry[], scenarios: Board['scenarios'], context: Context): Row {
  const { skills, causes, directed, ...summary } = shown.summary;
  const { manifest, id, date } = shown.run;
  const endpoint = manifest.settings.models.find(({ name }) => name === summary.model)?.endpoint;
  const scoreCost = costPerEpisode(shown, MEASURES.score) ?? null;
  const passCost = costPerEpisode(shown, MEASURES.completion);
  const latest = all.at(-1) ?? shown;
  return {
    ...summary,
    baseline: isBaseline(summary.model),
    placing: null,
    scorePlacing: null,
    rank: null,
    scoreRank: null,
    unranked: shown.unranked,
    passedOver: latest === shown ? null : latest.run.date,
    sameWorlds: [],
    local: endpoint !== undefined && isLoopback(endpoint.baseUrl),
    costPerEpisodeUsd: passCost === undefined ? scoreCost : passCost,
    scoreCostPerEpisodeUsd: scoreCost,
    frontier: false,
    scoreFrontier: false,
    run: id,
    date,
    release: manifest.release,
    versions: manifest.versions,
    carriedFrom: manifest.carriedFrom ?? null,
    label: labelOf(manifest, summary.model) ?? null,
    evidence: shown.run.evidence ?? 'self-reported',
    seed: shown.run.seedMark === undefined ? manifest.seed : null,
    trials: manifest.settings.trials,
    fingerprints: manifest.fingerprints,
    ...reproduce(manifest, summary.model, context.usual),
    cells: cellsOf(shown, scenarios, context),
    trend: trendOf(all),
    scoreTrend: all
      .filter((entry) => entry.summary.scores.length > 0)
      .map(({ run, unranked, summary: { relativeScore } }) => ({
        run: run.id,
        date: run.date,
        relativeScore,
        whole: unranked === null,
      })),
  };
}

function partsOf(runs: readonly StoredRun[]): Part[] {
  const all = runs.flatMap(({ manifest }) => manifest.scenarios);
  return Object.values(MEASURES).flatMap(({ name, covers }) => {
    const own = all.filter(covers);
    const bundled = own.every(
      (one) => one.bundled && (name !== 'score' || one.file.startsWith(FRONTIER_FOLDER)),
    );
    return own.length > 0 ? [{ measure: name, bundled }] : [];
  });
}

/** Those that the run of some row covers. */
function claimsOf(claims: readonly Claim[], rows: readonly Row[], runs: readonly StoredRun[]): BoardClaim[] {
  const shown = runs.filter(({ id }) => rows.some(({ run }) => run === id));
  return claims.flatMap((one) => {
    const results = new Map(shown.map((run) => [run.id, judgeClaims([one], run.manifest, run.episodes)[0]]));
    if (![...results.values()].some((result) => result?.covered)) return [];
    const models = rows.flatMap(
      (row) => results.get(row.run)?.models.find(({ model }) => model === row.model) ?? [],
    );
    const { scenarios, ...claim } = one;
    return [{ ...claim, models }];
  });
}

export function boardOf({ backend, version, runs, scenarios: ids }: Suite, context: Context): Board {
  const skills = new Map<string, string>();
  for (const { episodes } of runs) for (const { scenario, skill } of episodes) skills.set(scenario, skill);
  const kinds = new Map(
    runs.flatMap(({ manifest }) => manifest.scenarios.map(({ id, judgedBy }) => [id, judgedBy])),
  );
  const scenarios = ids
    .map((id) => ({ id, skill: skills.get(id) ?? '', judgedBy: kinds.get(id) }))
    .sort((a, b) => (`${a.skill} ${a.id}` < `${b.skill} ${b.id}` ? -1 : 1));
  const entries = runs.map((run) => entriesOf(run, ids.length));
  const unplaced = [...groupBy(entries.flat(), ({ summary }) => summary.model).values()].flatMap((own) => {
    const shown = entryToShow(own);
    return shown ? [{ shown, row: rowOf(shown, own, scenarios, context) }] : [];
  });
  const scored = inScoreOrder(unplaced, scenarios);
  const rows = placed(scored ?? unplaced.map(({ row }) => row), scenarios);
  return {
    id: `${backend}-${version}`,
    backend,
    suite: version,
    date: runs.at(-1)?.date ?? '',
    parts: partsOf(runs),
    scenarios,
    rows,
    byScore: scored?.map(({ model }) => model) ?? [],
    earnings: earningsOf(unplaced, scenarios),
    claims: claimsOf(context.claims, rows, runs),
    moves: movesOf(entries),
    sampled: sum(rows.filter(isLinked), ({ episodes }) => episodes) > context.mostEpisodes,
  };
}
