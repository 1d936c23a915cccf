import { z } from 'zod';
import type { Offer } from '../../../harness/agent/mcp/server.js';
import { COMPANIONS, FARMER } from '../../../harness/contract/protocol/state.js';
import { refused } from '../../../harness/contract/session/tool.js';
import { PICTURE_RULES } from '../../../harness/observe/pictured.js';
import type { FreePlay } from './host.js';

const OBSERVE = {
  name: 'observe',
  description: `See a companion's surroundings, or with no companion the player's. ${PICTURE_RULES}`,
  args: z.object({ companion: z.enum(COMPANIONS).optional() }),
};

/** Free play's tools, and one more that returns a picture. */
export function withPictures(play: FreePlay): Pick<Offer, 'tools' | 'call'> {
  let last: Promise<unknown> = Promise.resolve();
  const look: Offer['call'] = async (_, args) => {
    const parsed = OBSERVE.args.safeParse(args);
    if (!parsed.success) return refused(z.prettifyError(parsed.error));
    const { companion = FARMER } = parsed.data;
    const seen = await play.look(companion);
    return seen ? { ok: true, ...seen } : refused(`${companion} is not here. Call stardew_spawn first.`);
  };
  return {
    tools: [...play.tools, OBSERVE],
    call(name, args) {
      // A picture waits its turn, so that it shows what the calls before it did.
      const result = last.then(() => (name === OBSERVE.name ? look(name, args) : play.call(name, args)));
      last = result.catch(() => undefined);
      return result;
    },
  };
}
