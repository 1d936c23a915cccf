import { expect, it } from 'vitest';
import { Action } from '../../../harness/contract/protocol/actions.js';
import { KIT_NAMES } from '../../../harness/tools/farmer/toolset.js';
import { Problems } from '../../base/problems.js';
import { Trace } from '../../judge/score/trace.js';
import { loadSuite } from '../../tasks/scenario/suite.js';
import { resolveTrial } from '../../tasks/scenario/trial.js';
import type { Backend } from '../../world/backend.js';
import { SIM } from '../../world/embedded/backend.js';
import { BASELINES } from '../baselines/baselines.js';
import { playEpisode } from '../episode/episode.js';
import { localSource } from '../episode/recorder.js';
import { actionsOf } from './actions.js';

const isNeeded = (type: Action['type']): boolean => type !== 'attach';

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
  for (const scenario of await loadSuite({ paths: [], tags: [], backend: 'sim' }, new Problems())) {
    sent.clear();
    const trial = resolveTrial(scenario, 1, 1);
    const source = localSource(BASELINES.oracle(trial));
    const trace = new Trace({ write: () => {}, flush: async () => {} });
    await playEpisode({ backend, trial, model: 'oracle', source: () => source, trace });
    expect(sent.size, scenario.id).toBeGreaterThan(0);
    expect(actionsOf(scenario.spec), scenario.id).toEqual(expect.arrayContaining([...sent].filter(isNeeded)));
  }
});

it('every action is asked for by one toolset or the other', () => {
  const asked = new Set([...actionsOf({ kits: KIT_NAMES }), ...actionsOf({ toolset: 'companions' })]);
  expect(asked).toEqual(new Set(Action.options.map(({ shape }) => shape.type.value).filter(isNeeded)));
});

it('a kit adds only its own actions', () => {
  const core = actionsOf({ kits: [] });
  expect(actionsOf({ kits: ['fishing'] }).filter((type) => !core.includes(type))).toEqual([
    'discard',
    'fish',
  ]);
});
