import { beforeAll, describe, expect, test } from 'vitest';
import { type Reply, rawReply, textReply } from '../../../harness/model/testing/endpoint.js';
import { PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { call, playScripts } from '../../testing/scripted.js';
import { CALL_CLASSES } from './classes.js';

const quit = call('stop', { status: 'give_up' });
const sow = (index: number) => call('plant', { item: 'Parsnip Seeds', tiles: [ROW[index]] });
const go = (x: number, y: number) => call('navigate', { x, y });
const travel = (location: string) => call('travel', { location });
const cutOff = rawReply({
  choices: [
    { finish_reason: 'length', message: { tool_calls: [{ function: { name: 'till', arguments: '{"ti' } }] } },
  ],
});

/** Each script, with the class of every call before its closing `stop`. */
const CASES = {
  'no-call': [[textReply('I planted them all.')], ['invalid']],
  'cut-off': [[cutOff], ['invalid']],
  'unknown-tool': [[call('teleport')], ['invalid']],
  'bad-arguments': [[call('navigate', { x: 'far' })], ['invalid']],
  sows: [[sow(0)], ['effective']],
  'half-a-batch': [
    [call('plant', { item: 'Parsnip Seeds', tiles: [ROW[0], { x: 60, y: 24 }] })],
    ['effective'],
  ],
  'sows-twice': [
    [sow(0), sow(0)],
    ['effective', 'refused'],
  ],
  'looks-twice': [
    [call('inspect'), call('inspect'), sow(0)],
    ['informative', 'noop', 'effective'],
  ],
  'looks-after-waiting': [
    [call('inspect'), call('wait', { minutes: 60 }), call('inspect'), sow(0)],
    ['informative', 'enabling', 'noop', 'effective'],
  ],
  'looks-after-a-change': [
    [call('inspect'), call('till', { tiles: [{ x: 64, y: 18 }] }), call('inspect'), sow(0)],
    ['informative', 'effective', 'informative', 'effective'],
  ],
  'looks-for-nothing': [[call('inspect')], ['noop']],
  'walks-then-sows': [
    [go(60, 18), go(61, 18), go(62, 18), go(63, 18), sow(0)],
    ['wander', 'enabling', 'enabling', 'enabling', 'effective'],
  ],
  'waits-then-sows': [
    [call('wait', { minutes: 10 }), sow(0)],
    ['enabling', 'effective'],
  ],
  'refills-then-sows': [
    [call('water', { tiles: [ROW[0]] }), call('refill'), sow(0)],
    ['effective', 'enabling', 'effective'],
  ],
  'stands-then-sows': [
    [go(64, 17), sow(0)],
    ['noop', 'effective'],
  ],
  'in-and-out': [
    [travel('FarmHouse'), travel('Farm'), travel('FarmHouse')],
    ['effective', 'loop', 'loop'],
  ],
  paces: [
    [go(60, 18), go(64, 17)],
    ['wander', 'wander'],
  ],
  waits: [[call('wait', { minutes: 120 })], ['noop']],
} as const;

describe('call classes, through the command line', () => {
  let run: Awaited<ReturnType<typeof playScripts>>;
  beforeAll(async () => {
    using project = new Project();
    const scripts = Object.entries(CASES).map(([name, [calls]]) => [name, [...calls, quit]]);
    run = await playScripts(project, PLANT_ROW, Object.fromEntries(scripts));
  });

  test.each(Object.entries(CASES))('%s', (name, [, classes]) => {
    const episode = run.by[name];
    const count = (...names: string[]) => classes.filter((one) => names.includes(one)).length;
    expect(episode.order).toEqual([...classes, 'final']);
    expect(episode.wastedCalls).toBe(count('invalid', 'refused', 'loop', 'wander', 'noop'));
    expect(episode.erroredCalls).toBe(count('invalid', 'refused'));
  });

  test('every class is covered, and failing is a result: exit 0', () => {
    const seen = CALL_CLASSES.filter((name) =>
      Object.values(run.by).some(({ classes }) => classes[name] > 0),
    );
    expect(seen).toEqual(CALL_CLASSES);
    expect(run.by['cut-off'].truncatedCalls).toBe(1);
    expect(run.code).toBe(0);
  });
});

describe('what a night changes', () => {
  const atHome = (soil: object, success = 'harvested >= 1') => ({
    objective: 'Harvest.',
    save: 'new',
    setup: {
      date: { season: 'spring', day: 5 },
      weather: 'sun',
      forecast: ['sun', 'sun'],
      soil: [{ from: [62, 20], to: [66, 20], ...soil }],
    },
    success,
  });

  test.each([
    ['soil only dries', atHome({ watered: true }), ['noop', 'noop']],
    ['a crop grows once', atHome({ crop: 'Parsnip', watered: true }), ['effective', 'noop']],
    ['success reads the date', atHome({}, 'day >= 20'), ['effective', 'effective']],
  ])('%s', async (_, scenario, classes) => {
    using project = new Project();
    const { by } = await playScripts(project, scenario, { sleeper: [call('sleep'), call('sleep'), quit] });
    expect(by.sleeper.order).toEqual([...classes, 'final']);
  });

  test('a night that does not count makes no old state new', async () => {
    using project = new Project();
    const days = (...calls: Reply[]) => Array.from({ length: 20 }, () => calls).flat();
    const wait = call('wait', { minutes: 1200 });
    const { by } = await playScripts(project, atHome({ watered: true }), {
      commuter: days(travel('Farm'), call('sleep')),
      fainter: days(travel('Farm'), wait),
      waterer: days(travel('Farm'), call('water', { tiles: [ROW[0]] }), call('sleep')),
    });
    for (const model of ['commuter', 'fainter'])
      expect(by[model]).toMatchObject({ ending: 'stalled', calls: 25, classes: { effective: 1 } });
    expect(by.waterer.ending).toBe('stalled');
  });
});

test('a milestone makes a mere walk effective, once', async () => {
  using project = new Project();
  const scenario = { ...PLANT_ROW, milestones: ['tileX == 60'] };
  const { by } = await playScripts(project, scenario, { walker: [go(60, 18), go(62, 18), go(60, 18), quit] });
  expect(by.walker).toMatchObject({ order: ['effective', 'wander', 'wander', 'final'], milestones: 1 });
});
