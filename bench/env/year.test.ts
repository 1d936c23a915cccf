import { expect, test } from 'vitest';
import { KIT_NAMES } from '../../harness/tools/farmer/toolset.js';
import { digest } from '../base/digest.js';
import { tempFile } from '../base/input/testing/files.js';
import { drawInt } from '../base/random.js';
import { createEnv } from '../index.js';

const SCENARIO = {
  version: 2,
  objective: 'Do anything.',
  save: 'new',
  kits: KIT_NAMES,
  score: 'money',
  limits: { days: 112, decisions: 5000 },
  setup: {
    money: 200_000,
    backpack: 36,
    kitchen: true,
    mail: [{ text: 'Welcome.' }],
    lowestFloor: 60,
    orders: { 'Minecarts Project': 0 },
    communityCenter: 'open',
    levels: { farming: 9, mining: 4, foraging: 4, fishing: 4, combat: 9 },
    inventory: {
      ...{ 'Iridium Rod': 1, 'Galaxy Sword': 1, 'Milk Pail': 1, Bomb: 20, Geode: 20, Quartz: 9, Hay: 99 },
      ...{ Wood: 999, Stone: 999, Coal: 99, 'Copper Ore': 99, 'Copper Bar': 20, Egg: 30, Parsnip: 60 },
      ...{ 'Mixed Seeds': 200, Chest: 9, 'Speed-Gro': 20, 'Cherry Sapling': 3, Salad: 40 },
    },
    clear: [{ from: [43, 9], to: [58, 22] }],
    buildings: [
      { from: [43, 11], building: 'Big Barn', hay: 8 },
      { from: [51, 11], building: 'Big Coop', hay: 8 },
    ],
    animals: [
      { animal: 'White Cow', name: 'Bess', ready: true },
      { animal: 'White Chicken', name: 'Hen' },
    ],
    soil: [{ from: [50, 18], to: [56, 20], crop: 'Parsnip', ripe: true }],
    machines: ['Furnace', 'Preserves Jar', 'Mayonnaise Machine'].map((machine, x) => ({
      from: [44 + x, 20],
      machine,
    })),
    objects: [{ from: [48, 20], item: 'Chest' }],
  },
};

/** Every tool, in the company that gives it a chance to work. A list in an argument's place is drawn from. */
const OUTINGS = `
  till {"tiles": FIELD} | plant {"item": ["Mixed Seeds", "Speed-Gro", "Cherry Sapling"], "tiles": FIELD} | water {"tiles": FIELD}
  harvest {"tiles": FIELD} | clear {"tiles": FIELD} | refill {} | ship {"item": HELD, "count": [1, 2]}
  travel {"location": ["SeedShop", "JojaMart"]} | stock {} | buy {"item": ["Parsnip Seeds", "Melon Seeds", "Sugar"], "count": [1, 9]} | sell {"item": ["Parsnip", "Egg"], "count": [1, 3]}
  travel {"location": "Blacksmith"} | buy {"item": ["Coal", "Geode", "Copper Axe"], "count": 1} | sell {"item": HELD, "count": 1}
  travel {"location": "ScienceHouse"} | build {"work": ["order", "order", "move", "demolish"], "building": ["Silo", "Well", "Coop"]}
  travel {"location": "AnimalShop"} | livestock {"work": ["buy", "sell"], "animal": ["Chicken", "Cow", "Hen"]}
  travel {"location": "Farm"} | animal_door {"building": ["Barn", "Coop"], "open": [true, false]} | travel {"location": ["Barn", "Coop"]} | tend {"work": ["pet", "milk"]} | feed {}
  collect {"tiles": MACHINE} | load {"item": ["Copper Ore", "Parsnip", "Egg"], "tiles": MACHINE} | chest {"action": ["store", "take"], "item": ["Wood", "Egg"], "count": 2, "x": 48, "y": 20}
  travel {"location": "Farm"} | navigate {"x": [49, 57], "y": [17, 21]} | craft {"item": ["Chest", "Torch", "Scarecrow"]} | place {"item": ["Chest", "Torch"], "x": [44, 45, 46], "y": 22} | check_mail {}
  cook {"item": "Fried Egg"} | eat {"item": ["Salad", "Fried Egg"]} | discard {"item": ["Stone", "Fiber", "Sap"], "count": 1}
  travel {"location": "BusStop"} | ride {"to": "Mine"} | travel {"location": "Mine"} | descend {"floor": [5, 15, 45]} | bomb {"item": "Bomb"} | fight MONSTER | mine {"floors": 1}
  travel {"location": ["Beach", "Mountain"]} | fish {"casts": [1, 3]}
  talk {"villager": ["Lewis", "Linus", "Robin"], "travel": true, "gift": [null, "Parsnip"]} | quest {"action": ["accept", "drop"], "title": QUEST}
  offer {"items": [["Parsnip"], ["Wood"], ["Quartz"]]} | donate {"items": [["Quartz"], ["Earth Crystal"]]}
  inspect {} | rules {"topics": HELD} | respond {} | watch_tv {}
`
  .trim()
  .split('\n')
  .map((line) => line.split('|').map((call) => /(\w+) (.*)/.exec(call.trim()).slice(1)));

