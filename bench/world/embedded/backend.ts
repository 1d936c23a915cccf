import type { Backend } from '../backend.js';
import type { SaveStart } from '../sim/core/start.js';
import { createSimulator } from '../sim/simulator.js';

const starts = new Map<string, Promise<SaveStart>>();

/** Reads each save once, and loads the XML reader only if there is one. */
function loadSave(path: string): Promise<SaveStart> {
  const read = async (): Promise<SaveStart> => {
    const [{ readSave }, { toSaveStart }] = await Promise.all([
      import('../saves/save.js'),
      import('../saves/start.js'),
    ]);
    return toSaveStart(await readSave(path));
  };
  const start = starts.get(path) ?? read();
  starts.set(path, start);
  return start;
}

export const SIM: Backend = {
  label: 'sim',
  // The same calls would break it the same way again.
  rollouts: 1,
  capacity: Number.POSITIVE_INFINITY,
  async withWorld({ save, seed, edits }, play) {
    const bridge = createSimulator(loadSave);
    await bridge.reset({ save, seed, edits });
    return play(bridge);
  },
  close: async () => {},
};
