import { distance } from '../../../../../harness/contract/protocol/geometry.js';
import { refuse, stackOf } from '../../core/edits.js';
import { defineState, type Mechanic } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, DONE, type Script } from '../../core/script.js';
import type { SaveStart } from '../../core/start.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { recordsOf } from '../animals/state.js';
import { planOf } from '../animals/tables.js';
import { lettersOf, setLetters } from '../mail/index.js';
import { villagerNamed } from '../villagers/index.js';
import { villagerAt } from '../villagers/whereabouts.js';
import { post } from './board.js';
import { enter, entryOf, journalOf, layLostThings, questsOf, revise, startQuest } from './journal.js';
import { giveLessons } from './lessons.js';
import { deliverLetters, letterWithId, readLetter } from './letters.js';
import { converse, deliver, follow, noteDeed, noteSwing } from './progress.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { boardRules, questWithId, story } from './tables.js';

/** A save's letters for the next morning, which come only if the scenario asks for the story's mail. */
const unsent = defineState<{ ids: readonly string[] }>('unsent letters', () => ({ ids: [] }));

function start(world: SimWorld, { journal: saved }: SaveStart): void {
  const journal = journalOf(world);
  journal.location = world.farmer.location;
  if (saved) {
    journal.begun = [...saved.begun];
    for (const { lastDay, ...entry } of saved.entries)
      enter(world, lastDay === undefined ? entry : { ...entry, lastDay: world.daysPlayed + lastDay - 1 });
    setLetters(
      world,
      lettersOf(world).map((letter, index) => letterWithId(saved.mailbox[index]) ?? letter),
    );
    unsent(world).ids = saved.tomorrow;
    layLostThings(world);
  } else startQuest(world, 'Introductions');
  post(world);
}

function* useJournal(world: SimWorld, actor: Actor, { quest, choice }: ActionOf<'journal'>): Script {
  yield rules().actionTicks.menu;
  const entry = journalOf(world).entries.find(({ title }) => title === quest);
  if (choice === 'accept' && entry?.status === 'posted') {
    const { board } = boardRules();
    if (actor.location !== board.location || distance(actor, board) !== 1) return blocked('out_of_reach');
    revise(world, entry, { status: 'active' });
    world.count('requestsAccepted');
  } else if (choice === 'claim' && entry?.status === 'done') {
    revise(world, entry);
    actor.money += entry.gold;
    world.count('questsClaimed');
    world.count('questGold', entry.gold);
  } else if (choice === 'drop' && entry?.status === 'active' && entry.droppable) {
    revise(world, entry);
    world.count('questsDropped');
  } else return blocked('no_choice');
  return DONE;
}

/** The journal: the story's quests, the letters that start them, and the Help Wanted board. */
export const mechanic: Mechanic = {
  yields: () =>
    story().flatMap(({ gift, lost, targets }) =>
      (lost ? targets : gift ? [gift] : []).map((item) => ({ item })),
    ),
  start,
  publishes: { quests: questsOf },
  actions: {
    journal: useJournal,
    give(world, actor, { slot, x, y }) {
      const [stack, place] = [actor.bag[slot], { location: actor.location, x, y }];
      return stack && distance(actor, place) === 1 ? deliver(world, actor, place, stack) : undefined;
    },
  },
  farmerOnly: ['journal'],
  open(world, place) {
    const name = villagerAt(world, place);
    if (name !== undefined) return () => converse(world, name);
    return world.spotAt(place) === 'mailbox' ? () => readLetter(world) : undefined;
  },
  use(world, actor) {
    if (actor === world.farmer) noteSwing(world);
    return undefined;
  },
  counted: noteDeed,
  tick: follow,
  startDay(world) {
    const journal = journalOf(world);
    journal.entries = journal.entries.filter(
      ({ status, lastDay }) => status === 'done' || lastDay === undefined || lastDay >= world.daysPlayed,
    );
    if (world.farmer.bag.some((stack) => stack?.name === 'Copper Ore')) startQuest(world, 'Forging Ahead');
    for (const { type, capacity } of Object.values(recordsOf(world).buildings))
      if (capacity > 0) noteDeed(world, `standing.${planOf({ type }).family}`, 1);
    deliverLetters(world);
    if (journal.story) giveLessons(world);
    layLostThings(world);
    post(world);
  },
  edits: {
    quest(world, { quest }) {
      const rule = questWithId(quest) ?? refuse(`The simulator has no quest with the id ${quest}.`);
      const journal = journalOf(world);
      revise(world, entryOf(rule));
      journal.begun = journal.begun.filter((title) => title !== rule.title);
      startQuest(world, rule.title);
    },
    request(world, { accepted, target, ...request }) {
      villagerNamed(world, request.villager);
      const isItem = request.kind !== 'slaying' && request.kind !== 'greeting';
      const name = isItem ? stackOf({ item: target, count: 1 }).name : target;
      post(world, { ...request, target: name }, accepted ? 'active' : 'posted');
    },
    story(world) {
      const journal = journalOf(world);
      if (!journal.story) journal.tomorrow.push(...unsent(world).ids);
      journal.story = true;
    },
  },
  edited(world, { type }) {
    // Being put somewhere is no journey.
    journalOf(world).location = world.farmer.location;
    if (type === 'date') post(world);
  },
  setup,
  save,
};
