import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../bench/base/paths.js';
import { hasDotnet, startTestHost } from '../../bench/testing/test-host.js';
import { economySuite } from '../../bench/world/testing/contract/economy.js';
import { MECHANIC_CONTRACTS } from '../../bench/world/testing/contract/mechanics.js';
import { type Connection, contractSuite, playSuite } from '../../bench/world/testing/contract/suite.js';
import { Action } from '../../harness/contract/protocol/actions.js';
import { Edit } from '../../harness/contract/protocol/edits.js';
import { tallied } from './testing/tally.js';

const seen = new Set<string>();

async function open(): Promise<Connection> {
  const host = await startTestHost();
  return { bridge: tallied((await host.connect()).bridge, seen), close: host.stop };
}

/** The first column of the table of counters in docs/mod.md. */
function documentedCounters(): string[] {
  const page = readFileSync(packagePath('docs', 'mod.md'), 'utf8');
  const table = page.split('## Counters\n')[1]?.split('\n#')[0] ?? '';
  return [...table.matchAll(/^\| (`.*?`) \|/gm)].flatMap(([, names = '']) => names.match(/\w+/g) ?? []);
}

describe.skipIf(!hasDotnet)("the mod's core, over a real pipe", () => {
  contractSuite('test host', open);
  economySuite('test host', open);
  playSuite('test host', open, MECHANIC_CONTRACTS);

  it('has, in the tests above, carried out every action and edit, and raised every counter', () => {
    const all = [
      ...Action.options.map(({ shape }) => `action ${shape.type.value}`),
      ...Edit.options.map(({ shape }) => `edit ${shape.type.value}`),
      ...documentedCounters().map((name) => `counter ${name}`),
    ];
    // The game has no unknown valley.
    expect([...seen].sort()).toEqual(all.filter((one) => one !== 'edit valley').sort());
  });
});
