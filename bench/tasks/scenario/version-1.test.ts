import { describe, expect, test } from 'vitest';
import { tempFile } from '../../base/input/testing/files.js';
import { runAgent } from '../../index.js';
import { loadScenario } from './load.js';

function write(change: object): string {
  const scenario = { objective: 'Get rich.', save: 'new', success: 'money > 9000', ...change };
  return tempFile(JSON.stringify(scenario), 'scenario.json');
}

/** The recipes and the villagers that the first view lists, in its order. */
async function shown(change: object): Promise<{ recipes: string[]; villagers: string[] }> {
  let view = '';
  await runAgent(
    async (game) => {
      view = await game.observe();
    },
    { scenarios: [write(change)], trials: 1 },
  );
  const recipes = /^You can craft: (.*)$/m.exec(view)?.[1]?.split('; ') ?? [];
  return {
    recipes: recipes.map((recipe) => recipe.replace(/ = .*/, '')),
    villagers: view.match(/^\w+(?= is on .*, friendship)/gm) ?? [],
  };
}

const fingerprint = async (change: object) => (await loadScenario(write(change), 'sim')).fingerprint;

const WORDY = { objective: 'Craft a Torch as a gift for Lewis.' };

describe('version 2', () => {
  test("the objective's wording shows nothing", async () => {
    expect(await shown({ version: 2, ...WORDY })).toEqual({ recipes: [], villagers: [] });
  });

  test('what success reads is shown, in any language', async () => {
    const success = 'crafted.Torch >= 1 and talked.Robin >= 1';
    const { recipes, villagers } = await shown({ version: 2, objective: 'Fais une torche.', success });
    expect(recipes[0]).toBe('Torch');
    expect(recipes).toContain('Chest');
    expect(villagers).toEqual(['Robin']);
  });

  test('a declared list replaces what success reads', async () => {
    const show = { recipes: [], villagers: ['pierre'] };
    expect(await shown({ version: 2, success: 'crafted.Torch >= 1', show })).toEqual({
      recipes: [],
      villagers: ['Pierre'],
    });
  });

  test('a misspelt name is refused', async () => {
    await expect(loadScenario(write({ version: 2, show: { villagers: ['Piere'] } }), 'sim')).rejects.toThrow(
      'Unknown villager "Piere". Did you mean "Pierre"?',
    );
  });
});

describe('version 1', () => {
  test.each([{ version: 1 }, {}])('keeps what its wording showed, given %o', async (version) => {
    const { recipes, villagers } = await shown({ ...version, ...WORDY });
    expect(recipes[0]).toBe('Torch');
    expect(recipes).toContain('Chest');
    expect(villagers).toEqual(['Lewis']);
  });

  test('a named recipe comes alone, and talk of friends brings everybody', async () => {
    const { recipes, villagers } = await shown({ objective: 'Fill a chest, and make a friend.' });
    expect(recipes).toEqual(['Chest']);
    expect(villagers).toEqual(expect.arrayContaining(['Lewis', 'Pierre', 'Robin']));
  });

  test("a place's name is no mention", async () => {
    const layout = { chest: { size: [1, 1], from: [60, 20], to: [66, 22] } };
    expect((await shown({ objective: 'Stand at $chest.', layout })).recipes).toEqual([]);
  });

  test('has the fingerprint of its twin in version 2, unless the twin shows something else', async () => {
    const show = { recipes: ['Torch', 'all'], villagers: ['Lewis'] };
    const old = await fingerprint(WORDY);
    expect(old, 'the fingerprint that release 0.1.0 gave it').toBe('8acd298c0d1bb0c7');
    expect(await fingerprint({ ...WORDY, version: 2, show })).toBe(old);
    expect(await fingerprint({ ...WORDY, version: 2 })).not.toBe(old);
    expect(await fingerprint({ ...WORDY, show: { villagers: ['Robin'] } })).not.toBe(old);
  });
});
