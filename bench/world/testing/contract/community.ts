import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import { idOf } from '../../sim/testing/support.js';
import { BELOW, type Driver, STAND } from './driver.js';
import { give, money, NO_STONES, place, spring, stones, time } from './edits.js';

const SCROLL = { x: 14, y: 23 };
const AT_SCROLL = place('CommunityCenter', 14, 24);
const OPEN: Edit = { type: 'center', stage: 'open' };
const given = (bundle: string, ...names: string[]): Edit => ({
  type: 'bundle',
  bundle,
  items: names.map(idOf),
});

/** Needs Spring Foraging, Construction, Quality Crops and the vault, and the way from BusStop into Town. */
function bundleContract(driver: () => Driver): void {
  describe('bundles', () => {
    it('are unlocked by a walk from the bus stop, and their first scroll is examined once', async () => {
      const game = driver();
      const status = () => game.state.bundles.get('Spring Foraging')?.status;
      await game.edit({ type: 'story' }, spring(5), { type: 'weather', weather: 'sun' }, time(900));
      await game.edit(place('BusStop', 43, 23), place('Town', 1, 54), place('BusStop', 43, 23));
      expect(status()).toBe('locked');
      await game.succeed('travel', { location: 'Town' });
      expect(status()).toBe('unreadable');
      await game.edit(AT_SCROLL);
      await game.succeed('offer');
      expect((await game.call('offer')).ok).toBe(false);
      expect(game.counters()).toEqual({ scrollRead: 1, 'questsDone.Rat Problem': 1 });
    });

    it('count only what the farmer hands in, and keep a reward until the bag has room', async () => {
      const game = driver();
      await game.edit(OPEN, AT_SCROLL, given('Spring Foraging', 'Wild Horseradish', 'Daffodil'));
      await game.edit(give('Leek', 2), give('Dandelion', 2), stones(5));
      expect(await game.succeed('offer', { items: ['Leek', 'Dandelion'] })).toContain('A reward waits');
      const done = { 'offered.Leek': 1, 'offered.Dandelion': 1, 'bundlesDone.Spring Foraging': 1 };
      expect(game.counters()).toEqual(done);
      await game.edit(NO_STONES);
      expect(await game.succeed('offer')).toBe('took +30 Spring Seeds.');
      await game.act({ type: 'donate', ...SCROLL });
      expect([game.held('Leek'), game.counters()]).toEqual([1, { ...done, 'rewarded.Spring Seeds': 30 }]);
    });

    it('take the lowest quality that will do, across stacks', async () => {
      const game = driver();
      await game.edit(OPEN, given('Spring Foraging'), place('CommunityCenter', 14, 6));
      await game.edit(
        give('Parsnip', 9),
        give('Parsnip', 4, { quality: 4 }),
        give('Parsnip', 3, { quality: 2 }),
      );
      await game.succeed('offer', { items: ['Parsnip'], bundle: 'Quality Crops' });
      const left = game.farmer.bag.flatMap((item) =>
        item?.name === 'Parsnip' ? [[item.quality, item.count]] : [],
      );
      expect([left, game.counters()]).toEqual([
        [
          [0, 9],
          [4, 2],
        ],
        { 'offered.Parsnip': 5 },
      ]);
    });

    it("take the vault's gold, and its last bundle finishes the room", async () => {
      const game = driver();
      const others = ['Spring Foraging', '5000g', '10000g', '25000g'].map((name) => given(name));
      await game.edit(OPEN, ...others, money(2499), place('CommunityCenter', 55, 7));
      const pay = { type: 'donate', x: 55, y: 6, bundle: '2500g', index: 0 } as const;
      expect(await game.act(pay)).toMatchObject({ reason: 'no_item' });
      await game.edit(money(6000));
      await game.succeed('offer', { bundle: '2500g' });
      expect(await game.act(pay)).toMatchObject({ reason: 'closed' });
      expect([game.farmer.money, game.counters()]).toEqual([
        3500,
        { vaultGold: 2500, 'bundlesDone.2500g': 1, 'roomsDone.Vault': 1, 'rewarded.Chocolate Cake': 3 },
      ]);
    });

    it('take nothing that is too little, for another room, or away from a scroll', async () => {
      const game = driver();
      await game.edit(OPEN, AT_SCROLL, give('Wood', 98), give('Parsnip', 5, { quality: 2 }));
      for (const [at, bundle, index, reason] of [
        [SCROLL, 'Construction', 0, 'no_item'],
        [SCROLL, 'Construction', 9, 'no_item'],
        [SCROLL, 'Quality Crops', 0, 'no_choice'],
        [{ x: 14, y: 25 }, 'Construction', 0, 'out_of_reach'],
      ] as const)
        expect(await game.act({ type: 'donate', ...at, bundle, index })).toMatchObject({ reason });
      for (const edit of [given('No Such Bundle'), given('Construction', 'Leek')])
        await expect(game.edit(edit)).rejects.toMatchObject({ code: 'bad_edit' });
      expect([game.held('Wood'), game.counters()]).toEqual([98, {}]);
    });
  });
}

