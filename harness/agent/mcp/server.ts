import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { ErrorCode, ListToolsRequestSchema, McpError } from '@modelcontextprotocol/sdk/types.js';
import type { ToolResult, ToolSpec } from '../../contract/session/tool.js';
import { wireTool } from '../../model/schema.js';

interface Reply extends ToolResult {
  /** A PNG. */
  readonly picture?: Uint8Array | undefined;
  /** More text. It is a part of its own, so a client that reads only the first part finds `text` alone there. */
  readonly postscript?: string | undefined;
  readonly structured?: Record<string, unknown>;
}

export interface Offer {
  readonly instructions: string;
  readonly tools: readonly ToolSpec[];
  /** Gets every call as it came, an unknown name or bad arguments too. */
  call(name: string, args: unknown): Promise<Reply>;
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
  // A handler set for `tools/call` gets only arguments that are an object, and some clients send null or JSON text.
  server.fallbackRequestHandler = async ({ method, params }) => {
    if (method !== 'tools/call') throw new McpError(ErrorCode.MethodNotFound, 'Method not found');
    if (typeof params?.name !== 'string')
      throw new McpError(ErrorCode.InvalidParams, 'The call names no tool.');
    const { ok, text, picture, postscript, structured }: Reply = await offer
      .call(params.name, params.arguments)
      .catch((error: unknown) => ({
        ok: false,
        text: error instanceof Error ? error.message : String(error),
      }));
    const images = picture
      ? [{ type: 'image' as const, mimeType: 'image/png', data: Buffer.from(picture).toString('base64') }]
      : [];
    const rest = postscript ? [{ type: 'text' as const, text: postscript }] : [];
    return {
      content: [{ type: 'text' as const, text }, ...images, ...rest],
      structuredContent: structured,
      isError: !ok,
    };
  };
  return server;
}
