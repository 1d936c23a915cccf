import { Mirror } from '../../../harness/contract/protocol/mirror.js';
import { matchName } from '../../../harness/contract/text/nearest.js';
import { storedPredicate } from '../../judge/score/judge.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';
import { catalogue } from '../../world/sim/core/items.js';
import { companionRules } from '../../world/sim/mechanics/companions/tables.js';
import { obtainable } from '../../world/sim/yields.js';

/** A recipe that is known is not yet its item, nor is what a bundle or the museum asks for. */
const ONLY_NAMED = new Set(['recipes', 'needs', 'wanted']);

/** Every item that the data names or gives the id of, so that no mechanic's way of holding one is missed. */
function itemsIn(data: unknown): string[] {
  const text = JSON.stringify(data, (key, value) => (ONLY_NAMED.has(key) ? undefined : value));
  return [...catalogue().itemByName.values()]
    .filter(({ id, name }) => text.includes(`"${id}"`) || text.includes(`"${name}"`))
    .map(({ name }) => name);
}

/**
 * The items without which a part of `success` stays false, and that neither the start holds nor any mechanic
 * yields. A part that reads anything else as well may have another way to come true, and is left alone.
 */
export async function unobtainableItems({ scenario, seed, edits, success }: Trial): Promise<string[]> {
  if (success === undefined) return [];
  const read = await SIM.withWorld({ save: scenario.save, seed, edits }, (bridge) =>
    bridge.read({ full: true }),
  );
  const state = new Mirror(read);
  // Companions that are brought out later come with a rod and a sword.
  const kit = scenario.spec.toolset === 'companions' ? companionRules().companion.extras : [];
  const items = obtainable(itemsIn([read, edits, kit]));
  const missing = (field: string): string | undefined => {
    const item = matchName(field.slice(field.lastIndexOf('.') + 1), catalogue().itemByName.keys());
    return item === undefined || items.has(item) ? undefined : item;
  };
  const unmet = storedPredicate(success)
    .clauses(state, state)
    .filter(({ holds }) => !holds);
  return unmet.flatMap(({ text }) => {
    const needed = storedPredicate(text)
      .readings(state, state)
      .map(({ field }) => missing(field));
    return needed.every((item) => item !== undefined) ? needed : [];
  });
}