/** Needs five minerals, and the reward for them. */
function museumContract(driver: () => Driver): void {
  it('the museum takes one of each mineral, and counts neither what an edit showed nor a reward twice', async () => {
    const game = driver();
    const shown = ['Earth Crystal', 'Topaz', 'Emerald'].map(
      (name): Edit => ({ type: 'exhibit', item: idOf(name) }),
    );
    await game.edit(
      ...shown,
      give('Quartz', 2),
      give('Amethyst'),
      give('Wood'),
      place('ArchaeologyHouse', 3, 10),
    );
    const text = await game.succeed('donate', { items: ['Quartz', 'Amethyst'] });
    expect(text).toBe('donated Quartz, Amethyst. Rewards: +9 Cauliflower Seeds.');
    for (const name of ['Quartz', 'Wood'])
      expect(await game.act({ type: 'donate', x: 3, y: 9, index: game.slot(name) })).toMatchObject({
        reason: 'no_item',
      });
    await game.act({ type: 'donate', x: 3, y: 9 });
    expect(game.counters()).toEqual({
      'donated.Quartz': 1,
      'donated.Amethyst': 1,
      'rewarded.Cauliflower Seeds': 9,
    });
  });
}

/** Needs the board, deliveries, and the quests Advancement and Explore The Mine. */
function questContract(driver: () => Driver): void {
  const title = 'Delivery for Lewis';
  const notice = (accepted: boolean): Edit => ({
    type: 'request',
    kind: 'delivery',
    villager: 'Lewis',
    target: idOf('Leek'),
    count: 2,
    gold: 180,
    accepted,
  });

  describe('quests', () => {
    it('are accepted at the board, delivered as no gift, and paid once', async () => {
      const game = driver();
      await game.edit(notice(false), give('Leek'));
      expect(await game.act({ type: 'journal', quest: title, choice: 'accept' })).toMatchObject({
        reason: 'out_of_reach',
      });
      await game.edit(place('Town', 42, 58));
      await game.succeed('quest', { action: 'accept', title });
      await game.edit({ type: 'place', ...STAND }, { type: 'villager', villager: 'Lewis', ...BELOW });
      await game.give('Leek');
      const claim = { type: 'journal', quest: title, choice: 'claim' } as const;
      expect(await game.act(claim)).toMatchObject({ reason: 'no_choice' });
      await game.edit(give('Leek', 2));
      expect(await game.succeed('talk', { villager: 'Lewis', gift: 'Leek' })).toContain('180g to claim');
      await game.night();
      await game.succeed('quest', { action: 'claim', title });
      expect(await game.act(claim)).toMatchObject({ reason: 'no_choice' });
      expect([game.held('Leek'), game.farmer.money, game.counters()]).toEqual([
        1,
        680,
        {
          requestsAccepted: 1,
          'requestsDone.delivery': 1,
          'delivered.Leek': 2,
          questsClaimed: 1,
          questGold: 180,
        },
      ]);
    });

    it('are neither done nor dropped when they run out', async () => {
      const game = driver();
      await game.edit(notice(true));
      await game.night();
      expect(game.state.quests.get(title)?.status).toBe('active');
      await game.night();
      expect([game.state.quests.get(title)?.status === 'active', game.counters()]).toEqual([false, {}]);
    });

    it('are done by a deed, or dropped if the story allows it', async () => {
      const game = driver();
      await game.edit(...['7', '8', '14'].map((quest): Edit => ({ type: 'quest', quest })));
      await game.edit(
        { type: 'recipe', recipe: 'Scarecrow' },
        give('Wood', 50),
        give('Coal'),
        give('Fiber', 20),
      );
      await game.succeed('craft', { item: 'Scarecrow' });
      await game.succeed('quest', { action: 'drop', title: 'Raising Animals' });
      for (const quest of ['Advancement', 'Explore The Mine', 'No Such Quest'])
        expect(await game.act({ type: 'journal', quest, choice: 'drop' })).toMatchObject({
          reason: 'no_choice',
        });
      expect(game.counters()).toEqual({
        'crafted.Scarecrow': 1,
        'questsDone.Advancement': 1,
        questsDropped: 1,
      });
    });
  });
}

export function communityContract(driver: () => Driver): void {
  for (const contract of [bundleContract, museumContract, questContract]) contract(driver);
}
