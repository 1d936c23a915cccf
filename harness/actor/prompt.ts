import type { Briefing } from '../session.js';
import { MAX_TILES } from '../tools/tool.js';

const INSTRUCTIONS = `You play the farmer in Stardew Valley. Answer every message with exactly one tool call. Game time stands still between calls.
Only the game's state counts. The episode ends by itself once the success condition holds, so if you are asked again, it does not hold yet.
Tiles are (x,y) from the top left. (2,5)-(4,6) is every tile of that rectangle. Tools walk to their targets on the current map by themselves, and take up to ${MAX_TILES} tiles at once. Walking never clears debris.
A crop needs tilled soil, a seed in season, and water each day that it is to grow; rain waters it. "2d left" means ripe after 2 watered nights. Seasons have 28 days, and a crop out of season dies.
Each swing of the hoe, can, axe or pickaxe costs 2 stamina; a tree takes 15 swings. Weeds, planting and harvesting cost none. You pass out at -15 stamina, or at time 2600. Sleep restores stamina.`;

/** Depends on the briefing alone, so that it stays byte-stable and providers can cache it. */
export function renderPrompt({ objective, success, fail }: Briefing): string {
  const lines = [INSTRUCTIONS, '', `Objective: ${objective}`, `Success condition: ${success.text}`];
  if (fail) lines.push(`You fail at once if: ${fail.text}`);
  return lines.join('\n');
}
