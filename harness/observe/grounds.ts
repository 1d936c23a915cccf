// The view's lines on fruit trees, sprinklers, artifact spots and professions. Each is left out when it has nothing to say.
import { tendsCrops } from '../contract/protocol/facets.js';
import { ARTIFACT_SPOT, type Fruit, TEA_BUSH } from '../contract/protocol/grounds.js';
import type { GameState } from '../contract/protocol/mirror.js';
import { PROFESSION_CHOICES, professionsOf } from '../contract/protocol/professions.js';
import type { Tile } from '../contract/protocol/state.js';
import { type Briefing, isLong } from '../contract/session/session.js';
import { listGroups } from '../contract/text/groups.js';

function treeLabel({ name, count, daysLeft }: Fruit): string {
  if (daysLeft > 0) return `young ${name} tree, ${daysLeft}d left`;
  return count > 0 ? `${name} tree with ${count} fruit` : `bare ${name} tree`;
}

function bushLabel({ count, daysLeft }: Fruit): string {
  if (daysLeft > 0) return `young ${TEA_BUSH}, ${daysLeft}d left`;
  return count > 0 ? `${TEA_BUSH} with leaves` : `bare ${TEA_BUSH}`;
}

function groundsLabel({ thing }: Tile): string | undefined {
  if (thing?.fruit) return (thing.name === TEA_BUSH ? bushLabel : treeLabel)(thing.fruit);
  return thing?.name === ARTIFACT_SPOT ? `${ARTIFACT_SPOT}, to till` : undefined;
}

/** A long episode's fields reach far beyond the tiles that are listed around the farmer. */
function longGroundsLabel(tile: Tile): string | undefined {
  return tendsCrops(tile.thing) ? tile.thing?.name : groundsLabel(tile);
}

export function describeGrounds(state: GameState, briefing: Briefing): string[] {
  const { farmer } = state;
  const groups = state.tiles(farmer.location).grouped(isLong(briefing) ? longGroundsLabel : groundsLabel);
  return listGroups(groups, farmer);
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
