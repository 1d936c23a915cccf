import { readFileSync } from 'node:fs';
import { PROTOCOL_VERSION } from '../../../../harness/contract/protocol/messages.js';
import { Mirror } from '../../../../harness/contract/protocol/mirror.js';
import { Delta } from '../../../../harness/contract/protocol/state.js';
import { tempFile } from '../../../base/input/testing/files.js';
import { packagePath } from '../../../base/paths.js';
import { createSimulator } from '../../sim/simulator.js';
import { readSave } from '../save.js';
import { toSaveStart } from '../start.js';

export function fixture(name: string): string {
  return packagePath('fixtures', 'saves', `${name}.xml`);
}

export const XML: string = readFileSync(fixture('desktop-1.6'), 'utf8');

/** The 1.6 fixture with some of its text replaced. */
export function edited(...changes: [from: string | RegExp, to: string][]): string {
  return tempFile(
    changes.reduce((xml, [from, to]) => xml.replace(from, to), XML),
    'Farm_1',
  );
}

/** The state that the simulator starts in. */
export async function inSimulator(save: string): Promise<Mirror> {
  const bridge = createSimulator(async (path) => toSaveStart(await readSave(path)));
  await bridge.hello({ version: PROTOCOL_VERSION });
  await bridge.reset({ save, seed: 1, edits: [] });
  return new Mirror(Delta.parse(await bridge.read({ full: true })));
}
