import { parseReply } from '../model/reply.js';
import type { Model } from '../model/types.js';
import type { Agent } from '../session.js';
import { renderPrompt } from './prompt.js';
import { Recent } from './recent.js';
import { renderView } from './view.js';

/** The built-in agent: one fresh, stateless request per decision. */
export function createActor(model: Model): Agent {
  return async (session) => {
    const { briefing } = session;
    const { tools } = briefing;
    const system = renderPrompt(briefing);
    const recent = new Recent();
    while (!session.ended) {
      const user = renderView(briefing, await session.observe(), recent.lines());
      const decision = parseReply(await model({ system, tools, user }), tools);
      recent.add(decision, await session.call(decision));
    }
  };
}
