import { stringify } from 'csv-stringify/sync';
import { CALL_CLASSES } from '../../judge/score/classes.js';
import type { Episode } from '../../judge/score/episode.js';

/** A cell that starts like a formula gets a leading quote, so that a spreadsheet shows it as text. */
export function toCsv(rows: readonly object[], columns: readonly string[], header = true): string {
  return stringify([...rows], { header, columns: [...columns], escape_formulas: true });
}

const COLUMNS = [
  'model',
  'scenario',
  'trial',
  'outcome',
  'ending',
  'calls',
  'wastedCalls',
  'costUsd',
  'backend',
  'skill',
  'seed',
  'cause',
  'detail',
  'erroredCalls',
  ...CALL_CLASSES,
  'truncatedCalls',
  'repairedCalls',
  'falseClaims',
  'milestones',
  'days',
  'oracleCalls',
  'requests',
  'inputTokens',
  'cachedTokens',
  'outputTokens',
  'pricedCalls',
  'unpricedCalls',
  'directed',
  'directorCostUsd',
  'providers',
  'formatVersion',
  'score',
  'relativeScore',
];

export function episodesCsv(
  episodes: readonly Episode[],
  header = true,
  columns: readonly string[] = COLUMNS,
): string {
  const rows = episodes.map((episode) => ({
    ...episode,
    ...episode.classes,
    directed: String(episode.directed),
    directorCostUsd: episode.roles.director?.costUsd,
    providers: episode.providers.join('; '),
  }));
  return toCsv(rows, columns, header);
}
