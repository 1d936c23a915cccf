// What makes a scenario fit to be played on anyone's save.
import { compileFormula } from '../../../harness/contract/predicate/predicate.js';
import { foldName } from '../../../harness/contract/text/nearest.js';
import { parseRects } from '../../../harness/contract/text/tiles.js';
import { MECHANICS } from '../../world/sim/mechanics/index.js';
import { PLACE_REFERENCE } from './layout.js';
import type { ScenarioFile } from './schema.js';
import type { KeyPath } from './setup.js';

export const PORTABLE = 'portable';

const TILE_KEYS = ['farm', 'tile', 'clear', ...MECHANICS.flatMap(({ setup }) => setup?.tileKeys ?? [])];
const NO_TILES = 'A portable scenario names no fixed tiles, as they differ from farm to farm.';

function namesPlace(text: string): boolean {
  return text.search(PLACE_REFERENCE) >= 0;
}

function readsTiles(text: string): boolean {
  const areas = compileFormula(text, null)?.areas ?? [];
  const position = /\btile[XY]\b/i.test(text) && !/\bstart\s*\.\s*tile[XY]\b/i.test(text);
  return namesPlace(text) || position || areas.length > 0;
}

/** Reports each fixed tile of a portable scenario, and what only a portable one may have. */
export function checkPortable(
  spec: Partial<ScenarioFile>,
  report: (path: KeyPath, message: string) => void,
): void {
  const { tags, setup = {}, objective = '' } = spec;
  if (!tags?.map(foldName).includes(PORTABLE)) {
    if (tags && setup.withoutSave)
      report(
        ['setup', 'withoutSave'],
        `Only a scenario that is tagged ${PORTABLE} is ever played with --save.`,
      );
    return;
  }
  for (const key of TILE_KEYS) {
    if (Reflect.get(setup, key)) report(['setup', key], `${NO_TILES} Move this into setup.withoutSave.`);
  }
  if (namesPlace(objective) || parseRects(objective).length > 0) report(['objective'], NO_TILES);
  for (const key of ['requires', 'success', 'score', 'fail'] as const) {
    const text = spec[key];
    if (text !== undefined && readsTiles(text)) report([key], NO_TILES);
  }
  for (const [index, text] of (spec.milestones ?? []).entries()) {
    if (readsTiles(text)) report(['milestones', index], NO_TILES);
  }
}
