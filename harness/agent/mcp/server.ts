import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import type { ToolResult, ToolSpec } from '../../contract/session/tool.js';
import { wireTool } from '../../model/schema.js';

export interface Offer {
  readonly instructions: string;
  readonly tools: readonly ToolSpec[];
  /** Gets every call as it came, an unknown name or bad arguments too. */
  call(name: string, args: Record<string, unknown>): Promise<ToolResult>;
}

/** The SDK's high-level server would answer bad calls itself, and a referee would never count them. */
export function createMcpServer(offer: Offer, version: string): Server {
  const server = new Server(
    { name: 'stardew-bench', version },
    { capabilities: { tools: {} }, instructions: offer.instructions },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: offer.tools.map((tool) => {
      const { name, description, parameters } = wireTool(tool).function;
      return { name, description, inputSchema: { ...parameters, type: 'object' as const } };
    }),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const { ok, text } = await offer.call(params.name, params.arguments ?? {}).catch((error: unknown) => ({
      ok: false,
      text: error instanceof Error ? error.message : String(error),
    }));
    return { content: [{ type: 'text' as const, text }], isError: !ok };
  });
  return server;
}
