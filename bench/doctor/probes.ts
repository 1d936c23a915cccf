// The conformance suite. To add a probe, add a row to one of these lists. A test fails while an action or a rule has none.
import { ADVENTURE_PROBES, UNPROBED_ADVENTURE } from './adventure-probes.js';
import { ECONOMY_PROBES } from './economy-probes.js';
import { FARM_PROBES, UNPROBED_FARM } from './farm-probes.js';
import type { Probe, Rule } from './probe.js';

export const PROBES: readonly Probe[] = [...FARM_PROBES, ...ECONOMY_PROBES, ...ADVENTURE_PROBES];

/** The rules that have no probe, each with the reason. */
export const UNPROBED: Partial<Record<Rule, string>> = { ...UNPROBED_ADVENTURE, ...UNPROBED_FARM };
