import { expect, test } from 'vitest';
import type { Episode } from '../../judge/score/episode.js';
import { pairScores, scoresOf } from '../../judge/score/scores.js';
import { runOf } from '../../testing/runs.js';
import { byScore, scorePlacings } from './score-ranks.js';

const ranksByScore = (models: Episode[][], planned: number) =>
  scorePlacings(models, planned).map((placing) => placing?.range[0] ?? null);

/** Null is an episode without a score. */
const played = (model: string, scores: (number | null)[], scenario = 'spring') =>
  scores.map((score, trial) => ({ model, scenario, trial, score, references: null }) as Episode);

/** The worlds differ far more than the models do. */
const LUCK = [100, 9000, 40, 700, 25_000, 3, 1200, 60];

test('pairing finds a small, steady lead among very unequal worlds', () => {
  const models = [0, 5, 5].map((lead, index) =>
    played(
      `m${index}`,
      LUCK.map((luck) => luck + lead),
    ),
  );
  expect(ranksByScore(models, 8)).toEqual([3, 1, 1]);
  expect(scorePlacings(models, 8)[1]).toEqual({ place: 1, range: [1, 2], beats: ['m0'] });
  expect(
    ranksByScore(
      models.map((own) => own.slice(0, 5)),
      5,
    ),
  ).toEqual([1, 1, 1]);
});

test('a model that leaves its bad worlds unscored has no rank, and comes last', () => {
  const models = [
    played(
      'dodger',
      LUCK.map((luck) => (luck > 1000 ? luck : null)),
    ),
    played('steady', LUCK),
  ];
  expect(ranksByScore(models, 8)).toEqual([null, 1]);
  const summaries = models.map((own) => ({ model: own[0].model, ...scoresOf(own) }));
  expect(byScore(summaries, 8).map(({ model }) => model)).toEqual(['steady', 'dodger']);
});

test("a scenario's unit does not decide its weight", () => {
  const side = (gold: number, floors: number) => [...played('m', [gold]), ...played('m', [floors], 'mine')];
  expect(pairScores(side(1000, 9), side(5000, 3)).map(({ gain }) => gain)).toEqual([1, -1]);
});

test('a failure earns partial credit for its milestones, and the completion rate does not move', () => {
  const edit = () => ({ milestones: 1, milestonesPossible: 3 });
  const [model] = runOf({ m: [1] }, { trials: 2, edit }).summary.models;
  expect(model).toMatchObject({ completionRate: 0.5, milestones: 2, partialCredit: 0.625 });
});
