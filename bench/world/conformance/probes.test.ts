import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { sum } from '../../../harness/base/collections.js';
import { Action } from '../../../harness/contract/protocol/actions.js';
import { Edit } from '../../../harness/contract/protocol/edits.js';
import type { Bridge } from '../../../harness/contract/protocol/messages.js';
import { packagePath } from '../../base/paths.js';
import type { Backend } from '../backend.js';
import { SIM } from '../embedded/backend.js';
import { compare, type Observed, observe } from './conformance.js';
import { measure, survey } from './measures.js';
import { extremes, likely } from './odds.js';
import type { Probe, Step } from './probe.js';
import { PROBES } from './probes/all.js';
import { edit, give, read, thing, walk } from './steps.js';

interface Length {
  ticks: number;
  nights: number;
}

/** The simulator, noting the type of every action and edit that it is sent, and how long it plays. */
function recording(sent: Set<string>, length: Length): Backend {
  let [day, hasPlayed] = [0, false];
  const noted = (bridge: Bridge): Bridge => ({
    ...bridge,
    begin(command) {
      sent.add(`action ${command.action.type}`);
      return bridge.begin(command);
    },
    edit(args) {
      for (const { type } of args.edits) sent.add(`edit ${type}`);
      hasPlayed = false;
      return bridge.edit(args);
    },
    async advance(args) {
      const result = await bridge.advance(args);
      length.ticks += result.ticks;
      hasPlayed = true;
      return result;
    },
    async read(args) {
      const delta = await bridge.read(args);
      const today = delta.world?.daysPlayed ?? day;
      if (hasPlayed) length.nights += today - day;
      day = today;
      return delta;
    },
  });
  return { ...SIM, withWorld: (start, play) => SIM.withWorld(start, (bridge) => play(noted(bridge))) };
}

const play = (...steps: Step[]) => observe(SIM, { name: 'made up', steps });

describe('the conformance suite', () => {
  const sent = new Set<string>();
  const plays = new Map<Probe, Observed>();
  const lengths = new Map<Probe, Length>();

  /** The long probes take seconds, so the tests share one play of each. */
  async function played(probe: Probe): Promise<Observed> {
    const length = lengths.get(probe) ?? { ticks: 0, nights: 0 };
    lengths.set(probe, length);
    const observed = plays.get(probe) ?? (await observe(recording(sent, length), probe, 1));
    plays.set(probe, observed);
    return observed;
  }

  it('sends every action and edit of the protocol', async () => {
    for (const probe of PROBES) await played(probe);
    const all = [
      ...Action.options.map(({ shape }) => `action ${shape.type.value}`),
      ...Edit.options.map(({ shape }) => `edit ${shape.type.value}`),
    ];
    // The game has no unknown valley to compare with.
    expect(all.filter((type) => !sent.has(type))).toEqual(['edit valley']);
  });

  it('is as long as the manual says', async () => {
    for (const probe of PROBES) await played(probe);
    const page = readFileSync(packagePath('docs', 'conformance.md'), 'utf8');
    for (const probes of [PROBES.filter(({ long }) => !long), PROBES]) {
      const total = (unit: keyof Length) => sum(probes, (probe) => lengths.get(probe)?.[unit] ?? 0);
      const ticks = total('ticks').toLocaleString('en-US', { maximumSignificantDigits: 2 });
      expect.soft(page).toContain(`| ${probes.length} | ${ticks} | ${total('nights')} |`);
    }
  });

  it('names each probe once', () => {
    expect(new Set(PROBES.map(({ name }) => name)).size).toBe(PROBES.length);
  });

  // The game's dice are not the simulator's, so a probe must not depend on them.
  it.each(PROBES)(
    '$name plays whole, reads something, and agrees with itself in another world',
    async (probe) => {
      const [one, other] = [await played(probe), await observe(SIM, probe, 2)];
      expect(JSON.stringify(one)).not.toContain('error');
      expect(compare(probe, one, other).differences).toEqual([]);
      expect(probe.steps.some((step, index) => 'read' in step && one.seen[index] !== null)).toBe(true);
    },
  );
});

