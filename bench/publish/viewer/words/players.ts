// What changed of the farmer and the companions, and the deeds that were counted for them.
import { FARMER, type Player, SKILLS } from '../../../../harness/contract/protocol/state.js';
import { formatPoint } from '../../../../harness/contract/text/tiles.js';
import { capitalise, formatTime, spaced } from './labels.js';
import { type Part, type Readers, records, shifts, stackShifts, yesOrNo } from './shifts.js';

const PLAYER: Readers<Player> = {
  Money: ({ money }) => `${money}g`,
  ...Object.fromEntries(
    SKILLS.map((skill) => [`${capitalise(skill)} level`, ({ levels }: Player) => levels[skill]]),
  ),
  'Slots in the bag': ({ bag }) => bag.length,
  Boots: ({ boots }) => boots?.name,
  Position: (player) => `${player.location} ${formatPoint(player)}`,
  Stamina: ({ stamina }) => Math.round(stamina * 10) / 10,
  Health: ({ health }) => health,
  'Water in the can': ({ can }) => can?.water,
  'Letters waiting': ({ mail }) => mail,
  Menu: ({ menu }) => (menu ? `${menu.kind} "${menu.text}"` : undefined),
  'Passed out': ({ passedOut }) => yesOrNo(passedOut),
};

export const players = records('players', {
  added: (id) => `${id} arrived`,
  changed: (id, was, now) => [
    ...stackShifts(id === FARMER ? 'Bag' : `${id} · Bag`, was.bag, now.bag),
    ...shifts(was, now, PLAYER, id === FARMER ? '' : id),
  ],
  removed: (id) => `${id} left`,
});

export const recipes = records('recipes', { added: (name) => `Recipe learnt: ${name}` });

export const professions = records('professions', {
  added: (name, { chosen }) => `${chosen ? 'Profession chosen' : 'Profession on offer tonight'}: ${name}`,
  changed: (name, was, now) => now.chosen && !was.chosen && `Profession chosen: ${name}`,
});

export const buffs: Part = (before, { buffs = {} }) =>
  Object.entries(buffs).flatMap(([slot, now]) => {
    if (!now) return before.buffs.has(slot) ? [`The ${slot} buff wore off`] : [];
    const effects = Object.entries(now.effects).map(
      ([stat, by]) => `${spaced(stat)} ${by > 0 ? '+' : ''}${by}`,
    );
    return [`The ${slot} buff: ${effects.join(', ')}, until ${formatTime(now.until)}`];
  });

/** The counters whose names do not read well by themselves. */
const DEEDS: Record<string, string> = {
  deepest: 'Deepest floor reached',
  deepestByLift: 'Deepest floor ridden to',
  talked: 'Talked to',
  gifted: 'Gifts given',
  produce: 'Produce taken',
  vaultGold: 'Gold paid to the vault',
  questGold: 'Gold from quests',
  rewarded: 'Rewards received',
  activated: 'Totems used',
  rode: 'Minecart rides to',
};

/** Other lines say the same. */
const TOLD = new Set(['ordered', 'moved', 'demolished', 'bundlesDone', 'requestsAccepted', 'questsClaimed']);

/** A line for each kind of deed: `Sown: +2 Parsnip (7 in all)`. */
export const counters: Part = (before, { counters = {} }) => {
  const lines = new Map<string, string[]>();
  for (const [name, now] of Object.entries(counters)) {
    const was = before.counters.get(name) ?? 0;
    const [deed = '', ...what] = name.split('.');
    if (now === was || TOLD.has(deed)) continue;
    const label = DEEDS[deed] ?? capitalise(spaced(deed));
    const gain = `+${now - was} ${what.join(' · ')}${was > 0 ? ` (${now} in all)` : ''}`;
    lines.set(label, [...(lines.get(label) ?? []), what.length > 0 ? gain : `${was} → ${now}`]);
  }
  return [...lines].map(([label, gains]) => `${label}: ${gains.join(', ')}`);
};
