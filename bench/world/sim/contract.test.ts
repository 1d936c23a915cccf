import { economySuite } from '../testing/contract/economy.js';
import { MECHANIC_CONTRACTS } from '../testing/contract/mechanics.js';
import { contractSuite, playSuite } from '../testing/contract/suite.js';
import { simulator } from './testing/support.js';

contractSuite('sim', async () => ({ bridge: simulator(), close: async () => {} }));
economySuite('sim', async () => ({ bridge: simulator(), close: async () => {} }));
playSuite('sim', async () => ({ bridge: simulator(), close: async () => {} }), MECHANIC_CONTRACTS);
