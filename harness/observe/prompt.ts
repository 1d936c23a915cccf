import { type Briefing, tileCap } from '../contract/session/session.js';
import type { ToolSpec } from '../contract/session/tool.js';
import { PICTURE_RULES } from './pictured.js';

/** What both the actor and the director are told of the game. */
export const GAME_RULES = `A crop needs tilled soil, a seed in season, and water each day that it is to grow; rain waters it. "2d left" means ripe after 2 watered nights. Seasons have 28 days, and a crop out of season dies.
Each swing of the hoe, can, axe or pickaxe costs 2 stamina; a tree takes 15 swings. Weeds, planting and harvesting cost none. You pass out at -15 stamina, or at time 2600. Sleep restores stamina.`;

const ENDS_ON_SUCCESS =
  'The episode ends by itself once the success condition holds, so if you are asked again, it does not hold yet.';
const ENDS_AT_LIMIT =
  'The episode ends when your calls or days run out, or earlier if you stop, and your score is what it is then.';

const farmerInstructions = (
  ending: string,
  tiles: number,
): string => `You play the farmer in Stardew Valley. Answer every message with exactly one tool call. Game time stands still between calls.
Only the game's state counts. ${ending}
Tiles are (x,y) from the top left. (2,5)-(4,6) is every tile of that rectangle. Give up to ${tiles} tiles at once, as "(2,5)-(4,6) (9,9)". Tools walk to their targets on the current map by themselves; farm work with none there walks to the Farm. Walking never clears debris. In eat, ship, sell, chest and discard, item may be a list: "Leek (gold), Sap x5". A result marked FAILED or PARTLY says what was missed, and why.
${GAME_RULES}`;

const crewInstructions = (
  ending: string,
): string => `You direct two companions in Stardew Valley. Answer every message with exactly one tool call.
Only the game's state counts. ${ending}
Game time stands still between calls. Setting a mode takes no time: companions work at their modes only while time passes, in wait, on your walk to bed, or during the other's command. Modes go on the next morning.
Each has its own bag, stamina, health, can, sword and rod. A swing costs 2 stamina and a cast 8; at 0 they rest until morning. You pass out at time 2600. "2d left" means ripe after 2 watered nights.
Tiles are (x,y) from the top left. (2,5)-(4,6) is every tile of that rectangle. Shortcuts are refused unless the objective allows them.`;

const DIRECTED =
  'A director splits the work into steps, and each message names your current objective. It too completes by itself, and the next one follows.';
const HAND_BACK = 'Hand the current objective back to the director.';

export function renderGoal({ objective, success, score, fail }: Briefing): string {
  const lines = [`Objective: ${objective}`];
  if (success) lines.push(`Success condition: ${success.text}`);
  if (score) lines.push(`Score, read when the episode ends (more is better): ${score.text}`);
  if (fail)
    lines.push(`You fail at once${score ? ', and lose all that you have gained,' : ''} if: ${fail.text}`);
  return lines.join('\n');
}

/** In a user's own instructions, this stands for the built-in ones. */
const BUILT_IN = '{{default}}';

interface Additions {
  readonly instructions?: string | undefined;
  /** The rules of any other part of the harness. */
  readonly rules?: readonly string[];
}

/** It does not depend on the state, so that it stays byte-stable and providers can cache it. */
export function renderPrompt(
  briefing: Briefing,
  directed = false,
  { instructions = BUILT_IN, rules = [] }: Additions = {},
): string {
  const isCrew = briefing.tools.some(({ name }) => name === 'stardew_set_mode');
  const builtIn = (isCrew ? crewInstructions : farmerInstructions)(
    briefing.success ? ENDS_ON_SUCCESS : ENDS_AT_LIMIT,
    tileCap(briefing),
  );
  return [
    instructions.replaceAll(BUILT_IN, () => builtIn),
    ...rules,
    ...(briefing.observe ? [PICTURE_RULES] : []),
    ...(directed ? [DIRECTED] : []),
    '',
    renderGoal(briefing),
  ].join('\n');
}

/** Under a director, `stop` hands back the current objective, so it gets another description. */
export function directedTools(tools: readonly ToolSpec[]): readonly ToolSpec[] {
  return tools.map((tool) => (tool.name === 'stop' ? { ...tool, description: HAND_BACK } : tool));
}
