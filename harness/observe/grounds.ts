// The view's lines on fruit trees, sprinklers, artifact spots and professions. Each is left out when it has nothing to say.
import { tendsCrops } from '../contract/protocol/facets.js';
import { parseTileKey } from '../contract/protocol/geometry.js';
import { ARTIFACT_SPOT, type Fruit } from '../contract/protocol/grounds.js';
import type { GameState } from '../contract/protocol/mirror.js';
import { PROFESSION_CHOICES, professionsOf } from '../contract/protocol/professions.js';
import { type Briefing, isLong } from '../contract/session/session.js';
import { Groups, gap } from '../tools/farmer/surroundings.js';

function treeLabel({ name, count, daysLeft }: Fruit): string {
  if (daysLeft > 0) return `young ${name} tree, ${daysLeft}d left`;
  return count > 0 ? `${name} tree with ${count} fruit` : `bare ${name} tree`;
}

export function describeGrounds(state: GameState, briefing: Briefing): string[] {
  const { farmer } = state;
  const groups = new Groups();
  for (const [key, { thing }] of state.notable(farmer.location)) {
    if (thing?.fruit) groups.add(treeLabel(thing.fruit), parseTileKey(key));
    else if (thing?.name === ARTIFACT_SPOT) groups.add(`${ARTIFACT_SPOT}, to till`, parseTileKey(key));
    // A long episode's fields reach far beyond the tiles that are listed around the farmer.
    else if (thing && tendsCrops(thing) && isLong(briefing)) groups.add(thing.name, parseTileKey(key));
  }
  return groups.lines((rect) => gap(rect, farmer));
}

export function describeProfessions(state: GameState): string[] {
  if (state.professions.size === 0) return [];
  const [held, offered] = [professionsOf(state, true), professionsOf(state, false)];
  const choices = PROFESSION_CHOICES.map(({ options }) => Object.entries(options))
    .filter((pair) => pair.every(([name]) => offered.includes(name)))
    .map((pair) => pair.map(([name, effect]) => `${name} (${effect})`).join(' or '));
  return [
    ...(held.length > 0 ? [`Professions: ${held.join(', ')}`] : []),
    ...choices.map((choice) => `Tonight you become ${choice}. Name one in sleep, or get the first.`),
  ];
}
