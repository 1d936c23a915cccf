import type { Item, Menu } from '../../../../../harness/contract/protocol/state.js';
import { stow } from '../../core/bag.js';
import { stackOf } from '../../core/edits.js';
import { defineState, type Mechanic } from '../../core/mechanic.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { setup } from './setup.js';

export interface Letter {
  /** The game's, for a letter that another mechanic acts on. */
  readonly id?: string;
  readonly text: string;
  readonly money: number;
  readonly items: readonly Item[];
  /** What reading it teaches. */
  readonly recipe?: string;
}

const SAVED_LETTER: Letter = {
  text: 'A letter. The simulator does not model what it says.',
  money: 0,
  items: [],
};

const stateOf = defineState<{ letters: readonly Letter[] }>('mail', () => ({ letters: [] }));

export function lettersOf(world: SimWorld): readonly Letter[] {
  return stateOf(world).letters;
}

export function setLetters(world: SimWorld, letters: readonly Letter[]): void {
  stateOf(world).letters = letters;
  world.farmer.mail = letters.length;
}

/** As with drops, what the bag cannot hold is lost. */
export function openMailbox(world: SimWorld, actor: Actor): Menu {
  const [letter, ...rest] = stateOf(world).letters;
  if (!letter) return { kind: 'dialogue', text: 'The mailbox is empty.', choices: [] };
  setLetters(world, rest);
  actor.money += letter.money;
  for (const item of letter.items) stow(actor.bag, item);
  world.count('lettersRead');
  return { kind: 'letter', text: letter.text, choices: [] };
}

/** Letters, with the money and items that they bring. */
export const mechanic: Mechanic = {
  start: (world, { farmer }) => setLetters(world, new Array<Letter>(farmer.mail).fill(SAVED_LETTER)),
  open: (world, place) =>
    world.spotAt(place) === 'mailbox' ? () => openMailbox(world, world.farmer) : undefined,
  edits: {
    mail(world, { text, money, items }) {
      setLetters(world, [...stateOf(world).letters, { text, money, items: items.map(stackOf) }]);
    },
  },
  setup,
};
