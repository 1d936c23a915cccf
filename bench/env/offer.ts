// What an agent from outside is shown of an episode.
import type { Briefing, Session } from '../../harness/contract/session/session.js';
import { wireTool } from '../../harness/model/schema.js';
import { renderView } from '../../harness/observe/view.js';
import { OVER } from '../judge/referee/referee.js';

export interface OfferedTool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: Record<string, unknown>;
}

/** Each schema is the caller's own copy. It is made when it is first read, since most episodes never do. */
export function offeredTools({ tools }: Briefing): OfferedTool[] {
  return tools.map((tool) => {
    let schema: Record<string, unknown> | undefined;
    return {
      name: tool.name,
      description: tool.description,
      get inputSchema() {
        schema ??= structuredClone(wireTool(tool).function.parameters);
        return schema;
      },
    };
  });
}

/** An outside agent keeps its own history, so its view lists no recent calls. */
export async function viewOf(session: Session): Promise<string> {
  return session.ended ? OVER : renderView(session.briefing, await session.observe(), []);
}
