import { describe, expect, it } from 'vitest';
import type { Reply } from '../../../harness/model/testing/endpoint.js';
import { PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { call, playScripts } from '../../testing/scripted.js';

const plant = call('plant', { item: 'Parsnip Seeds', tiles: ROW });
const giveUp = call('stop', { status: 'give_up' });

async function play(faults: object[], replies: Reply[], changes: object = {}) {
  using project = new Project();
  const { by } = await playScripts(project, { ...PLANT_ROW, ...changes, faults }, { model: replies });
  const [trace] = project.traces('run');
  return {
    ...by.model,
    made: trace.filter((event) => event.type === 'call'),
    start: trace.find((event) => event.type === 'start'),
    fingerprint: JSON.parse(project.read('run', 'run.json')).fingerprints.scenarios,
  };
}

describe('injected faults', () => {
  it('fails a command for as long as it is sent, and is in the trace and the fingerprint', async () => {
    const fault = { kind: 'fail', action: 'use', item: 'parsnip seeds', detail: 'the ground is frozen' };
    const [broken, sound] = await Promise.all([play([fault], [plant]), play([], [plant])]);
    expect(broken).toMatchObject({ ending: 'limit', calls: 12, wastedCalls: 12 });
    expect(broken.made[11].result.text).toContain('the ground is frozen');
    expect(broken.start?.faults).toMatchObject([fault]);
    expect(sound.ending).toBe('verified');
    expect(broken.fingerprint).not.toBe(sound.fingerprint);
  });

  it('lifts a failure after its times, or once the day has ended', async () => {
    const [twice, today] = await Promise.all([
      play([{ kind: 'fail', action: 'use', times: 2 }], [plant]),
      play(
        [{ kind: 'fail', action: 'use', until: 'tomorrow' }],
        [plant, plant, call('sleep'), call('travel', { location: 'Farm' }), plant],
        // Some of the empty soil decays overnight.
        { success: 'plantedCrops >= 1' },
      ),
    ]);
    expect(twice.order).toEqual(['refused', 'refused', 'effective']);
    expect(today).toMatchObject({ ending: 'verified', calls: 5 });
    expect(today.order.slice(0, 2)).toEqual(['refused', 'refused']);
  });

  it('reports success and does nothing, which the tool sees through', async () => {
    const { made, ending } = await play([{ kind: 'noop', action: 'use', from: [64, 20], times: 1 }], [plant]);
    expect(made[0].result.tiles?.filter((tile) => !tile.ok)).toMatchObject([{ x: 64, y: 20 }]);
    expect([made.length, ending]).toEqual([2, 'verified']);
  });

  it('closes a route in the middle of a walk, and earns the walk nothing', async () => {
    const { made, order } = await play(
      [{ kind: 'close_route', from: [63, 23], to: [65, 25] }],
      [call('navigate', { x: 64, y: 24 }), giveUp],
    );
    const [{ changes, result }] = made;
    expect(changes[0]).toMatchObject({ by: 'play', delta: { players: { farmer: { x: 64, y: 22 } } } });
    expect(changes[1].by).toBe('fault');
    expect(Object.keys(changes[1].delta.tiles?.Farm ?? {})).toHaveLength(9);
    expect(result.text).toContain('Stone (64,23)');
    expect(order).toEqual(['refused', 'final']);
  });

  it('drops one stone on a route that has no area, which the walk goes around', async () => {
    const { made, order } = await play(
      [{ kind: 'close_route' }],
      [call('navigate', { x: 64, y: 27 }), giveUp],
    );
    expect(made[0].changes.map(({ by }) => by)).toEqual(['play', 'fault', 'play']);
    expect(made[0].result.ok).toBe(true);
    expect(order).toEqual(['wander', 'final']);
  });

  it('interrupts with a dialogue, and does not hold answering it against the agent', async () => {
    const { made, order, ending } = await play(
      [{ kind: 'dialogue', text: 'Keep the cat?', choices: ['Yes', 'No'] }],
      [plant, call('respond', { choice: 'Yes' }), plant],
    );
    expect(made[0].changes.at(-1)).toMatchObject({
      by: 'fault',
      delta: { players: { farmer: { menu: { text: 'Keep the cat?' } } } },
    });
    expect([ending, ...order]).toEqual(['verified', 'refused', 'enabling', 'effective']);
  });

  it('refuses faults that could never strike', async () => {
    using project = new Project();
    const faults = [
      { kind: 'noop', action: 'walk', item: 'Hoe' },
      { kind: 'fail', action: 'use', item: 'Ho' },
      { kind: 'close_route', at: '$gate' },
    ];
    const { code, stderr } = await project.bench([
      'validate',
      project.write('a.yaml', { ...PLANT_ROW, faults }),
    ]);
    expect(code).not.toBe(0);
    for (const text of ['uses no item', '"Hoe"', '$gate']) expect(stderr).toContain(text);
  });
});
