import { describe, expect, it } from 'vitest';
import { date, give, idOf } from '../../../bench/world/sim/testing/support.js';
import { BUNDLE_NAMES } from '../../contract/protocol/community.js';
import type { Edit } from '../../contract/protocol/edits.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { type Farm, farm } from './testing/farm.js';

const OPEN: Edit[] = [
  { type: 'center', stage: 'open' },
  { type: 'place', location: 'CommunityCenter', x: 32, y: 20 },
];
const FORAGE = ['Wild Horseradish', 'Daffodil', 'Leek', 'Dandelion'];
const finished = (...names: string[]): Edit[] =>
  names.map((bundle) => ({ type: 'bundle', bundle, items: [] }));
const FOUR = finished('Fall Crops', 'Animal', 'Artisan', 'Dye');
const bag = ({ state }: Farm) =>
  state.farmer.bag.flatMap((item) =>
    item?.price === undefined ? [] : `${item.count} ${item.name} ${item.quality}`,
  );
/** It reports every donation as done, and makes none. */
const lying = ({ port }: Farm): GamePort => ({
  ...port,
  read: () => port.read(),
  act: async (action, ticks) =>
    action.type === 'donate' ? { id: 0, status: 'done', ticks: 1 } : port.act(action, ticks),
});

describe('offer', () => {
  it('has the standard bundles, whose vault costs 42,500g', async () => {
    const { bundles } = (await farm()).state;
    expect([...bundles.keys()]).toEqual(BUNDLE_NAMES);
    expect([...bundles.values()].reduce((sum, { gold = 0 }) => sum + gold, 0)).toBe(42_500);
  });

  it('opens the building, then the scrolls, by way of Lewis and the Wizard', async () => {
    const game = await farm(date('spring', 5), { type: 'weather', weather: 'sun' }, give('Leek'));
    const status = () => game.state.bundles.get('Spring Foraging')?.status;
    expect((await game.call('offer')).text).toContain('locked until you enter Town from BusStop');
    await game.call('travel', { location: 'BusStop' });
    await game.call('wait', { minutes: 60 });
    expect((await game.call('offer')).text).toContain('examined the scroll');
    await game.call('travel', { location: 'WizardHouse' });
    expect(status()).toBe('unreadable');
    await game.call('sleep');
    expect((await game.call('check_mail')).text).toContain('Meet The Wizard');
    await game.call('travel', { location: 'WizardHouse' });
    expect((await game.call('offer', { items: ['leek'] })).text).toBe(
      'gave Leek to Spring Foraging (3 to go).',
    );
    expect([...game.state.counters.keys()].filter((name) => name.startsWith('questsDone'))).toEqual([
      'questsDone.Rat Problem',
      'questsDone.Meet The Wizard',
    ]);
  });

  it('fills a bundle, takes its reward, and goes on to the room that this opens', async () => {
    const game = await farm(...OPEN, ...[...FORAGE, 'Parsnip'].map((name) => give(name)));
    expect((await game.call('offer', { items: ['Parsnip'] })).text).toContain(
      'its room opens once more bundles are done',
    );
    expect((await game.call('offer', { items: ['Parsnip', ...FORAGE] })).ok).toBe(true);
    expect(bag(game)).toEqual(['30 Spring Seeds 0']);
    expect(game.state.bundles.get('Spring Crops')?.missing).toBe(3);
    expect(game.state.counters.get('bundlesDone.Spring Foraging')).toBe(1);
    expect((await game.call('offer')).ok).toBe(false);
  });

  it('keeps gold crops for the bundle that needs them, and refuses too few', async () => {
    const gold = (name: string, count: number): Edit => ({
      type: 'give',
      item: idOf(name),
      count,
      quality: 2,
    });
    const game = await farm(
      ...OPEN,
      ...FOUR,
      gold('Parsnip', 6),
      give('Parsnip', 2),
      gold('Melon', 4),
      give('Melon', 9),
    );
    await game.call('offer', { items: ['Parsnip (gold)'] });
    expect((await game.call('offer', { items: ['Melon'], bundle: 'Quality Crops Bundle' })).text).toBe(
      'Quality Crops takes 5 gold Melon, and the bag has 4.',
    );
    expect(bag(game)).toEqual(['1 Parsnip 2', '1 Parsnip 0', '4 Melon 2', '9 Melon 0']);
  });

  it('pays the vault only when told to, and counts the room', async () => {
    const game = await farm(...OPEN, ...FOUR, ...finished('5000g', '10000g'), {
      type: 'money',
      money: 27_499,
    });
    expect((await game.call('offer', { bundle: '2,500g' })).text).toContain('+3 Chocolate Cake');
    expect((await game.call('offer', { bundle: '25000g' })).text).toBe(
      '25000g costs 25000g and you have 24999g.',
    );
    const rich = await farm(...OPEN, ...FOUR, ...finished('2500g', '5000g', '10000g'), {
      type: 'money',
      money: 25_000,
    });
    await rich.call('offer', { bundle: '25000g' });
    expect([rich.state.farmer.money, rich.state.counters.get('roomsDone.Vault')]).toEqual([0, 1]);
  });

  it('keeps a reward until the bag has room', async () => {
    const game = await farm(...OPEN, ...[...FORAGE, 'Sap', 'Clay', 'Coal'].map((name) => give(name, 2)));
    expect((await game.call('offer', { bundle: 'Spring Foraging' })).text).toContain('A reward waits');
    await game.call('discard', { item: 'Sap' });
    expect((await game.call('offer')).text).toBe('took +30 Spring Seeds.');
  });

  it('gives two hearts overnight for the Bulletin Board, to those who are known and cannot be dated', async () => {
    const given: Edit = { type: 'bundle', bundle: 'Fodder', items: [idOf('Wheat'), idOf('Apple')] };
    const known: Edit[] = ['Pierre', 'Leah'].map((villager) => ({
      type: 'friendship',
      villager,
      points: 100,
    }));
    const game = await farm(
      ...OPEN,
      ...finished("Chef's", 'Field Research', "Enchanter's", 'Dye'),
      given,
      ...known,
      give('Hay', 10),
    );
    await game.call('offer', { items: ['Hay'] });
    await game.call('sleep');
    expect(['Pierre', 'Leah', 'Linus'].map((name) => game.state.villagers.get(name)?.friendship)).toEqual([
      598, 98, 0,
    ]);
  });

  it('believes no report of success', async () => {
    const game = await farm(...OPEN, give('Leek'));
    expect((await game.call('offer', { items: ['Leek'] }, lying(game))).ok).toBe(false);
  });
});

