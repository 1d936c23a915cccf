import { SKILLS } from '../../../../../harness/contract/protocol/state.js';
import { measure, survey } from '../../../conformance/measures.js';
import type { ProbePlayer } from '../../../conformance/player.js';
import type { Probe } from '../../../conformance/probe.js';
import { act, edit, give, level, read, times } from '../../../conformance/steps.js';
import { crafting } from './tables.js';

const { recipes } = crafting();

/** The level at which each recipe becomes known, as `farming 2`. */
async function unlocks(player: ProbePlayer): Promise<Record<string, string>> {
  const learnt: Record<string, string> = {};
  const note = (when: string): void => {
    for (const { name } of recipes) if (player.state.recipes.has(name)) learnt[name] ??= when;
  };
  note('start');
  for (const skill of SKILLS) {
    for (let to = 1; to <= 10; to++) {
      await player.do(level(skill, to));
      note(`${skill} ${to}`);
    }
  }
  return learnt;
}

export const PROBES: readonly Probe[] = [
  {
    name: 'craft',
    steps: [
      give('Wood', 60),
      ...times(2, act({ type: 'craft', recipe: 'Chest' })),
      { use: 'Chest' },
      ...read('recipes.Chest', 'tile', 'slots', 'counters'),
      level('farming', 1),
      ...read('recipes.Scarecrow', 'recipes.Sprinkler'),
    ],
  },
  {
    name: 'recipes',
    rules: ['recipes.name', 'recipes.needs', 'recipes.makes', 'recipes.count', 'recipes.unlock'],
    steps: [
      measure('gain every level', unlocks),
      ...read('measured'),
      ...survey('learn each recipe', recipes, async (player, { name }) => {
        await player.do(edit({ type: 'recipe', recipe: name }));
        const recipe = player.state.recipes.get(name);
        return {
          ...recipe,
          needs: Object.fromEntries(recipe?.needs.map((need) => [need.name, need.count]) ?? []),
        };
      }),
    ],
  },
];
