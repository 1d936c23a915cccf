import { FarmType } from '../../../../harness/contract/protocol/edits.js';
import { tileKey } from '../../../../harness/contract/protocol/geometry.js';
import type { GameMap } from '../../../../harness/contract/protocol/state.js';
import { atlas, farmChart } from '../../sim/core/charts.js';
import { measure, survey } from '../measures.js';
import type { ProbePlayer } from '../player.js';
import type { Probe } from '../probe.js';
import { edit, read, TO_MINES } from '../steps.js';
import { groundOf, mapOf } from '../view.js';

const MAPS = atlas().maps.map((name) => ({
  name,
  isSketch: !['FarmHouse', 'Farm', 'BusStop'].includes(name),
}));

const NEAR_FARM = ['Farm', 'FarmHouse', 'BusStop', 'Forest', 'Backwoods'].map((name) => ({ name }));

/** By tile. Those to a map that the simulator lacks are left out. */
function exitsOf({ exits }: GameMap): Record<string, string> {
  return Object.fromEntries(
    exits
      .filter(({ to }) => atlas().maps.includes(to))
      .map((exit) => [
        tileKey(exit),
        `${exit.kind} to ${exit.to} ${exit.toX},${exit.toY}${exit.hours ? `, ${exit.hours.join(' to ')}` : ''}${exit.friend ? `, ${exit.friend.points} with ${exit.friend.name}` : ''}`,
      ]),
  );
}

async function waysOf({ state }: ProbePlayer, { name }: { name: string }): Promise<object> {
  const map = mapOf(state, name);
  const spots = Object.fromEntries(map.spots.map((spot) => [tileKey(spot), spot.kind]));
  return { outdoors: map.outdoors, exits: exitsOf(map), spots };
}

/** By tile, the things that have one of these names. */
function thingsNamed({ state }: ProbePlayer, map: string, names: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    [...state.tiles(map)].flatMap(([key, { thing }]) =>
      thing && names.includes(thing.name) ? [[key, thing.name]] : [],
    ),
  );
}

export const MAP_PROBES: readonly Probe[] = [
  {
    name: 'warps',
    rules: ['maps.outdoors', 'maps.exits', 'maps.spots', 'farmhouse', 'buildings'],
    setup: [],
    steps: survey('look at each map', MAPS, waysOf),
  },
  {
    name: 'clumps',
    rules: ['clumps'],
    setup: [],
    steps: [
      edit({ type: 'farm', farm: 'standard' }),
      measure('look over the farm', async (player) =>
        thingsNamed(player, 'Farm', Object.keys(farmChart('standard').clumps)),
      ),
      ...read('measured'),
    ],
  },
  {
    name: 'mine-ways',
    rules: ['mine'],
    steps: [
      ...TO_MINES,
      measure('look for the ways down and up', async (player) => ({
        down: Object.keys(thingsNamed(player, 'Mine', ['Ladder'])),
        up: Object.values(exitsOf(mapOf(player.state))),
      })),
      ...read('measured'),
    ],
  },
  {
    name: 'farm-ground',
    rules: ['maps.rows', 'buildings', 'farmhouse'],
    expected: 'Bushes and trees are drawn as walls, and the paths as firm ground.',
    setup: [],
    steps: survey(
      'read each row',
      MAPS.filter(({ isSketch }) => !isSketch),
      async (player, { name }) => ({
        ...mapOf(player.state, name).rows,
      }),
    ),
  },
  ...FarmType.options.slice(1).map(
    (farm): Probe => ({
      name: `${farm.replace('_', '-')}-farm`,
      rules: ['maps.exits', 'arrivals', 'buildings'],
      expected: 'The exits of this farm were not read from the game.',
      setup: [{ type: 'farm', farm }],
      steps: survey('look at the farm and its neighbours', NEAR_FARM, waysOf),
    }),
  ),
  {
    name: 'valley-ground',
    rules: ['maps.size', 'maps.plan'],
    expected: 'These maps were drawn from version 1.4, with bushes and trees as walls.',
    setup: [],
    steps: survey(
      'count the tiles',
      MAPS.filter(({ isSketch }) => isSketch),
      async (player, { name }) => groundOf(mapOf(player.state, name)),
    ),
  },
];
