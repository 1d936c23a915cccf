import { describe, expect, it } from 'vitest';
import { Problems } from '../../base/problems.js';
import { groundAt, maps } from '../../world/sim/core/maps.js';
import { HAS_MASKS, isOpen, maskOf, NEEDS_MASKS } from '../../world/sim/testing/masks.js';
import { needsOf } from './placement.js';
import { loadSuite } from './suite.js';
import { resolveTrial, type Trial } from './trial.js';

const TRIALS = 200;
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

const used = new Map<string, { type: string; location: string; x: number; y: number }>();
for (const scenario of suite) {
  for (let trial = 1; trial <= TRIALS; trial++) {
    for (const tile of tilesUsed(resolveTrial(scenario, 0, trial)))
      used.set(`${scenario.id}: ${tile.type} at ${tile.location} ${tile.x},${tile.y}`, tile);
  }
}

function misplaced(groundOf: (location: string) => ((tile: { x: number; y: number }) => string) | undefined) {
  const grounds = new Map(
    [...new Set([...used.values()].map(({ location }) => location))].map((name) => [name, groundOf(name)]),
  );
  return [...used]
    .filter(([, tile]) => {
      const ground = grounds.get(tile.location)?.(tile) ?? '.';
      return tile.type === 'soil' ? ground !== '.' : !isOpen(ground);
    })
    .map(([what]) => what);
}

describe(`the bundled scenarios, over ${TRIALS} trials`, () => {
  it('use only tiles that our maps allow', () => {
    expect([...used.keys()].filter((what) => what.startsWith('reach-bus-stop: goal')).length).toBeGreaterThan(
      20,
    );
    expect(
      misplaced((name) => {
        const map = maps().get(name);
        return map && ((tile) => groundAt(map, tile));
      }),
    ).toEqual([]);
  });

  it.skipIf(!HAS_MASKS)(`use only tiles that the game's maps allow (${NEEDS_MASKS})`, () => {
    expect(misplaced((name) => maskOf(name === 'Farm' ? 'Farm-Standard' : name))).toEqual([]);
  });
});
