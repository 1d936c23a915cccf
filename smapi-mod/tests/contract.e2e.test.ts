import { describe } from 'vitest';
import { hasDotnet, startTestHost } from '../../bench/testing/test-host.js';
import { economySuite } from '../../bench/world/testing/contract/economy.js';
import { MECHANIC_CONTRACTS } from '../../bench/world/testing/contract/mechanics.js';
import { type Connection, contractSuite, playSuite } from '../../bench/world/testing/contract/suite.js';

async function open(): Promise<Connection> {
  const host = await startTestHost();
  return { bridge: (await host.connect()).bridge, close: host.stop };
}

describe.skipIf(!hasDotnet)("the mod's core, over a real pipe", () => {
  contractSuite('test host', open);
  economySuite('test host', open);
  playSuite('test host', open, MECHANIC_CONTRACTS);
});
