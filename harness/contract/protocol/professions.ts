import type { GameState } from './mirror.js';
import type { Skill } from './state.js';

export interface Choice {
  readonly skill: Skill;
  readonly level: number;
  /** At level 10, the profession of level 5 that leads to it. */
  readonly after?: string;
  /** By name, what each does. A night that is told of neither takes the first. */
  readonly options: Readonly<Record<string, string>>;
}

type Options = Choice['options'];

function choicesOf(skill: Skill, first: Options, ...later: [Options, Options]): Choice[] {
  const paths = Object.keys(first);
  return [
    { skill, level: 5, options: first },
    ...later.map((options, path) => ({ skill, level: 10, after: paths[path], options })),
  ];
}

export const PROFESSION_CHOICES: readonly Choice[] = [
  ...choicesOf(
    'farming',
    { Rancher: 'animal products sell for 20% more', Tiller: 'crops sell for 10% more' },
    { Coopmaster: 'coop animals grow fond sooner', Shepherd: 'barn animals grow fond sooner' },
    { Artisan: 'artisan goods sell for 40% more', Agriculturist: 'crops grow 10% faster' },
  ),
  ...choicesOf(
    'fishing',
    { Fisher: 'fish sell for 25% more', Trapper: 'crab pots cost less to craft' },
    { Angler: 'fish sell for 50% more', Pirate: 'twice the treasure' },
    { Mariner: 'crab pots catch no trash', Luremaster: 'crab pots need no bait' },
  ),
  ...choicesOf(
    'foraging',
    { Forester: '25% more wood', Gatherer: '20% of forage is doubled' },
    { Lumberjack: 'trees may drop Hardwood', Tapper: 'syrups sell for 25% more' },
    { Botanist: 'forage is of iridium quality', Tracker: 'shows where forage lies' },
  ),
  ...choicesOf(
    'mining',
    { Miner: '1 more ore from each node', Geologist: 'half of all gems come in pairs' },
    { Blacksmith: 'bars sell for 50% more', Prospector: 'twice the coal' },
    { Excavator: 'twice the geodes', Gemologist: 'gems sell for 30% more' },
  ),
  ...choicesOf(
    'combat',
    { Fighter: '10% more damage, 15 more health', Scout: '50% more critical hits' },
    { Brute: '15% more damage', Defender: '25 more health' },
    { Acrobat: 'special moves recharge sooner', Desperado: 'critical hits do double' },
  ),
];

/** In the order in which the game numbers them. */
export const PROFESSIONS: readonly string[] = PROFESSION_CHOICES.flatMap(({ options }) =>
  Object.keys(options),
);

/** Those that the farmer has `chosen`, or else those that tonight offers. */
export function professionsOf({ professions }: GameState, chosen: boolean): string[] {
  return [...professions].flatMap(([name, one]) => (one.chosen === chosen ? name : []));
}
