import { describe, expect, it } from 'vitest';
import { Problems } from '../../../bench/base/problems.js';
import { playOracle } from '../../../bench/run/episode/in-memory.js';
import { loadSuite } from '../../../bench/tasks/scenario/suite.js';
import { resolveTrial } from '../../../bench/tasks/scenario/trial.js';
import { PLANT_ROW, ROW } from '../../../bench/testing/cli.js';
import { DEFAULT_HARNESS } from '../actor/settings.js';
import { type Move, notesIn, play } from '../director/testing/support.js';
import { WATCHDOG_RULES } from './rules.js';

const wait: Move[] = [['wait', { minutes: 10 }]];

describe('the watchdog', () => {
  it('does not take a round trip between maps, or nights that change nothing, for progress', async () => {
    const trips = await play({}, [
      ['travel', { location: 'FarmHouse' }],
      ['travel', { location: 'Farm' }],
    ]);
    expect(trips.notes[0]).toEqual({ kind: 'watchdog', action: 'warn', calls: 6 });
    const nights = await play({ setup: { ...PLANT_ROW.setup, soil: [] } }, [['sleep']]);
    expect(nights.notes).toContainEqual({ kind: 'watchdog', action: 'warn', calls: 6 });
  });

  it.each([
    ['a time that the goal reads', { success: 'time >= 900' }, wait],
    ['a date that the goal reads', { success: 'day >= 20' }, [['sleep']] as Move[]],
    ['a shop in sight', { setup: { location: 'Town' }, limits: { decisions: 18 } }, wait],
    ['a shop that the goal needs', { success: 'bought >= 1', limits: { decisions: 18 } }, wait],
  ])('lets the actor wait for %s', async (_, changes, moves) => {
    const { episode, notes } = await play(changes, moves);
    expect(episode.calls).toBeGreaterThanOrEqual(15);
    expect(notes).toEqual([]);
  });

  it('fires once the last door has opened, and on a deadline that is no reason to wait', async () => {
    // The saloon's door is the last in Town to open, at 1200.
    const town = await play({ setup: { location: 'Town', time: 1130 } }, wait);
    expect(town.sent.actor.findIndex(({ user }) => user.includes('Stall warning'))).toBe(3 + 6);
    const deadline = await play({ success: 'plantedCrops >= 5 and time < 2000' }, wait);
    expect(deadline.notes).toHaveLength(3);
  });

  it('is blind with the clock unmasked, and silent when switched off', async () => {
    const watchdogRules = { ...WATCHDOG_RULES, masked: ['stamina', 'position'] as const };
    for (const harnessing of [{ watchdogRules }, { harness: { ...DEFAULT_HARNESS, watchdog: false } }]) {
      const { episode, notes } = await play({}, wait, undefined, harnessing);
      expect([episode.ending, notes]).toEqual(['stalled', []]);
    }
  });

  it('never fires on oracle, anywhere in the suite', async () => {
    const faults = new Problems();
    const scenarios = await loadSuite({ paths: [], tags: [], backend: 'sim' }, faults);
    faults.throwIfAny();
    expect(scenarios.length).toBeGreaterThan(20);
    for (const scenario of scenarios) {
      const { episode, events } = await playOracle(resolveTrial(scenario, 1, 1));
      const fired = notesIn(events).filter(({ kind }) => kind === 'watchdog');
      expect([scenario.id, episode.ending, fired]).toEqual([scenario.id, 'verified', []]);
    }
  }, 300_000);
});

describe('narrowing', () => {
  const setup = { ...PLANT_ROW.setup, mail: Array(4).fill({ text: 'Hello.' }) };
  const plant: Move = ['plant', { item: 'Parsnip Seeds', tiles: ROW }];

  it('leaves mail alone unless the scenario puts it first', async () => {
    const { episode, notes } = await play({ setup }, [plant]);
    expect([episode.calls, episode.ending, notes]).toEqual([1, 'verified', []]);
  });

  it('makes other calls invalid, and holds for as long as letters are being read', async () => {
    const reads = Array<Move>(4).fill(['check_mail']);
    const { episode, notes } = await play({ setup, mailFirst: true }, [plant, ...reads]);
    expect(episode).toMatchObject({ ending: 'verified', calls: 6, classes: { invalid: 1, effective: 5 } });
    expect(notes).toMatchObject([{ kind: 'tools_narrowed' }, { kind: 'tools_released', why: 'not_due' }]);
  });
});
