import { describe, expect, it } from 'vitest';
import { date, give, idOf, object } from '../../../bench/world/sim/testing/support.js';
import { TO_BED } from '../../../bench/world/testing/contract/driver.js';
import { STORY_QUESTS } from '../../contract/protocol/community.js';
import type { Edit } from '../../contract/protocol/edits.js';
import { farm, thing } from './testing/farm.js';

const here = (villager: string): Edit => ({ type: 'villager', villager, location: 'Farm', x: 66, y: 19 });
const started = (title: string): Edit => ({ type: 'quest', quest: STORY_QUESTS[title] ?? '' });
const request = (kind: 'delivery' | 'gathering', item: string, count: number, accepted = true): Edit => ({
  type: 'request',
  kind,
  villager: 'Robin',
  target: idOf(item),
  count,
  gold: 180,
  accepted,
});
const DELIVERY = 'Delivery for Robin';

describe('a Help Wanted request', () => {
  it('is accepted at the board, delivered without a gift, and paid once', async () => {
    const game = await farm(request('delivery', 'Leek', 1, false), here('Robin'), give('Leek', 2));
    const { state } = game;
    expect((await game.call('quest', { action: 'accept', title: DELIVERY })).ok).toBe(true);
    expect(state.farmer.location).toBe('Town');
    expect((await game.call('quest', { action: 'claim', title: DELIVERY })).text).toContain(
      'is not done yet',
    );
    await game.call('travel', { location: 'Farm' });
    expect((await game.call('talk', { villager: 'Robin', gift: 'Leek' })).text).toContain('180g to claim');
    expect(state.villagers.get('Robin')).toMatchObject({ friendship: 150, giftsToday: 0 });
    for (const ok of [true, false])
      expect((await game.call('quest', { action: 'claim', title: DELIVERY })).ok).toBe(ok);
    expect([state.farmer.money, state.counters.get('requestsDone.delivery')]).toEqual([680, 1]);
  });

  it('takes no delivery before it is accepted, and cannot be accepted from afar', async () => {
    const game = await farm(request('delivery', 'Leek', 1, false), here('Robin'), give('Leek'));
    const afar = await game.port.act({ type: 'journal', quest: DELIVERY, choice: 'accept' }, 100);
    await game.call('talk', { villager: 'Robin', gift: 'Leek' });
    expect([afar.reason, game.state.quests.get(DELIVERY)?.status]).toEqual(['out_of_reach', 'posted']);
  });

  it('counts as gathered only what a swing brings in, and ends on a second talk', async () => {
    const twigs = [63, 62].map((x) => ({ x, y: 19 }));
    const chest = object('Chest', { x: 64, y: 20 }, { Wood: 50 });
    const game = await farm(
      request('gathering', 'Wood', 2),
      here('Robin'),
      chest,
      ...twigs.map((at) => thing(at, 'twig')),
    );
    const have = () => game.state.quests.get('Gathering for Robin')?.have;
    expect((await game.call('chest', { x: 64, y: 20, action: 'take', item: 'Wood' })).ok).toBe(true);
    await game.call('talk', { villager: 'Robin' });
    expect(have()).toBe(0);
    await game.call('clear', { tiles: twigs });
    expect(have()).toBe(2);
    expect((await game.call('talk', { villager: 'Robin' })).text).toContain('Finished "Gathering for Robin"');
  });

  it('lapses after its second day', async () => {
    const game = await farm(request('gathering', 'Stone', 999));
    const held = () => [...game.state.quests.values()].some(({ need }) => need === 999);
    await game.call('sleep');
    expect(held()).toBe(true);
    await game.call('sleep');
    expect([held(), game.state.counters.get('questsDropped')]).toEqual([false, undefined]);
  });
});

describe('the story', () => {
  it('sends its letters only when asked to', async () => {
    const [quiet, told] = [await farm(), await farm({ type: 'story' })];
    for (const game of [quiet, told]) await game.call('sleep');
    expect([quiet.state.farmer.mail, told.state.farmer.mail]).toEqual([0, 1]);
    await told.call('check_mail');
    await told.call('travel', { location: 'Beach' });
    expect(told.state.farmer.bag.map((item) => item?.name)).toContain('Bamboo Pole');
    expect(told.state.counters.get('questsDone.To The Beach')).toBe(1);
  });

  it('starts the quests that follow one, and drops only those that can be', async () => {
    const at = { x: 63, y: 19 };
    const crop = { seed: idOf('Parsnip Seeds'), daysLeft: 0, dead: false };
    const game = await farm(started('Getting Started'), started('Explore The Mine'), {
      type: 'soil',
      location: 'Farm',
      ...at,
      watered: true,
      crop,
    });
    await game.call('harvest', { tiles: [at] });
    expect(game.state.farmer.money).toBe(500);
    expect((await game.call('quest', { action: 'drop', title: 'advancement' })).ok).toBe(true);
    expect((await game.call('quest', { action: 'drop', title: 'Explore The Mine' })).ok).toBe(false);
    expect([...game.state.quests.keys()]).toEqual([
      'Introductions',
      'Getting Started',
      'Explore The Mine',
      'Raising Animals',
    ]);
  });

  it('invites a farmer who has been to floor 5 to the Guild, once', async () => {
    const game = await farm(date('spring', 6), { type: 'story' }, { type: 'floor', floor: 5 }, TO_BED);
    for (const _ of [1, 2]) await game.call('sleep');
    expect((await game.call('check_mail')).text).toMatch(/Initiation.*Letters left: 0/);
  });

  it('takes no edit for a journey', async () => {
    const game = await farm(started('Explore The Mine'), { type: 'floor', floor: 5 });
    await game.call('wait', { minutes: 10 });
    expect(game.state.quests.get('Explore The Mine')?.status).toBe('active');
  });

  it.each([
    ["Robin's Lost Axe", 'Robin', 'Lost Axe', 'Forest'],
    ['Blackberry Basket', 'Linus', 'Berry Basket', 'Backwoods'],
  ])('lets the thing of %s be found and handed back', async (title, villager, gift, to) => {
    const game = await farm(date('spring', 11), started(title), here(villager), {
      type: 'clear',
      location: 'Farm',
      x: 0,
      y: 0,
      width: 80,
      height: 65,
    });
    await game.call('travel', { location: 'BusStop' });
    await game.call('travel', { location: to });
    const [key = ''] = [...game.state.tiles(to)].find(([, tile]) => tile.thing?.name === gift) ?? [];
    const [x, y] = key.split(',').map(Number);
    expect(await game.call('harvest', { tiles: [{ x, y }] })).toMatchObject({ ok: true });
    await game.call('travel', { location: 'Farm' });
    expect(await game.call('talk', { villager, gift })).toMatchObject({ ok: true });
    expect(game.state.villagers.get(villager)?.friendship).toBe(255);
  });
});
