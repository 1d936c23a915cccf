import { z } from 'zod';
import type { Profession } from '../../../../../harness/contract/protocol/grounds.js';
import {
  type Choice,
  PROFESSION_CHOICES,
  PROFESSIONS,
} from '../../../../../harness/contract/protocol/professions.js';
import type { Skill } from '../../../../../harness/contract/protocol/state.js';
import { matchName, unknownName } from '../../../../../harness/contract/text/nearest.js';
import { keep } from '../../../saves/format/keep.js';
import { sleep } from '../../core/actions.js';
import { refuse } from '../../core/edits.js';
import { defineState, type Mechanic } from '../../core/mechanic.js';
import { perkOf } from '../../core/perks.js';
import type { Script } from '../../core/script.js';
import { defineSetup, Name } from '../../core/setup.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { facts } from './facts.js';

declare module '../../core/start.js' {
  interface SaveStart {
    readonly professions?: readonly string[];
  }
}

interface State {
  /** The levels at dawn, or as the setup gave them. Only those gained since offer a choice. */
  levels: Partial<Record<Skill, number>>;
  /** What the farmer asked for on going to bed. */
  wanted: readonly string[];
}

const stateOf = defineState<State>('professions', () => ({ levels: {}, wanted: [] }));

const NONE = {};

function isDue(world: SimWorld, { skill, level, after, options }: Choice): boolean {
  const { levels, professions = [] } = world.farmer;
  if (levels[skill] < level || (stateOf(world).levels[skill] ?? 0) >= level) return false;
  if (professions.some((name) => name in options)) return false;
  if (!after) return true;
  // As in the game, the first path is the one that needs its profession, and anyone else takes the second.
  const first = PROFESSION_CHOICES.find((choice) => choice.skill === skill && choice.after)?.after ?? '';
  return (after === first) === professions.includes(first);
}

function learn(farmer: Actor, name: string): void {
  if (farmer.professions?.includes(name)) return;
  const before = perkOf(farmer, 'health');
  farmer.professions = [...(farmer.professions ?? []), name];
  const health = perkOf(farmer, 'health') - before;
  farmer.maxHealth += health;
  farmer.health += health;
}

function published(world: SimWorld): Record<string, Profession> {
  const { professions = [], levelledUp } = world.farmer;
  if (!levelledUp && professions.length === 0) return NONE;
  const due = levelledUp ? PROFESSION_CHOICES.filter((choice) => isDue(world, choice)) : [];
  // Which pair level 10 offers is not known until level 5 has been chosen.
  const offered = due.filter((choice) => due.find(({ skill }) => skill === choice.skill) === choice);
  return Object.fromEntries([
    ...professions.map((name) => [name, { chosen: true }]),
    ...offered.flatMap(({ options }) => Object.keys(options).map((name) => [name, { chosen: false }])),
  ]);
}

function* sleepOn(world: SimWorld, actor: Actor, wanted: readonly string[]): Script {
  stateOf(world).wanted = wanted;
  const outcome = yield* sleep(world, actor);
  stateOf(world).wanted = [];
  return outcome;
}

/** Why no farmer can have the profession together with the others, if none can. */
function clash(name: string, all: readonly string[]): string | undefined {
  const { after, options = {} } = PROFESSION_CHOICES.find((choice) => name in choice.options) ?? {};
  const rival = all.slice(0, all.indexOf(name)).find((other) => other in options);
  if (rival) return `A farmer chooses either ${rival} or ${name}, and cannot have both.`;
  return after && !all.includes(after) ? `${name} follows ${after}, so list that too.` : undefined;
}

/** The choices of levels 5 and 10, which the night makes. core/perks.yaml has what each profession does. */
export const mechanic: Mechanic = {
  facts,
  start(world, { professions }) {
    stateOf(world).levels = { ...world.farmer.levels };
    // A save's health already includes what they add.
    if (professions?.length) world.farmer.professions = professions;
  },
  publishes: { professions: published },
  actions: { sleep: (world, actor, { professions }) => professions && sleepOn(world, actor, professions) },
  startDay(world) {
    const state = stateOf(world);
    for (const choice of PROFESSION_CHOICES) {
      if (!isDue(world, choice)) continue;
      const [first = '', second = ''] = Object.keys(choice.options);
      learn(world.farmer, state.wanted.includes(second) && !state.wanted.includes(first) ? second : first);
    }
    Object.assign(state, { levels: { ...world.farmer.levels }, wanted: [] });
  },
  edits: {
    profession({ farmer }, { profession }) {
      if (!PROFESSIONS.includes(profession)) refuse(`There is no profession named ${profession}.`);
      learn(farmer, profession);
    },
  },
  edited(world, edit) {
    if (edit.type === 'level') stateOf(world).levels[edit.skill] = edit.level;
  },
  setup: defineSetup({
    keys: { professions: z.array(Name).optional() },
    onLand({ professions = [] }, out) {
      const all = professions.flatMap((name) => matchName(name, PROFESSIONS) ?? []);
      for (const [index, name] of professions.entries()) {
        const profession = matchName(name, PROFESSIONS);
        const problem = profession ? clash(profession, all) : unknownName('profession', name, PROFESSIONS);
        if (problem) out.problem(['professions', index], problem);
        else if (profession) out.add(['professions', index], { type: 'profession', profession });
      }
    },
  }),
  save: {
    keep: { player: keep('', { professions: keep('int') }) },
    player(player, tally) {
      const ids = player.all('professions/int');
      const professions = ids.flatMap((id) => PROFESSIONS[id.asInt()] ?? []);
      tally.add('professions of mods', ids.length - professions.length);
      return { professions };
    },
  },
};