function argumentsOf(text: string, state, pick) {
  const [x, y] = [pick([50, 52, 54]), pick([18, 19, 20])];
  const monster = pick(Object.values(state.monsters)) ?? { x, y };
  const words = {
    FIELD: `(${x},${y})-(${x + 2},${y})`,
    MACHINE: ['(44,20)', '(45,20)', '(46,20)', '(44,20)-(46,20)'],
    HELD: state.players.farmer.bag.flatMap((item) => item?.name ?? []),
    QUEST: Object.keys(state.quests),
    MONSTER: { x: monster.x, y: monster.y },
  };
  const args = JSON.parse(
    text.replace(/FIELD|HELD|QUEST|MACHINE|MONSTER/g, (word) => JSON.stringify(words[word])),
  );
  return Object.fromEntries(
    Object.entries(args).map(([key, value]) => [key, Array.isArray(value) ? pick(value) : value]),
  );
}

/** The counters that rise when the farmer is paid by day. */
const EARNING = /^(sold|animalsSold|questGold|lettersRead)/;

async function playYear(seed: number) {
  const env = await createEnv({ scenario: tempFile(JSON.stringify(SCENARIO)), view: false });
  const { tools } = await env.reset({ seed });
  const [log, idle] = [[], new Set(tools.map(({ name }) => name))];
  let [draws, done, state] = [0, false, env.state()];
  const pick = (options) => options[drawInt(0, Math.max(0, options.length - 1), seed, draws++)];
  const call = async (name: string, args: object) => {
    if (done) return;
    const result = await env.step(name, args);
    if (result.ok) idle.delete(name);
    log.push([name, result]);
    done = result.done;
  };
  while (!done) {
    // Shops open at nine.
    await call('wait', { minutes: pick([10, 120, 180]) });
    for (const [name, text] of pick(OUTINGS))
      await call(name, argumentsOf(text, name === 'fight' ? env.state() : state, pick));
    await call('sleep', {});
    const [before, after] = [state, env.state()];
    const rose = (pattern: RegExp) =>
      Object.keys(after.counters).some(
        (key) => pattern.test(key) && after.counters[key] !== before.counters[key],
      );
    if (!rose(EARNING) && !rose(/^shipped/))
      expect(after.players.farmer.money).toBeLessThanOrEqual(before.players.farmer.money);
    state = after;
  }
  await env.close();
  return { year: state.world.year, idle: [...idle], trace: digest(JSON.stringify([log, state])) };
}

test('a year of random calls with every kit makes no money from nowhere, and the same seed plays it alike', async () => {
  const first = await playYear(1);
  expect(first.year).toBe(2);
  // The calls must reach the rules, or the checks hold of nothing.
  expect(first.idle.length, `never worked: ${first.idle}`).toBeLessThanOrEqual(6);
  expect(await playYear(1)).toEqual(first);
});
