import { adventureSuite } from '../contract/adventure.js';
import { economySuite } from '../contract/economy.js';
import { contractSuite } from '../contract/suite.js';
import { simulator } from './support.js';

contractSuite('sim', async () => ({ bridge: simulator(), close: async () => {} }));
economySuite('sim', async () => ({ bridge: simulator(), close: async () => {} }));
adventureSuite('sim', async () => ({ bridge: simulator(), close: async () => {} }));
