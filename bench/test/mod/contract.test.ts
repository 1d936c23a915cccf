import { describe } from 'vitest';
import { contractSuite } from '../contract/suite.js';
import { hasDotnet, startTestHost } from '../support/test-host.js';

describe.skipIf(!hasDotnet)("the mod's core, over a real pipe", () => {
  contractSuite('test host', async () => {
    const host = await startTestHost();
    return { bridge: (await host.connect()).bridge, close: host.stop };
  });
});
