// The letters that start quests, and the morning's post.
import type { Menu } from '../../../../../harness/contract/protocol/state.js';
import type { SimWorld } from '../../core/world.js';
import { teach } from '../crafting/known.js';
import { type Letter, lettersOf, openMailbox, setLetters } from '../mail/index.js';
import { journalOf, startQuest } from './journal.js';
import { recipeLetters } from './recipe-letters.js';
import { type QuestRule, story } from './tables.js';

export function questInLetter(id: string | undefined): QuestRule | undefined {
  return story().find(({ letter }) => letter !== undefined && letter === id);
}

/** Undefined for a letter that starts no quest. */
export function letterWithId(id: string | undefined): Letter | undefined {
  const quest = questInLetter(id);
  return quest && { id, text: `The letter starts the quest "${quest.title}".`, money: 0, items: [] };
}

const GUILD = { floor: 5, letter: 'guildQuest', quest: 'Initiation' };

/** The ids of the letters that the date or the farmer's doings bring this morning. */
function storyLetters(world: SimWorld): string[] {
  const { season, day, year } = world.date;
  const invited =
    journalOf(world).begun.includes(GUILD.quest) || lettersOf(world).some(({ id }) => id === GUILD.letter);
  const worthy = (world.farmer.lowestFloor ?? 0) >= GUILD.floor;
  return [`${season}_${day}_${year}`, ...(worthy && !invited ? [GUILD.letter] : [])];
}

export function deliverLetters(world: SimWorld): void {
  const journal = journalOf(world);
  const due = [...journal.tomorrow, ...(journal.story ? storyLetters(world) : [])];
  journal.tomorrow = [];
  const letters = [...new Set(due)].flatMap((id) => letterWithId(id) ?? []);
  if (journal.story) letters.push(...recipeLetters(world));
  if (letters.length > 0) setLetters(world, [...lettersOf(world), ...letters]);
}

export function readLetter(world: SimWorld): Menu {
  const [letter] = lettersOf(world);
  if (letter?.recipe) teach(world, letter.recipe);
  const quest = questInLetter(letter?.id);
  if (quest) startQuest(world, quest.title);
  return openMailbox(world, world.farmer);
}
