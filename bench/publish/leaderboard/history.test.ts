// Which run is a row, and what the runs before it say.
import { describe, expect, it } from 'vitest';
import { resolveModel } from '../../run/config/model.js';
import { Config } from '../../run/config/schema.js';
import { labelOf } from '../../run/folder/manifest.js';
import { runOf, type Shape } from '../../testing/runs.js';
import { boardOf } from './board.js';
import { withOwnNames } from './namesakes.js';
import type { StoredRun } from './stored-run.js';
import { suitesOf } from './suites.js';
import { describeMove } from './words.js';

interface Given extends Shape, Pick<Partial<StoredRun>, 'isNight' | 'evidence'> {
  readonly id?: string;
}

/** The model `a` passes this many of 18 scenarios x 3 trials. */
function played(
  day: number,
  passes: number,
  { id = 'v/a', isNight, evidence, ...shape }: Given = {},
): StoredRun {
  const counts = Array.from({ length: 18 }, (_, index) => Math.floor((passes + index) / 18));
  const { manifest, episodes } = runOf({ a: counts }, { trials: 3, ...shape });
  const endpoint = resolveModel('a', { config: Config.parse({ models: { a: { id } } }) });
  const settings = { ...manifest.settings, harness: {}, models: [{ name: 'a', endpoint }] };
  const scenarios = manifest.scenarios.map((one) => ({ ...one, bundled: true, file: one.id }));
  const date = `2026-03-${String(day).padStart(2, '0')}`;
  return {
    id: `run${day}`,
    date,
    isNight,
    evidence,
    episodes,
    manifest: { ...manifest, settings, scenarios },
  };
}

function boardFor(...runs: StoredRun[]) {
  const [suite] = suitesOf(runs, []);
  const context = { claims: [], usual: [], mostEpisodes: Infinity, hasTrace: () => true };
  return boardOf({ ...suite, runs: withOwnNames(suite.runs) }, context);
}

const shown = (...runs: StoredRun[]) => boardFor(...runs).rows.map(({ run }) => run);
const lacking = (count: number, how: ReturnType<NonNullable<Shape['edit']>>): Shape['edit'] => {
  return ({ scenario, trial }) => ((3 - trial) * 18 + Number(scenario.slice(1)) < count ? how : {});
};

describe('a row', () => {
  it.each([
    ['far', lacking(40, null)],
    ['by two episodes', lacking(2, null)],
    ['in its last episodes', lacking(2, { outcome: 'unscored', cause: 'budget' })],
  ])('stays with 54 of 54 when the cap cuts a rerun short %s', (_, edit) => {
    for (const isNight of [false, true]) {
      const { rows } = boardFor(played(1, 54, { isNight }), played(2, 54, { isNight, edit }));
      expect(rows).toMatchObject([{ run: 'run1', verified: 54, episodes: 54, passedOver: '2026-03-02' }]);
    }
  });

  it('goes by proof, then by size, then by date, and never by the score', () => {
    const proven = { evidence: 'played-again' } as const;
    expect(shown(played(1, 20, proven), played(2, 54))).toEqual(['run1']);
    expect(shown(played(1, 20, proven), played(2, 18, { ...proven, trials: 1 }))).toEqual(['run1']);
    expect(shown(played(1, 54, proven), played(2, 20, proven))).toEqual(['run2']);
    expect(shown(played(1, 54), played(2, 54, { ...proven, edit: lacking(20, null) }))).toEqual(['run1']);
  });

  it('moves on to a night that lost an episode to its provider', () => {
    const edit = lacking(1, { outcome: 'unscored', cause: 'provider' });
    expect(shown(played(1, 54, { isNight: true }), played(2, 30, { isNight: true, edit }))).toEqual(['run2']);
  });

  it("is not taken by another model of the nightly's name, whichever came first", () => {
    const other = { id: 'x/other', evidence: 'played-again' } as const;
    const { rows, moves } = boardFor(
      played(1, 54, other),
      played(2, 20, { isNight: true }),
      played(3, 54, other),
    );
    expect(rows.map(({ model, run, trend }) => [model, run, trend.length])).toEqual([
      ['a (x/other at openrouter.ai)', 'run3', 2],
      ['a', 'run2', 1],
    ]);
    expect(moves).toEqual([]);
    expect(rows[0].command).toContain('--models a --backend');
    expect(rows[0].config).toContain('id: x/other');
  });

  it('is not taken by an outside agent that plays the same model under its name', () => {
    const run = played(2, 54);
    const settings = { ...run.manifest.settings, agent: { name: 'a', command: 'agent', timeoutSeconds: 1 } };
    const { rows } = boardFor(played(1, 20), { ...run, manifest: { ...run.manifest, settings } });
    expect(rows.map(({ model }) => model)).toEqual(['a (an outside agent with v/a at openrouter.ai)', 'a']);
  });

  it("has its run's label, unless it is a baseline beside a model", () => {
    const { manifest } = runOf({ a: [1], oracle: [1] });
    expect(['a', 'oracle'].map((row) => labelOf({ ...manifest, label: 'Relayed' }, row))).toEqual([
      'Relayed',
      undefined,
    ]);
  });
});

