import { describe, expect, it } from 'vitest';
import type { FarmType } from '../../../harness/contract/protocol/edits.js';
import type { Point } from '../../../harness/contract/protocol/geometry.js';
import { Problems } from '../../base/problems.js';
import { idOf } from '../../world/conformance/steps.js';
import { groundAt, maps } from '../../world/sim/core/maps.js';
import { HAS_MASKS, isOpen, maskOf, maskOfFarm, NEEDS_MASKS } from '../../world/sim/testing/masks.js';
import { needsOf } from './placement.js';
import { loadSuite } from './suite.js';
import { resolveTrial, type Trial } from './trial.js';

/** The full sweep is slow, so it runs only where the masks are. */
const TRIALS = HAS_MASKS ? 200 : 20;
const suite = await loadSuite({ paths: [], tags: [], backend: 'sim' }, new Problems());

/** Where a trial sets something down, and where it asks a player to stand. */
function tilesUsed({ edits, success, scenario }: Trial) {
  const { spec, vocabulary } = scenario;
  const goals = needsOf({ success, setup: { location: spec.setup.location } }, vocabulary.maps).flatMap(
    ({ location, where }) => (typeof where === 'string' ? [] : [{ type: 'goal', location, ...where.from }]),
  );
  return [
    ...edits.flatMap((edit) => ('x' in edit && 'location' in edit && edit.type !== 'clear' ? [edit] : [])),
    ...goals,
  ];
}

type Ground = ((tile: Point) => string) | undefined;

const used = new Map<string, Point & { type: string; item?: string; location: string; farm: FarmType }>();
for (const scenario of suite) {
  for (let number = 1; number <= TRIALS; number++) {
    const trial = resolveTrial(scenario, 0, number);
    const farm = trial.edits.find((edit) => edit.type === 'farm')?.farm ?? 'standard';
    for (const tile of tilesUsed(trial))
      used.set(`${scenario.id}: ${tile.type} at ${tile.location} ${tile.x},${tile.y} (${farm})`, {
        ...tile,
        farm,
      });
  }
}

function misplaced(groundOf: (location: string, farm: FarmType) => Ground) {
  return [...used]
    .filter(([, tile]) => {
      const ground = groundOf(tile.location, tile.farm)?.(tile) ?? '.';
      // A pot floats, and the farms' masks do not tell water from wall. The setup itself refuses a wall.
      if (tile.item === idOf('Crab Pot')) return isOpen(ground);
      return tile.type === 'soil' ? ground !== '.' : !isOpen(ground);
    })
    .map(([what]) => what);
}

describe(`the bundled scenarios, over ${TRIALS} trials`, () => {
  it('use only tiles that our maps allow', () => {
    expect([...used.values()].filter(({ type }) => type === 'goal').length).toBeGreaterThan(20);
    const ours = (name: string, farm: FarmType): Ground => {
      const map = maps(farm).get(name);
      return map && ((tile) => groundAt(map, tile));
    };
    expect(misplaced(ours)).toEqual([]);
  });

  it.skipIf(!HAS_MASKS)(`use only tiles that the game's maps allow (${NEEDS_MASKS})`, () => {
    expect(misplaced((name, farm) => maskOf(name === 'Farm' ? maskOfFarm(farm) : name))).toEqual([]);
  });
});
