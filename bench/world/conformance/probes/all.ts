// The conformance suite. A test fails while an action has no probe, and scripts/probe-faults.mjs while a rule has none.
import type { Probe } from '../probe.js';
import { ACTIONS } from './actions.js';
import { CLEARING } from './clearing.js';
import { COMBAT } from './combat.js';
import { COMPANY } from './companions.js';
import { CROPS } from './crops.js';
import { FARMER } from './farmer.js';
import { FIELDS } from './fields.js';
import { FISHING } from './fishing.js';
import { GOODS } from './goods.js';
import { MAP_PROBES } from './maps.js';
import { MINES } from './mines.js';
import { MONSTER_WAYS } from './monster-ways.js';
import { SHOP } from './shop.js';
import { VILLAGERS } from './villagers.js';
import { WEATHER } from './weather.js';

/** The long ones come last, so that a run that is cut short has the most to show. */
export const PROBES: readonly Probe[] = [
  ACTIONS,
  FARMER,
  CLEARING,
  CROPS,
  WEATHER,
  FIELDS,
  GOODS,
  SHOP,
  VILLAGERS,
  MAP_PROBES,
  COMPANY,
  MINES,
  COMBAT,
  MONSTER_WAYS,
  FISHING,
]
  .flat()
  .sort((a, b) => Number(a.long ?? false) - Number(b.long ?? false));
