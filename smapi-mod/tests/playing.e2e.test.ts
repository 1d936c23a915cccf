import { describe, expect, it } from 'vitest';
import { hasDotnet } from '../../bench/testing/test-host.js';
import type { Action } from '../../harness/contract/protocol/actions.js';
import { type Edit, FarmType } from '../../harness/contract/protocol/edits.js';
import { IN_THE_FIELD, play, SLOT } from './testing/play.js';

const BELOW = { x: 64, y: 21 };
const below = { location: 'Farm', ...BELOW };
const walk = (...path: [number, number][]): Action => ({ type: 'walk', path });
const use = (slot: number): Action => ({ type: 'use', slot, ...BELOW });
const EAST = walk([65, 20], [66, 20], [67, 20], [68, 20]);

describe.skipIf(!hasDotnet)("the mod's state machines, over the test host", () => {
  it('grows a parsnip from the seed box to the bag, counting each deed once', async () => {
    await using game = await play([{ type: 'forecast', days: ['rain', 'rain', 'rain'] }]);
    const done = async (...actions: Action[]): Promise<void> => {
      for (const action of actions)
        expect(await game.act(action), action.type).toMatchObject({ status: 'done' });
    };
    const toDoor = walk([3, 10], [3, 11], [3, 12]);
    const toField = walk([64, 16], [64, 17], [64, 18], [64, 19], [64, 20]);
    const fromBed = walk([8, 9], [7, 9], [6, 9], [5, 9], [4, 9], [3, 9]);
    await done(fromBed, walk([3, 8]), { type: 'interact', x: 3, y: 7 }, walk([3, 9]), toDoor, toField);
    await done(use(SLOT.hoe), use(SLOT.given), use(SLOT.can));
    expect((await game.state()).farmer).toMatchObject({ stamina: 266, can: { water: 39 } });

    await done(walk([64, 19], [64, 18], [64, 17], [64, 16], [64, 15]), { type: 'interact', x: 64, y: 14 });
    await done(walk([3, 10], [3, 9], [4, 9], [5, 9], [6, 9], [7, 9], [8, 9], [9, 9]));
    await done(...Array<Action>(4).fill({ type: 'sleep' }), fromBed, toDoor, toField);
    await done({ type: 'interact', ...BELOW });
    const state = await game.state();
    expect(state.world).toMatchObject({ day: 5, weather: 'sun', ready: true });
    expect(Object.fromEntries(state.counters)).toEqual({
      'foraged.Parsnip Seeds': 15,
      'sown.Parsnip': 1,
      'harvested.Parsnip': 1,
    });
  });

  it('waits for a drop that lands after the swing, and counts it as harvested', async () => {
    const crop = { seed: '(O)477', daysLeft: 0, dead: false };
    await using game = await play([IN_THE_FIELD, { type: 'soil', ...below, watered: false, crop }]);
    await game.act(use(SLOT.scythe));
    const state = await game.state();
    expect(state.farmer.bag[SLOT.given]).toMatchObject({ name: 'Kale', count: 1 });
    expect(Object.fromEntries(state.counters)).toEqual({ 'harvested.Kale': 1 });
  });

  it('counts nothing that an edit gives or removes, even just after a harvest', async () => {
    const crop = { seed: '(O)472', daysLeft: 0, dead: false };
    await using game = await play([IN_THE_FIELD, { type: 'soil', ...below, watered: false, crop }]);
    await game.act({ type: 'interact', ...BELOW });
    const edits: Edit[] = [
      { type: 'give', item: '(O)24', count: 9 },
      { type: 'thing', ...below, kind: 'twig' },
      { type: 'soil', ...below, watered: false, crop },
    ];
    for (const edit of edits) {
      await game.bridge.edit({ edits: [edit] });
      await game.act({ type: 'wait', ticks: 2 });
    }
    expect(Object.fromEntries((await game.state()).counters)).toEqual({ 'harvested.Parsnip': 1 });
  });

  it('finishes a swing that timed out before it starts the next action', async () => {
    await using game = await play([IN_THE_FIELD]);
    expect(await game.act(use(SLOT.hoe), 3)).toMatchObject({ status: 'timed_out', ticks: 3 });
    expect((await game.state()).farmer.free).toBe(false);
    expect(await game.act(EAST)).toMatchObject({ status: 'done' });
    const state = await game.state();
    expect(state.tile('Farm', BELOW)?.soil).toBe('dry');
    expect(state.farmer).toMatchObject({ x: 68, y: 20, stamina: 268 });
  });

  it('lets go of the keys when a walk times out', async () => {
    await using game = await play([IN_THE_FIELD]);
    await game.act(EAST, 15);
    await game.bridge.advance({ ticks: 100 });
    expect((await game.state()).farmer.x).toBe(65);
  });

  it('plays alike at any speed, however the advances are cut', async () => {
    await using whole = await play([IN_THE_FIELD], { STARDEW_BENCH_SPEED: '1000' });
    await using cut = await play([IN_THE_FIELD], { STARDEW_BENCH_SPEED: '1' });
    const result = await whole.act(EAST);
    await cut.bridge.begin({ id: 1, player: 'farmer', ticks: 2000, action: EAST });
    for (let tick = 1; tick < result.ticks; tick++) {
      expect(await cut.bridge.advance({ ticks: 1 })).toEqual({ ticks: 1, ended: [] });
    }
    expect(await cut.bridge.advance({ ticks: 1 })).toEqual({ ticks: 1, ended: [result] });
    expect((await cut.state()).snapshot()).toEqual((await whole.state()).snapshot());
  });

  it("reports a locked door with the game's words, and leaves no dialogue open", async () => {
    await using game = await play([{ ...IN_THE_FIELD, y: 15 } as Edit], { TEST_HOST_LOCKED: '1' });
    const result = await game.act({ type: 'interact', x: 64, y: 14 });
    expect(result).toMatchObject({ status: 'blocked', reason: 'closed', detail: 'It is locked.' });
    expect((await game.state()).farmer).toMatchObject({ location: 'Farm', free: true });
  });

  it('closes a dialogue of several pages', async () => {
    await using game = await play([{ type: 'place', location: 'Farm', x: 68, y: 17 }]);
    expect(await game.act({ type: 'interact', x: 68, y: 16 })).toMatchObject({ status: 'done' });
    expect((await game.state()).farmer.menu?.kind).toBe('dialogue');
    expect(await game.act({ type: 'close' })).toMatchObject({ status: 'done' });
    expect((await game.state()).farmer).toMatchObject({ menu: null, free: true });
  });

  it.each<Action>([EAST, use(SLOT.can), { type: 'wait', ticks: 50 }])(
    'ends $type when a cutscene begins, and settles through it',
    async (action) => {
      await using game = await play([IN_THE_FIELD], { TEST_HOST_CUTSCENE_AT: '1' });
      expect(await game.act(action)).toMatchObject({ status: 'interrupted', reason: 'event' });
      expect(await game.act(action)).toMatchObject({ status: 'interrupted', reason: 'event', ticks: 0 });
      expect(await game.act({ type: 'settle' })).toMatchObject({ status: 'done' });
      expect((await game.state()).farmer).toMatchObject({ free: true, menu: null, x: 64 });
    },
  );

  it("ends a walk at 2 am, and settles through the night's menus", async () => {
    await using game = await play([IN_THE_FIELD, { type: 'time', time: 2550 }]);
    await game.act({ type: 'wait', ticks: 400 });
    expect(await game.act(EAST)).toMatchObject({ status: 'interrupted', reason: 'night' });
    expect((await game.state()).world.ready).toBe(false);
    expect(await game.act({ type: 'settle' })).toMatchObject({ status: 'done' });
    const { world, farmer } = await game.state();
    expect(world).toMatchObject({ ready: true, day: 2, time: 600 });
    expect(farmer).toMatchObject({ location: 'FarmHouse', free: true, passedOut: true, money: 450 });
  });

  it('resets out of a night, with a command in flight', async () => {
    await using game = await play();
    await game.bridge.begin({ id: 99, player: 'farmer', ticks: 5000, action: { type: 'sleep' } });
    await game.bridge.advance({ ticks: 45 });
    await game.bridge.reset({ save: null, seed: 1, edits: [] });
    expect(await game.act({ type: 'settle' })).toMatchObject({ status: 'done', ticks: 0 });
    expect((await game.state()).world).toMatchObject({ ready: true, day: 1 });
  });

  it.each(['use', 'tick'])('answers a command when the game throws in %s, and plays on', async (call) => {
    await using game = await play([IN_THE_FIELD], { TEST_HOST_THROW_IN: call });
    const detail = expect.stringContaining(`told to throw in ${call}`);
    expect(await game.act(use(SLOT.hoe))).toMatchObject({ status: 'blocked', reason: 'error', detail });
    expect(await game.act(use(SLOT.hoe))).toMatchObject({ status: 'done' });
    expect((await game.state()).tile('Farm', BELOW)?.soil).toBe('dry');
  });

  it('starts each type of farm that a reset asks for, and never changes the type of a farm', async () => {
    await using game = await play();
    for (const farm of FarmType.options) {
      await game.bridge.reset({ save: null, seed: 1, edits: [{ type: 'farm', farm }] });
      const other = game.bridge.edit({
        edits: [{ type: 'farm', farm: farm === 'beach' ? 'forest' : 'beach' }],
      });
      await expect(other).rejects.toMatchObject({ code: 'bad_edit' });
    }
  });

  it('loses no change to a read that throws', async () => {
    await using game = await play([IN_THE_FIELD], { TEST_HOST_THROW_IN: 'read' });
    await game.bridge.read({ full: false });
    await game.act(use(SLOT.hoe));
    await expect(game.bridge.read({ full: false })).rejects.toMatchObject({ code: 'internal' });
    expect((await game.bridge.read({ full: false })).tiles).toEqual({
      Farm: { '64,21': { blocked: false, soil: 'dry' } },
    });
  });
});
