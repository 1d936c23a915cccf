import { describe, expect, it } from 'vitest';
import { SECRETS } from '../../../harness/contract/protocol/valley.js';
import { Recent, RULES } from '../../../harness/observe/recent.js';
import { KIT_NAMES, toolsFor } from '../../../harness/tools/farmer/toolset.js';
import { createEnv } from '../../index.js';
import { coreFacts } from '../../world/sim/core/core-facts.js';
import { MECHANICS } from '../../world/sim/mechanics/index.js';
import { rulesTool } from './tool.js';

const usual = rulesTool([], toolsFor(KIT_NAMES));
const valley = rulesTool(SECRETS);
const game = { read: async () => ({ world: { season: 'spring', tomorrow: 'rain' } }) };
const ask = async (topics, tool = usual) => (await tool.run({ topics }, game)).text;

describe('the rules tool', () => {
  it.each([
    ['crops', 'Potato: spring, 6 days, yields 1.25, sells 80g; Potato Seeds 50g at SeedShop'],
    ['Crops in Fall', 'Cranberries: fall, 7 days, then every 5'],
    ['parsnp', 'Preserves Jar: 1 Parsnip -> Pickled Parsnip in 2.5 days, sells 120g'],
    ['scarecrow recipe', 'Craft Scarecrow from 50 Wood + 1 Coal + 20 Fiber, learned at farming 1'],
    ['kegs', 'Keg: any other fruit -> Wine in 6.3 days, sells for 3 x its price'],
    ["Pierre's shop", 'Pierre serves from 900 to 1700, but not on Wednesdays'],
    ['JojaMart', 'Parsnip Seeds 25g'],
    ['ocean', 'Eel: spring+fall, Beach, 1600-2600, in rain, difficulty 70, sells 85g'],
    ['abigail', 'Abigail: birthday fall 13; love: Amethyst'],
    ['goat', 'Goat: 4000g at AnimalShop, needs a Big Barn'],
    ['coop', 'Coop: 4000g + 300 Wood + 100 Stone'],
    ['tool upgrade', '2000g + 5 Copper Bar'],
    ['floor 45', 'Dust Sprite: floors 41-79'],
    ['weapons', 'Monsters move and strike while you eat'],
    ['red mushroom', 'lies on some floors of the mines, 81-119'],
    ['cave carrot', 'found by tilling dirt in the mines'],
    ['quality crops', 'any 3 of 5 gold Parsnip'],
    ['2,500g bundle', '2500g'],
    ['sprinklers', 'Iridium Sprinkler: each morning waters the 24 tiles'],
    ['artisan', 'Artisan (artisan goods sell for 40% more)'],
    ['late night penalty', '25% lost at 2500'],
    ['forecast', "Tomorrow's weather: rain."],
    ['tea', 'grows for 20 days'],
    ['bait maker', 'Bait Maker: any fish -> 5-10 Targeted Bait'],
    ['carp bait', 'the fish that it is named for is hooked far more often'],
    ['glazed yams', 'Glazed Yams is on television on fall 21 of year 1'],
    ['queen of sauce', 'Shrimp Cocktail is on television on winter 28 of year 2'],
  ])('answers "%s"', async (topic, expected) => {
    expect(await ask(topic)).toContain(expected);
  });

  it('says nothing of the television where it cannot be watched', async () => {
    expect(await ask('Glazed Yams, qqqq', rulesTool([], toolsFor()))).not.toContain('television');
  });

  it('takes a list, and lists the topics beside the answers when one is unknown', async () => {
    const answer = await ask(['Kale', 'qqqq']);
    expect(answer).toMatch(/^Rules on Kale:\n.*Nothing is known of "qqqq".*sprinklers/s);
    expect((await usual.run({ topics: ' , ' }, game)).ok).toBe(false);
  });

  it('has room for any one topic, and no hole in any line', async () => {
    const facts = [...coreFacts([]), ...MECHANICS.flatMap(({ facts }) => facts?.([]) ?? [])];
    expect(facts.filter(({ text }) => /undefined|NaN|\[object|false/.test(text))).toEqual([]);
    for (const topic of new Set(facts.flatMap(({ topics }) => topics)))
      expect(await ask(topic), topic).not.toMatch(/No room|Nothing is known/);
  });

  it('names what does not fit, and the next view shows all the rest', async () => {
    const topics = 'crops, fish, Pierre, bundles, monsters, recipes, qqqq';
    const text = await ask(topics);
    expect(text).toMatch(/No room for these, so ask again: .*bundles/);
    expect(text.length).toBeGreaterThan(RULES.room / 2);
    const recent = new Recent();
    recent.add({ kind: 'call', tool: 'rules', args: { topics }, repairs: [] }, { ok: true, text });
    expect(recent.lines()[0]).toContain(text);
  });

  it('forecasts the weather that comes', async () => {
    const env = await createEnv({ scenario: 'first-spring', view: false });
    await env.reset({ seed: 1, trial: 1 });
    const seen = new Set();
    for (let day = 1; day < 8; day++) {
      const { text } = await env.step('rules', { topics: 'forecast' });
      await env.step('sleep', {});
      expect(text).toContain(`Tomorrow's weather: ${env.state().world.weather}.`);
      seen.add(env.state().world.weather);
    }
    expect(seen.size).toBeGreaterThan(1);
    await env.close();
  });
});

describe('in an unknown valley', () => {
  it.each([
    ['Kale, Kale Seeds, crops', /\b(6 days|110g|70g)/],
    ['Cheese, Cow, Keg, Oak Resin, Leek', /sells (230g|125g|60g|for)/],
    ['Pierre, Willy', /serves|Wednesday|Seeds \d|Starter 60g/],
    ['Catfish', /Town|rain|2400|200g/],
    ['Beach', /Sardine/],
    ['Abigail, Pumpkin, tastes', /Amethyst|Cake, Pufferfish|loved by|like: artisan/],
  ])('leaves the usual figures out of "%s"', async (topics, figures) => {
    expect(await ask(topics)).toMatch(figures);
    expect(await ask(topics, valley)).not.toMatch(figures);
    expect(await ask(topics, valley)).toContain('unknown here');
  });

  it('still gives what the valley has not drawn anew', async () => {
    expect(await ask('Kale', rulesTool(['prices']))).toContain('Kale: spring, 6 days, price unknown here');
    expect(await ask('Copper Bar', valley)).toContain('sells 60g');
  });

  it('answers alike on every seed', async () => {
    const env = await createEnv({ scenario: 'valley-fortnight', view: false });
    const answers = new Set();
    for (const seed of [1, 2, 3, 4]) {
      await env.reset({ seed, trial: 1 });
      answers.add((await env.step('rules', { topics: 'crops, fish, shops, Beach, Yam' })).text);
    }
    await env.close();
    expect([...answers]).toEqual([
      expect.stringContaining('Yam: fall, days unknown here, price unknown here'),
    ]);
  });
});
