import type { GameState } from '../contract/protocol/mirror.js';
import type { Briefing } from '../contract/session/session.js';
import { cook } from '../tools/farmer/crafting.js';
import { formatRecipe } from './goods.js';

/** The farmer's buffs and dishes, if the scenario has their kit. */
export function describeCooking({ buffs, recipes, maps }: GameState, { tools }: Briefing): string[] {
  if (!tools.some(({ name }) => name === cook.name)) return [];
  const active = [...buffs].flatMap(([slot, { effects, until }]) => {
    const parts = Object.entries(effects).map(([stat, by]) => `${stat} ${by > 0 ? '+' : ''}${by}`);
    return parts.length > 0 ? `Buff (${slot}): ${parts.join(', ')}, until ${until}` : [];
  });
  const dishes = [...recipes].filter(([, { cooked }]) => cooked).map((dish) => `- ${formatRecipe(dish)}`);
  const kitchens = [...maps].flatMap(([name, { kitchen }]) => (kitchen ? `Kitchen: on ${name}` : []));
  return [...active, ...kitchens, ...(dishes.length > 0 ? ['You can cook:', ...dishes] : [])];
}
