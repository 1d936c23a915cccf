import { tempFile } from '../../../../bench/base/input/testing/files.js';
import { playInMemory } from '../../../../bench/run/episode/in-memory.js';
import { loadScenario } from '../../../../bench/tasks/scenario/load.js';
import { resolveTrial } from '../../../../bench/tasks/scenario/trial.js';
import { classesIn } from '../../../../bench/testing/scripted.js';
import { simulator } from '../../../../bench/world/sim/testing/support.js';
import { YARD } from '../../../../bench/world/testing/contract/driver.js';
import type { Edit } from '../../../contract/protocol/edits.js';
import type { Bridge } from '../../../contract/protocol/messages.js';
import { Mirror } from '../../../contract/protocol/mirror.js';
import { toolCallAnswer } from '../../../model/completion.js';

export const ONE = { companion: 'Companion1' };

/** The farmer at (64,19), with the ground cleared as far as the pond and the road. */
export async function world(edits: Edit[] = [], bridge: Bridge = simulator()): Promise<Bridge> {
  const wide: Edit = { type: 'clear', location: 'Farm', x: 56, y: 15, width: 24, height: 15 };
  await bridge.reset({ save: null, seed: 1, edits: [wide, ...YARD, ...edits] });
  return bridge;
}

/** A read that no tool had a hand in. */
export async function truth(bridge: Bridge): Promise<Mirror> {
  return new Mirror(await bridge.read({ full: true }));
}

export function scenarioFile(keys: object): string {
  return tempFile(JSON.stringify({ objective: 'Try.', save: 'new', success: 'money > 9999', ...keys }));
}

/** Plays these calls through the real actor and referee, then gives up. */
export async function play(keys: object, calls: [tool: string, args?: object][]) {
  const trial = resolveTrial(await loadScenario(scenarioFile(keys), 'sim'), 1, 1);
  const views: string[] = [];
  const { episode, events } = await playInMemory(trial, async ({ user }) => {
    const [tool, args = {}] = calls[views.push(user) - 1] ?? ['stop', { status: 'give_up' }];
    return toolCallAnswer(tool, args);
  });
  const results = events.flatMap((event) => (event.type === 'call' ? [event.result] : []));
  return { episode, events, views, results, classes: classesIn(events) };
}
