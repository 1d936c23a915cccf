import { describe } from 'vitest';
import { hasDotnet, startTestHost } from '../../bench/testing/test-host.js';
import { adventureSuite } from '../../bench/world/testing/contract/adventure.js';
import { economySuite } from '../../bench/world/testing/contract/economy.js';
import { type Connection, contractSuite } from '../../bench/world/testing/contract/suite.js';

async function open(): Promise<Connection> {
  const host = await startTestHost();
  return { bridge: (await host.connect()).bridge, close: host.stop };
}

describe.skipIf(!hasDotnet)("the mod's core, over a real pipe", () => {
  contractSuite('test host', open);
  economySuite('test host', open);
  adventureSuite('test host', open);
});
