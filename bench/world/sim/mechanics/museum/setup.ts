import { z } from 'zod';
import { defineSetup, Name, type SetupPart } from '../../core/setup.js';
import { collectables } from './tables.js';

export const setup: SetupPart = defineSetup({
  keys: { museum: z.array(Name).max(95).optional() },
  onLand({ museum = [] }, out) {
    for (const [index, name] of museum.entries()) {
      const path = ['museum', index];
      const item = out.itemId(path, name);
      if (collectables().some(({ id }) => id === item)) out.add(path, { type: 'exhibit', item });
      else if (item)
        out.problem(path, `The museum takes only minerals and artifacts, and ${name} is neither.`);
    }
  },
});
