import { adventureSuite } from '../testing/contract/adventure.js';
import { economySuite } from '../testing/contract/economy.js';
import { contractSuite } from '../testing/contract/suite.js';
import { simulator } from './testing/support.js';

contractSuite('sim', async () => ({ bridge: simulator(), close: async () => {} }));
economySuite('sim', async () => ({ bridge: simulator(), close: async () => {} }));
adventureSuite('sim', async () => ({ bridge: simulator(), close: async () => {} }));