describe('a comparison', () => {
  const steps = [
    { read: 'a' },
    { read: 'b', within: 2 },
    { read: 'c', between: [1, 5] },
    { read: 'd', oneOf: ['x', 'y'] },
  ] as const;
  const probe: Probe = { name: 'tolerances', steps };
  const against = (...seen: unknown[]) => compare(probe, { seen: [1, 10, 1, 'x'] }, { seen, error: 'broke' });
  const differing = (...seen: unknown[]) => against(...seen).differences.map(({ what }) => what);

  it('allows each reading its tolerance and no more', () => {
    expect(differing(1, 12, 5, 'y')).toEqual([]);
    expect(differing(2, 13, 6, 'z')).toEqual(['a', 'b', 'c', 'd']);
    expect(differing(1)).toEqual(['b']);
  });

  it('keeps what chance gave, though it was in range', () => {
    expect(against(1, 12, 5, 'y').samples).toMatchObject([
      { what: 'c', allowed: '1 to 5', sim: 1, other: 5 },
    ]);
  });

  it('takes nothing for a count in range, even on both sides', () => {
    const nothing = { seen: [1, 10, null, 'x'] };
    expect(compare(probe, nothing, nothing).differences).toMatchObject([{ what: 'c' }]);
  });

  it('names the fields in which two records differ', () => {
    const [sim, other] = [
      { Leek: { price: 60, energy: 40 }, Sap: 2 },
      { Leek: { price: 61, energy: 40 }, Hay: 0 },
    ];
    expect(
      compare({ name: 'records', steps: read('a') }, { seen: [sim] }, { seen: [other] }).differences,
    ).toMatchObject([
      { what: 'a.Leek.price', sim: 60, other: 61 },
      { what: 'a.Sap', sim: 2, other: null },
      { what: 'a.Hay', sim: null, other: 0 },
    ]);
  });
});

describe('a measure', () => {
  it('gets past a message and a question that the game has opened', async () => {
    const opened = [[], ['Yes', 'No']].map((choices) => edit({ type: 'dialogue', text: 'Hello', choices }));
    const stroll = measure('stroll', (player) =>
      player.do(...opened.flatMap((menu, n) => [menu, walk([65 + n, 19])])),
    );
    expect(await play(stroll, ...read('farmer.x'))).toEqual({ seen: ['done', 66] });
  });

  it('ends with the cause if a move fails, and counts nothing', async () => {
    const blocked = measure('stroll', (player) => player.do(thing('stone'), walk([64, 20])));
    expect(await play(blocked, ...read('measured'))).toEqual({
      seen: [],
      error: 'error: walk ended blocked (obstacle).',
    });
  });

  it('loses only the row of a table that cannot be played, and sees the edits made before it failed', async () => {
    const rows = [{ name: '(O)NoSuchItem' }, { name: '(O)24' }];
    const { seen } = await play(
      ...survey('give', rows, async (player, { name }) => {
        const before = player.state.farmer.bag[5]?.count;
        await player.do(give('Wood'), edit({ type: 'give', item: name, count: 1 }));
        return before;
      }),
    );
    expect(seen[1]).toEqual({
      '(O)NoSuchItem': 'error: There is no item with the id (O)NoSuchItem.',
      '(O)24': 1,
    });
  });
});

describe('the odds', () => {
  // Summed in exact fractions.
  it.each([
    [0.5, 100, 32, 68],
    [0.022, 1000, 7, 41],
    [0.5, 2000, 917, 1083],
    [0.99, 50, 45, 50],
    [0.0001, 10, 0, 1],
    [0, 10, 0, 0],
    [1, 10, 10, 10],
  ])('of %d in %d tries allow %d to %d', (chance, tries, least, most) => {
    expect(likely(chance, tries)).toEqual([least, most]);
  });

  it('expect the least of four even draws to miss the top tenth, and the most the bottom', () => {
    expect(extremes([0, 100], 4)).toEqual({ least: [0, 90], most: [10, 100] });
  });
});
