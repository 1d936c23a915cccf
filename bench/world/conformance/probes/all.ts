// The conformance suite: the probes of the core, and those of each mechanic. A test fails while an action has no probe.
import { readdirSync } from 'node:fs';
import type { Probe } from '../probe.js';
import { ACTIONS } from './actions.js';
import { EVENT_PROBES } from './events.js';
import { FARMER } from './farmer.js';
import { GOODS } from './goods.js';
import { MAP_PROBES } from './maps.js';
import { WEATHER } from './weather.js';

const MECHANICS = new URL('../../sim/mechanics/', import.meta.url);

/** A mechanic's probes are the `PROBES` of each file in its folder whose name ends in `probes`. */
const theirs: { readonly PROBES: readonly Probe[] }[] = await Promise.all(
  readdirSync(MECHANICS, { recursive: true, encoding: 'utf8' })
    .filter((file) => /probes\.[jt]s$/.test(file))
    .sort()
    .map((file) => import(new URL(file, MECHANICS).href)),
);

/** The long ones come last, so that a run that is cut short has the most to show. */
export const PROBES: readonly Probe[] = [
  ACTIONS,
  FARMER,
  GOODS,
  WEATHER,
  EVENT_PROBES,
  MAP_PROBES,
  ...theirs.map((file) => file.PROBES),
]
  .flat()
  .sort((a, b) => Number(a.long ?? false) - Number(b.long ?? false));
