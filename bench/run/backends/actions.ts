import { Action } from '../../../harness/contract/protocol/actions.js';
import { DEFAULT_KITS, type KIT_NAMES } from '../../../harness/tools/farmer/toolset.js';
import type { ScenarioFile } from '../../tasks/scenario/schema.js';

type Sender = 'core' | 'companions' | (typeof KIT_NAMES)[number];

/** The kit whose tools send each action. Every scenario is assumed to need the actions of the core tools. */
const SENDERS: Record<Action['type'], readonly Sender[]> = {
  walk: ['core'],
  use: ['core'],
  interact: ['core'],
  choose: ['core'],
  close: ['core'],
  wait: ['core'],
  sleep: ['core'],
  settle: ['core'],
  buy: ['trade'],
  sell: ['trade'],
  put: ['trade', 'bag', 'machines', 'animals'],
  take: ['bag'],
  discard: ['bag', 'fishing'],
  eat: ['bag', 'companions'],
  craft: ['crafting', 'cooking'],
  construct: ['building'],
  adopt: ['livestock'],
  rehome: ['livestock'],
  give: ['social'],
  attack: ['mining', 'delving', 'companions'],
  donate: ['bundles', 'museum'],
  journal: ['quests'],
  fish: ['fishing', 'companions'],
  // A mod without it can still fish, so none is turned away.
  attach: [],
  face: ['companions'],
  summon: ['companions'],
  say: ['companions'],
};

/** The actions that a scenario's tools can send, so that a mod is not turned away for lack of any other. */
export function actionsOf({
  toolset,
  kits = [...DEFAULT_KITS],
}: Pick<ScenarioFile, 'toolset' | 'kits'>): Action['type'][] {
  const offered: readonly Sender[] = toolset === 'companions' ? ['core', 'companions'] : ['core', ...kits];
  return Action.options
    .map(({ shape }) => shape.type.value)
    .filter((type) => SENDERS[type].some((sender) => offered.includes(sender)));
}
