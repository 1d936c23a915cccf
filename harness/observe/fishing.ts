import type { Player } from '../contract/protocol/state.js';

/** What is on the farmer's rods, as sentences that each begin with a space. Empty for bare rods. */
export function describeRod({ bag }: Player): string {
  let text = '';
  for (const rod of bag) {
    if (!rod?.bait && !rod?.tackle) continue;
    const parts = [rod.bait, rod.tackle].flatMap((part) => (part ? `${part.name} (${part.left} left)` : []));
    text += ` On the ${rod.name}: ${parts.join(', ')}.`;
  }
  return text;
}
