import { companionContract } from '../testing/contract/companions.js';
import { cookingContract } from '../testing/contract/cooking.js';
import { economySuite } from '../testing/contract/economy.js';
import { fishingContract } from '../testing/contract/fishing.js';
import { freePlayContract } from '../testing/contract/free-play.js';
import { machineContract } from '../testing/contract/machines.js';
import { mineContract } from '../testing/contract/mines.js';
import { contractSuite, playSuite } from '../testing/contract/suite.js';
import { simulator } from './testing/support.js';

contractSuite('sim', async () => ({ bridge: simulator(), close: async () => {} }));
economySuite('sim', async () => ({ bridge: simulator(), close: async () => {} }));
playSuite('sim', async () => ({ bridge: simulator(), close: async () => {} }), [
  companionContract,
  mineContract,
  fishingContract,
  machineContract,
  cookingContract,
  freePlayContract,
]);
