import type { Adapter, Body } from './adapter.js';
import { CHAT } from './chat.js';
import type { Conversation, Part } from './conversation.js';
import type { Api, Endpoint } from './endpoint.js';
import { MESSAGES } from './messages.js';
import { RESPONSES } from './responses.js';
import { wireTools } from './schema.js';
import type { ModelRequest } from './types.js';

export const ADAPTERS: Readonly<Record<Api, Adapter>> = {
  chat: CHAT,
  responses: RESPONSES,
  messages: MESSAGES,
};

function conversationOf(
  { system, tools, user, picture }: ModelRequest,
  { toolChoice }: Endpoint,
): Conversation {
  const parts: Part[] = [{ text: user }];
  if (picture) parts.push({ imageUrl: `data:image/png;base64,${Buffer.from(picture).toString('base64')}` });
  return {
    system,
    tools: wireTools(tools),
    turns: [{ role: 'user', parts }],
    toolChoice: toolChoice === 'auto' ? undefined : toolChoice,
    stateless: true,
  };
}

/** The body of a request, in the endpoint's own API. */
export function requestBody(endpoint: Endpoint, request: ModelRequest): Body {
  const adapter = ADAPTERS[endpoint.api];
  const settings = { model: endpoint.id, ...adapter.settings(endpoint) };
  const prompt = request.relayed ?? adapter.prompt(conversationOf(request, endpoint), endpoint);
  return { ...settings, ...prompt, model: endpoint.id };
}
