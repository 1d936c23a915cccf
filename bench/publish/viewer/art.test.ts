import { expect, test } from 'vitest';
import { PETS } from '../../../harness/contract/protocol/animals.js';
import { BROKEN_BRIDGE, LANDMARKS } from '../../../harness/contract/protocol/grounds.js';
import { THING_KINDS, type Thing } from '../../../harness/contract/protocol/state.js';
import { ART } from '../../../harness/observe/picture/art.js';
import { creatureLook, looksOf } from '../../../harness/observe/picture/looks.js';
import { animalRules } from '../../world/sim/mechanics/animals/tables.js';
import { monsterRules, nodeRules } from '../../world/sim/mechanics/mines/tables.js';
import { placingRules } from '../../world/sim/mechanics/placing/tables.js';

const FALLBACKS = ['other', 'machine', 'animal', 'monster'];

const looks = (thing: Thing): string[] => looksOf({ blocked: true, thing });
const isOwn = (look: string): boolean => look in ART && !FALLBACKS.includes(look);

test("everything in the simulator's tables has art of its own", () => {
  const placed = Object.entries(placingRules().placeables).flatMap(([name, { slots }]) =>
    slots ? [] : [name],
  );
  const things: Thing[] = [
    ...THING_KINDS.filter((kind) => kind !== 'other').map((kind) => ({ kind, name: kind })),
    ...[...placed, ...LANDMARKS, BROKEN_BRIDGE.name, 'Feed Hopper', 'Hay', 'Incubator', 'Cherry Bomb'].map(
      (name): Thing => ({ kind: 'other', name }),
    ),
    ...nodeRules().map(({ name }): Thing => ({ kind: 'stone', name })),
  ];
  const animals = [...Object.keys(animalRules().species), ...PETS];
  expect([
    ...things.filter((thing) => !looks(thing).every(isOwn)).map(({ name }) => name),
    ...animals.filter((type) => !isOwn(creatureLook('animal', type))),
    ...monsterRules().flatMap(({ name }) => (isOwn(creatureLook('monster', name)) ? [] : [name])),
  ]).toEqual([]);
});

test('no two looks are drawn alike, and the ores differ', () => {
  const drawn = Object.values(ART).map((layers) => JSON.stringify(layers));
  expect(new Set(drawn).size).toBe(drawn.length);
  const veins = ['Copper Node', 'Iron Node', 'Gold Node', 'Mystic Stone', 'Ruby Node'].map(
    (name) => looks({ kind: 'stone', name })[1],
  );
  expect(veins).toEqual(['ore', 'iron', 'gold', 'iridium', 'gem']);
});

test('a machine shows its status over its own art, and an unknown name falls back', () => {
  const machine = { status: 'ready' } as const;
  expect(looks({ kind: 'other', name: 'Crab Pot', machine })).toEqual(['crab pot', 'ready']);
  expect(looks({ kind: 'other', name: 'Juicer', machine })).toEqual(['machine', 'ready']);
  expect(looks({ kind: 'other', name: 'constructor' })).toEqual(['other']);
  expect(creatureLook('monster', 'Wyvern')).toBe('monster');
});
