import { describe, expect, it } from 'vitest';
import { Action } from '../../../harness/protocol/actions.js';
import { differencesOf, observe } from '../../doctor/conformance.js';
import type { Probe } from '../../doctor/probe.js';
import { PROBES, UNPROBED } from '../../doctor/probes.js';
import { fishing, mines } from '../../sim/adventure-tables.js';
import { SIM } from '../../sim/backend.js';
import { Mechanics } from '../../sim/mechanics.js';

describe('the conformance suite in bench/doctor/probes.ts', () => {
  it('plays every action of the protocol', () => {
    const steps = PROBES.flatMap((probe) => probe.steps);
    const played = new Set<string>(
      steps.flatMap((step) => ('act' in step ? step.act.type : 'use' in step ? 'use' : [])),
    );
    expect(Action.options.map(({ shape }) => shape.type.value).filter((type) => !played.has(type))).toEqual(
      [],
    );
  });

  it('has for every mechanic either a probe or the reason that it has none', () => {
    const probed = new Set(PROBES.flatMap(({ rules = [] }) => rules));
    const all = Object.keys({ ...Mechanics.shape, ...mines(), ...fishing() }).filter(
      (key) => key !== 'approximate',
    );
    expect([...probed, ...Object.keys(UNPROBED)].sort()).toEqual(all.sort());
  });

  it('names each probe once', () => {
    expect(new Set(PROBES.map(({ name }) => name)).size).toBe(PROBES.length);
  });

  // The game's dice are not the simulator's, so a probe must not depend on them.
  it.each(PROBES)('$name reads something, and agrees with itself in another world', async (probe) => {
    const [one, other] = [await observe(SIM, probe, 1), await observe(SIM, probe, 2)];
    expect(differencesOf(probe, one, other)).toEqual([]);
    expect(probe.steps.some((step, index) => 'read' in step && one.seen[index] !== null)).toBe(true);
  });

  it('allows each reading its tolerance and no more', () => {
    const steps = [
      { read: 'a' },
      { read: 'b', within: 2 },
      { read: 'c', between: [1, 5] },
      { read: 'd', oneOf: ['x', 'y'] },
    ] as const;
    const probe: Probe = { name: 'tolerances', steps };
    const against = (...seen: unknown[]): string[] =>
      differencesOf(probe, { seen: [1, 10, 1, 'x'] }, { seen, error: 'broke' }).map(({ what }) => what);
    expect(against(1, 12, 5, 'y')).toEqual([]);
    expect(against(2, 13, 6, 'z')).toEqual(['a', 'b', 'c', 'd']);
    expect(against(1)).toEqual(['b']);
  });
});
