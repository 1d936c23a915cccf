import type { Mechanic } from '../core/mechanic.js';
import { mechanic as animals } from './animals/index.js';
import { mechanic as bundles } from './bundles/index.js';
import { mechanic as carpentry } from './carpentry/index.js';
import { mechanic as clearing } from './clearing/index.js';
import { mechanic as companions } from './companions/index.js';
import { mechanic as cooking } from './cooking/index.js';
import { mechanic as crafting } from './crafting/index.js';
import { mechanic as digging } from './digging/index.js';
import { mechanic as farming } from './farming/index.js';
import { mechanic as fields } from './fields/index.js';
import { mechanic as fishing } from './fishing/index.js';
import { mechanic as forage } from './forage/index.js';
import { mechanic as greenhouse } from './greenhouse/index.js';
import { mechanic as machines } from './machines/index.js';
import { mechanic as mail } from './mail/index.js';
import { mechanic as minecarts } from './minecarts/index.js';
import { mechanic as mines } from './mines/index.js';
import { mechanic as museum } from './museum/index.js';
import { mechanic as orchard } from './orchard/index.js';
import { mechanic as placing } from './placing/index.js';
import { mechanic as professions } from './professions/index.js';
import { mechanic as quests } from './quests/index.js';
import { mechanic as regrowth } from './regrowth/index.js';
import { mechanic as shipping } from './shipping/index.js';
import { mechanic as shops } from './shops/index.js';
import { mechanic as tea } from './tea/index.js';
import { mechanic as television } from './television/index.js';
import { mechanic as totems } from './totems/index.js';
import { mechanic as valley } from './valley/index.js';
import { mechanic as villagers } from './villagers/index.js';

/**
 * Every mechanic, each named for its folder. One may import the core and those before it, which
 * .dependency-cruiser.js reads from this list. The night's steps run in this order too.
 */
export const MECHANICS: readonly Mechanic[] = [
  farming,
  clearing,
  placing,
  fields,
  orchard,
  regrowth,
  tea,
  digging,
  professions,
  shipping,
  mail,
  crafting,
  cooking,
  machines,
  villagers,
  shops,
  forage,
  animals,
  carpentry,
  television,
  totems,
  mines,
  fishing,
  quests,
  bundles,
  greenhouse,
  minecarts,
  museum,
  companions,
  valley,
];