describe('donate', () => {
  const AT_NINE: Edit[] = [
    { type: 'time', time: 900 },
    { type: 'place', location: 'Town', x: 101, y: 90 },
  ];
  const shown = ['Topaz', 'Jade', 'Ruby'].map((name): Edit => ({ type: 'exhibit', item: idOf(name) }));

  it('gives one of each new piece, and takes the reward for five', async () => {
    const items = ['Quartz', 'Rusty Spoon', 'Ruby', 'Leek'];
    const game = await farm(...AT_NINE, ...shown, ...items.map((name) => give(name, 2)));
    expect(await game.call('donate', { items })).toEqual({
      ok: false,
      text: 'donated Quartz, Rusty Spoon. Rewards: +9 Cauliflower Seeds. the museum already has Ruby. Leek is no mineral or artifact.',
    });
    expect(bag(game)).toEqual([
      '1 Quartz 0',
      '1 Rusty Spoon 0',
      '2 Ruby 0',
      '2 Leek 0',
      '9 Cauliflower Seeds 0',
    ]);
    expect(game.state.museums.get('ArchaeologyHouse')?.wanted).toHaveLength(90);
  });

  it("keeps the museum's hours, pays for the first piece, and believes no report of success", async () => {
    const game = await farm(...AT_NINE, { type: 'time', time: 750 }, give('Quartz'));
    expect((await game.call('donate', { items: ['Quartz'] })).text).toContain('its hours are 800 to 1800');
    await game.call('wait', { minutes: 10 });
    expect((await game.call('donate', { items: ['Quartz'] }, lying(game))).ok).toBe(false);
    await game.call('donate', { items: ['Quartz'] });
    expect((await game.call('quest', { action: 'claim', title: 'Archaeology' })).text).toContain('250g');
  });
});
