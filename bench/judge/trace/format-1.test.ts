import { expect, test } from 'vitest';
import { packagePath } from '../../base/paths.js';
import { RunFolder } from '../../run/folder/folder.js';

// This folder was written by format version 1, and must open in every later release. Never rewrite it.
test('a run of a real model in format 1 opens whole, and scores as it did', () => {
  const folder = RunFolder.open(packagePath('fixtures', 'runs', 'format-1'));
  const { episodes, torn } = folder.score();
  expect(torn).toEqual([]);
  expect(folder.summarize(episodes).models).toMatchObject([
    {
      episodes: 3,
      verified: 0,
      unscored: 0,
      classes: { invalid: 16, informative: 2 },
      wastedCalls: 16,
      inputTokens: 31_400,
      outputTokens: 522,
    },
  ]);
});
