import { describe } from 'vitest';
import { adventureSuite } from '../contract/adventure.js';
import { economySuite } from '../contract/economy.js';
import { type Connection, contractSuite } from '../contract/suite.js';
import { hasDotnet, startTestHost } from '../support/test-host.js';

async function open(): Promise<Connection> {
  const host = await startTestHost();
  return { bridge: (await host.connect()).bridge, close: host.stop };
}

describe.skipIf(!hasDotnet)("the mod's core, over a real pipe", () => {
  contractSuite('test host', open);
  economySuite('test host', open);
  adventureSuite('test host', open);
});
