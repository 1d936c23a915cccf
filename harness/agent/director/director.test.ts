import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, it } from 'vitest';
import { EpisodeScorer } from '../../../bench/judge/score/episode.js';
import { PLANT_ROW, ROW } from '../../../bench/testing/cli.js';
import { cropTable } from '../../../bench/world/sim/mechanics/farming/tables.js';
import { wireTools } from '../../model/schema.js';
import type { ModelRequest } from '../../model/types.js';
import { type Move, play } from './testing/support.js';

/** As docs/director.md states it. */
const TOKEN_CAP = 8000;

const aim = (success: string, more: object = {}): Move => [
  'set_objective',
  { objective: 'Do it.', success, ...more },
];
const plant = (from: number, to: number): Move => [
  'plant',
  { item: 'Parsnip Seeds', tiles: ROW.slice(from, to) },
];
const quit: Move = ['give_up', { reason: 'Hopeless.' }];
const noise = Array.from({ length: 5000 }, (_, at) => String.fromCodePoint(0x20000 + at * 7)).join('');
const tokensOf = ({ system, tools, user }: ModelRequest): number =>
  encode(system + JSON.stringify(wireTools(tools)) + user).length;

describe('the director', () => {
  it('completes an objective the instant that it holds, with no model asked', async () => {
    const { episode, events, sent } = await play(
      {},
      [plant(0, 2), plant(2, 5)],
      [aim('plantedCrops >= 2'), aim('plantedCrops >= 5')],
    );
    const afterCalls = events.filter((_, index) => events[index - 1]?.type === 'call');
    expect(afterCalls).toMatchObject(Array(2).fill({ note: { kind: 'objective_ended', how: 'completed' } }));
    expect(episode).toMatchObject({ ending: 'verified', calls: 2, requests: 4, directed: true });
    expect(sent.actor[1].user).toContain('It is complete once: plantedCrops >= 5');
    expect(events.filter((event) => event.type === 'prompt' && event.role === 'actor')).toHaveLength(1);
  });

  it('refuses a condition that is broken or already true, and says why', async () => {
    const { episode, sent, notes } = await play(
      {},
      [plant(0, 5)],
      [aim('plantedCrop >= 2'), aim('money > 100'), aim('plantedCrops >= 5')],
    );
    expect(sent.director[1].user).toMatch(/^Refused: .*column 1.*plantedCrops/m);
    expect(sent.director[2].user).toMatch(/^Refused: .*already true: money = 500/m);
    expect(notes.filter(({ kind }) => kind === 'objective_refused')).toHaveLength(2);
    expect(episode).toMatchObject({ ending: 'verified', calls: 1 });
  });

  it('expires an objective by its nights, or by its calls', async () => {
    const byDays = await play({}, [['sleep']], [aim('money > 900', { days: 2 }), quit]);
    expect(byDays.notes[1]).toEqual({ kind: 'objective_ended', how: 'expired', calls: 2 });
    expect(byDays.sent.director[1].user).toContain('expired unmet');
    expect(byDays.episode.ending).toBe('gave_up');

    const tills = Array.from(
      { length: 16 },
      (_, step): Move => ['till', { tiles: [{ x: 59 + step, y: 22 }] }],
    );
    const byCalls = await play({}, tills, [aim('money > 900'), quit]);
    expect(byCalls.notes[1]).toEqual({ kind: 'objective_ended', how: 'expired', calls: 16 });
  });

  it('takes an objective back on stop, and a false done is counted whatever the notes say', async () => {
    const { episode, events, notes } = await play(
      {},
      [['stop', { status: 'done' }], ['stop', { status: 'give_up' }], plant(0, 5)],
      [aim('plantedCrops >= 1')],
    );
    expect(episode).toMatchObject({ ending: 'verified', falseClaims: 1, classes: { final: 2 } });
    expect(notes[1]).toMatchObject({ how: 'handed_back' });

    const forged = new EpisodeScorer();
    const note = { kind: 'objective_set', objective: '', success: 'money > 0' } as const;
    for (const event of events) forged.add(event.type === 'note' ? { type: 'note', note } : event);
    expect(forged.result()).toEqual(episode);
  });

  it('is replanned when the actor stalls', async () => {
    const { sent, notes } = await play({}, [['wait', { minutes: 10 }]], [aim('money > 900'), quit]);
    expect(notes).toContainEqual({ kind: 'objective_ended', how: 'stalled', calls: 12 });
    expect(sent.director[1].user).toContain('the farmer had stalled');
  });

  it('cannot spend without bound, whichever role is at fault', async () => {
    const refused = await play({}, [['inspect']], [aim('nonsense')]);
    expect(refused.episode.ending).toBe('stalled');
    expect(refused.sent.director.length).toBeLessThanOrEqual(12);
    const returned = await play({}, [['stop', { status: 'give_up' }]], [aim('money > 900')]);
    expect(returned.episode).toMatchObject({ ending: 'stalled', calls: 24 });
    expect(returned.sent.director.length).toBeLessThanOrEqual(6 + 24 / 2);
  });

  it('keeps every request under the cap, over 40 days of a long-winded director', async () => {
    const areas = Array.from({ length: 9 }, (_, at) => `area(${at},9,${70 + at},60).debris<1`).join(',');
    const { sent, episode } = await play(
      { success: 'daysPlayed >= 45', limits: { decisions: 200 } },
      [['inspect'], ['sleep'], ['travel', { location: 'Farm' }]],
      [
        aim(noise),
        aim(`inventory."${noise.slice(0, 120)}" > 1`),
        aim(areas, { objective: noise, notes: noise }),
      ],
    );
    expect(episode).toMatchObject({ ending: 'verified', days: 40 });
    expect(sent.director.at(-1)?.user).toContain('Your notes');
    const sizes = [...sent.actor, ...sent.director].map(tokensOf);
    expect(Math.max(...sizes)).toBeLessThan(TOKEN_CAP);
  });

  it('keeps a crowded farm under the cap too, and lists forage once', async () => {
    const crops = cropTable().crops.flatMap(({ name, days }) =>
      Array.from({ length: 2 * days }, (_, at) => ({
        crop: name,
        daysLeft: 1 + (at >> 1),
        watered: at % 2 === 0,
      })),
    );
    const soil = crops
      .slice(0, 300)
      .map((crop, at) => ({ from: [44 + (at % 25), 19 + Math.floor(at / 25)], ...crop }));
    const setup = { ...PLANT_ROW.setup, soil, objects: [{ from: [62, 18], item: 'Leek' }] };
    const { sent } = await play(
      { setup, success: 'money > 900', limits: { decisions: 3 } },
      [['inspect']],
      [aim('money > 800', { objective: noise, notes: noise })],
    );
    const [{ user }] = sent.actor;
    expect(user).toMatch(/^And \d+ more lines\.$/m);
    expect(user.match(/^- pickup Leek.*\(62,18\)/gm)).toHaveLength(1);
    expect(Math.max(...[...sent.actor, ...sent.director].map(tokensOf))).toBeLessThan(TOKEN_CAP);
  });
});
