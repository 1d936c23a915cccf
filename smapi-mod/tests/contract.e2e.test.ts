import { describe } from 'vitest';
import { hasDotnet, startTestHost } from '../../bench/testing/test-host.js';
import { companionContract } from '../../bench/world/testing/contract/companions.js';
import { cookingContract } from '../../bench/world/testing/contract/cooking.js';
import { economySuite } from '../../bench/world/testing/contract/economy.js';
import { fishingContract } from '../../bench/world/testing/contract/fishing.js';
import { freePlayContract } from '../../bench/world/testing/contract/free-play.js';
import { machineContract } from '../../bench/world/testing/contract/machines.js';
import { mineContract } from '../../bench/world/testing/contract/mines.js';
import { type Connection, contractSuite, playSuite } from '../../bench/world/testing/contract/suite.js';

async function open(): Promise<Connection> {
  const host = await startTestHost();
  return { bridge: (await host.connect()).bridge, close: host.stop };
}

describe.skipIf(!hasDotnet)("the mod's core, over a real pipe", () => {
  contractSuite('test host', open);
  economySuite('test host', open);
  playSuite('test host', open, [
    companionContract,
    mineContract,
    fishingContract,
    machineContract,
    cookingContract,
    freePlayContract,
  ]);
});
