// Goes through a run's episodes one at a time, so that a large run is never in memory whole.
import { Problems } from '../../base/problems.js';
import { isFile } from '../../base/storage.js';
import type { Episode } from '../../judge/score/episode.js';
import { readTrace } from '../../judge/trace/file.js';
import { type RunFolder, scoreEvents } from '../../run/folder/folder.js';
import { scenariosOf } from '../../run/runner/prepare.js';
import { lastRollout } from '../verify/stored.js';
import { type Turn, turnsOf } from './turns.js';

export interface Filter {
  readonly models: readonly string[];
  readonly outcomes: readonly Episode['outcome'][];
  readonly minScore: number | undefined;
  readonly maxWasted: number | undefined;
}

export function passes({ model, outcome, score, wastedCalls }: Episode, filter: Filter): boolean {
  const { models, outcomes, minScore, maxWasted = Number.POSITIVE_INFINITY } = filter;
  const scoresEnough = minScore === undefined || (typeof score === 'number' && score >= minScore);
  return models.includes(model) && outcomes.includes(outcome) && scoresEnough && wastedCalls <= maxWasted;
}

export interface StoredEpisode {
  readonly episode: Episode;
  turns(withPictures: boolean): Promise<Turn[]>;
}

export async function* episodesIn(folder: RunFolder): AsyncGenerator<StoredEpisode> {
  folder.checkScorerIsKnown();
  const { settings } = folder.manifest;
  // Only an outside agent's views need the scenario, and one that is gone costs them no more than its `show`.
  const scenarios = settings.agent ? await scenariosOf(folder, new Problems()) : [];
  for (const slot of folder.allSlots()) {
    const file = folder.tracePath(slot);
    const { events } = isFile(file) ? readTrace(file) : { events: [] };
    if (events.length === 0) continue;
    const show = scenarios.find(({ id }) => id === slot.scenario)?.spec.show;
    yield {
      episode: scoreEvents(events, file),
      turns: (withPictures) => turnsOf({ file, events: lastRollout(events), show, withPictures }),
    };
  }
}
