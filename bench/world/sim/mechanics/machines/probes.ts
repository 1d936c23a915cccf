import { TICKS_PER_TEN_MINUTES } from '../../../../../harness/contract/protocol/actions.js';
import { emptyBag, survey } from '../../../conformance/measures.js';
import type { Probe } from '../../../conformance/probe.js';
import {
  act,
  clock,
  edit,
  give,
  idOf,
  interact,
  NIGHT,
  object,
  read,
  TO_YARD,
} from '../../../conformance/steps.js';
import { TARGET } from '../../../conformance/yard.js';
import {
  BEE_HOUSE,
  CRYSTALARIUM,
  flavorOf,
  LIGHTNING_ROD,
  machineRules,
  processesOf,
  TAPPER,
} from './tables.js';

const LOAD = act({ type: 'put', slot: 0, count: 1, x: TARGET.x, y: TARGET.y });

/** Every row of the table whose result is certain. One that has flavors is tried with the first of them. */
const rows = machineRules().processes.flatMap(({ machine, input, output, instead }) => {
  if (instead.length > 0) return [];
  const row = processesOf(machine).find((process) =>
    input ? process.input === input : process.output === flavorOf(output, process.input),
  );
  return row ? { ...row, name: `${row.input} in a ${machine}` } : [];
});

export const PROBES: readonly Probe[] = [
  {
    name: 'machines',
    rules: ['processes', 'minutesPerDay'],
    steps: [
      // When a batch is due shows its minutes, so none has to be waited for.
      ...survey('load each machine with each input', rows, async (player, { machine, input, fuel }) => {
        await emptyBag(player);
        const fuels = Object.keys(fuel).map((name) => give(name, 30));
        await player.do(clock(600), object(machine), give(input, 30), ...fuels, LOAD);
        const { farmer } = player.state;
        return {
          machine: player.state.tile(farmer.location, TARGET)?.thing?.machine,
          left: farmer.bag.map((item) => item?.count ?? 0),
        };
      }),
      // Twenty minutes are left in the morning, and then the bar can be taken.
      clock(2400),
      edit({ type: 'machine', ...TARGET, item: idOf('Gold Bar'), count: 1, minutes: 540 }),
      ...NIGHT,
      TO_YARD,
      interact(),
      ...read('tile'),
      act({ type: 'wait', ticks: 3 * TICKS_PER_TEN_MINUTES }),
      ...read('tile'),
      interact(),
      ...read('tile', 'slots', 'counters'),
    ],
  },
  {
    name: 'hives-and-tappers',
    rules: ['beeHouse', 'tapper'],
    steps: [
      object(BEE_HOUSE),
      ...read('tile'),
      edit({ type: 'thing', ...TARGET, kind: 'tree' }),
      give(TAPPER),
      { use: TAPPER },
      ...read('tile'),
      edit({ type: 'machine', ...TARGET, item: idOf('Oak Resin'), count: 1, minutes: 0 }),
      interact(),
      ...read('tile'),
      { use: 'Axe' },
      ...read('tile', 'slots', 'counters'),
    ],
  },
  {
    name: 'crystals-worms-and-rods',
    rules: ['crystalarium', 'wormBins', 'lightningRod'],
    steps: [
      object(CRYSTALARIUM),
      edit({ type: 'machine', ...TARGET, item: idOf('Quartz'), count: 1, minutes: 0 }),
      interact(),
      ...read('tile', 'counters'),
      object('Worm Bin'),
      edit({ type: 'machine', ...TARGET, item: idOf('Bait'), count: 4, minutes: 0 }),
      interact(),
      ...read('tile.thing.machine.due'),
      object(LIGHTNING_ROD),
      edit({ type: 'weather', weather: 'storm' }),
      ...NIGHT,
      TO_YARD,
      ...read('tile'),
    ],
  },
];
