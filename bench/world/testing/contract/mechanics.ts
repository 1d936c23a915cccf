import { animalContract } from './animals.js';
import { buildingContract } from './buildings.js';
import { communityContract } from './community.js';
import { companionContract } from './companions.js';
import { cookingContract } from './cooking.js';
import { fishingContract } from './fishing.js';
import { freePlayContract } from './free-play.js';
import { groundsContract } from './grounds.js';
import { machineContract } from './machines.js';
import { minecartContract } from './minecarts.js';
import { mineContract } from './mines.js';
import { serviceContract } from './services.js';
import { televisionContract } from './television.js';
import { totemContract } from './totems.js';

/** What every backend must do beyond `contractSuite` and `economySuite`. They share one connection. */
export const MECHANIC_CONTRACTS = [
  companionContract,
  mineContract,
  fishingContract,
  machineContract,
  cookingContract,
  freePlayContract,
  animalContract,
  buildingContract,
  communityContract,
  groundsContract,
  serviceContract,
  televisionContract,
  totemContract,
  minecartContract,
];
