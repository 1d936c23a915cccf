import { expect, test } from 'vitest';
import { packagePath } from '../../base/paths.js';
import { loadScenario } from '../../tasks/scenario/load.js';
import { resolveTrial } from '../../tasks/scenario/trial.js';
import { playGate } from './play.js';

test("a varied scenario's decoy plays the script of the world that it is in", async () => {
  const scenario = await loadScenario(
    packagePath('scenarios', 'navigation', 'shortcut-by-totem.yaml'),
    'sim',
  );
  expect(resolveTrial(scenario, 1, 1).scenario.spec.decoys).not.toEqual(scenario.spec.decoys);
  const played = await playGate([scenario], []);
  const decoy = played.find(({ entry }) => entry.agent.includes('uses the totem that it holds'));
  expect(decoy?.calls[0]?.result.ok).toBe(true);
});