describe('a slide', () => {
  const SLIDE = [93, 89, 70, 50, 41, 31];
  const movesIn = (percents: number[], last: Given = {}) =>
    boardFor(
      ...percents.map((percent, index) =>
        played(index + 1, Math.round(0.54 * percent), {
          isNight: true,
          ...(index === percents.length - 1 && last),
        }),
      ),
    ).moves;
  const marked = (percents: number[], last?: Given) =>
    movesIn(percents, last).flatMap(({ direction, date }) =>
      direction === 'down' ? Number(date.slice(-2)) : [],
    );

  it('of 93, 89, 70, 50, 41 and 31% is flagged against its start, and stays marked', () => {
    expect(marked(SLIDE)).toEqual([3, 4, 5, 6]);
    const moves = movesIn(SLIDE);
    expect(moves.at(-1)).toMatchObject({ since: '2026-03-01', standsSince: '2026-03-03' });
    expect(describeMove(moves[3])).toMatch(/has not recovered.*2026-03-03.*93% to 31%/);
  });

  it('loses its mark when the model recovers, and not before', () => {
    expect(marked([...SLIDE, 31, 65, 91, 91])).toEqual([3, 4, 5, 6, 7, 8]);
    expect(marked([...SLIDE, 100], { edit: lacking(50, null) })).toEqual([3, 4, 5, 6]);
  });

  it('is measured from a level that the model rose to', () => {
    expect(movesIn([40, 55, 70, 85, 70, 55, 40]).at(-1)).toMatchObject({
      direction: 'down',
      to: expect.closeTo(22 / 54),
    });
  });

  it('is not seen in noise', () => {
    expect(marked([80, 76, 83, 74, 78, 85, 76, 72, 81])).toEqual([]);
  });

  it('of scores is flagged too', () => {
    // Each night, a different third of the worlds falls.
    const nights = [0, 1, 2, 3, 3]
      .map((fallen) =>
        runOf(
          { a: [0] },
          { trials: 9, edit: ({ trial }) => ({ outcome: 'graded', score: trial <= 3 * fallen ? 50 : 100 }) },
        ),
      )
      .map(({ manifest, episodes }, index) => ({
        ...played(index + 1, 0),
        episodes,
        manifest: {
          ...played(1, 0, { trials: 9 }).manifest,
          scenarios: [{ ...manifest.scenarios[0], file: 's0', bundled: true, judgedBy: 'score' as const }],
        },
      }));
    expect(boardFor(...nights).moves.map(({ of, run, since }) => [of, run, since])).toEqual(
      ['run3', 'run4', 'run5'].map((run) => ['score', run, '2026-03-01']),
    );
  });
});
