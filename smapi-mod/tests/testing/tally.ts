import type { Bridge } from '../../../harness/contract/protocol/messages.js';

/** The bridge, noting each type of action that ends done, each type of edit that is taken, and each kind of counter that rises. */
export function tallied(bridge: Bridge, seen: Set<string>): Bridge {
  const begun = new Map<number, string>();
  return {
    ...bridge,
    begin(command) {
      begun.set(command.id, command.action.type);
      return bridge.begin(command);
    },
    async advance(args) {
      const result = await bridge.advance(args);
      for (const { id, status } of result.ended) if (status === 'done') seen.add(`action ${begun.get(id)}`);
      return result;
    },
    async edit(args) {
      const result = await bridge.edit(args);
      for (const { type } of args.edits) seen.add(`edit ${type}`);
      return result;
    },
    async reset(args) {
      const result = await bridge.reset(args);
      for (const { type } of args.edits) seen.add(`edit ${type}`);
      return result;
    },
    async read(args) {
      const delta = await bridge.read(args);
      for (const name of Object.keys(delta.counters ?? {})) seen.add(`counter ${name.split('.')[0]}`);
      return delta;
    },
  };
}
