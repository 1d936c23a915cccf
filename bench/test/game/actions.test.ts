import { expect, it } from 'vitest';
import { Action } from '../../../harness/protocol/actions.js';
import type { Backend } from '../../backend.js';
import { BASELINES } from '../../baselines/baselines.js';
import { actionsOf } from '../../game/actions.js';
import { Faults } from '../../input/faults.js';
import { playEpisode } from '../../run/episode.js';
import { localSource } from '../../run/recorder.js';
import { loadSuite } from '../../scenario/suite.js';
import { resolveTrial } from '../../scenario/trial.js';
import { SIM } from '../../sim/backend.js';
import { Trace } from '../../trace/trace.js';

it("no scenario's solution sends an action that the mod was not asked for", async () => {
  const sent = new Set<Action['type']>();
  const backend: Backend = {
    ...SIM,
    withWorld: (start, play) =>
      SIM.withWorld(start, (bridge) =>
        play({
          ...bridge,
          begin(command) {
            sent.add(command.action.type);
            return bridge.begin(command);
          },
        }),
      ),
  };
  for (const scenario of await loadSuite({ paths: [], tags: [], backend: 'sim' }, new Faults())) {
    sent.clear();
    const trial = resolveTrial(scenario, 1, 1);
    const source = localSource(BASELINES.oracle(trial));
    const trace = new Trace({ write: () => {}, flush: async () => {} });
    await playEpisode({ backend, trial, model: 'oracle', source: () => source, trace });
    expect(sent.size, scenario.id).toBeGreaterThan(0);
    expect(actionsOf(scenario.spec), scenario.id).toEqual(expect.arrayContaining([...sent]));
  }
}, 120_000);

it('every action is asked for by one toolset or the other', () => {
  const asked = new Set([...actionsOf({}), ...actionsOf({ toolset: 'companions' })]);
  expect(asked).toEqual(new Set(Action.options.map(({ shape }) => shape.type.value)));
});

it('a kit adds only its own actions', () => {
  const core = actionsOf({ kits: [] });
  expect(actionsOf({ kits: ['fishing'] }).filter((type) => !core.includes(type))).toEqual(['fish']);
});
