import type { Endpoint } from './endpoint.js';
import { isRecord } from './json.js';
import { wireTools } from './schema.js';
import type { ModelRequest } from './types.js';

function dialectFields({ kind, reasoning, provider, extraBody }: Endpoint): Record<string, unknown> {
  if (kind === 'openai') return reasoning === null ? {} : { reasoning_effort: reasoning };
  return {
    ...(typeof reasoning === 'string' && { reasoning: { effort: reasoning } }),
    ...(typeof reasoning === 'number' && { reasoning: { max_tokens: reasoning } }),
    // Otherwise OpenRouter cuts the middle out of a prompt to fit a small context.
    plugins: extraBody.plugins ?? [{ id: 'context-compression', enabled: false }],
    provider: {
      // Otherwise OpenRouter may route to a provider that ignores a setting.
      require_parameters: true,
      ...(isRecord(extraBody.provider) && extraBody.provider),
      ...(provider !== null && { order: [provider], allow_fallbacks: false }),
    },
  };
}

/** The body of a chat completions request. */
export function requestBody(
  endpoint: Endpoint,
  { system, tools, user, picture, relayed }: ModelRequest,
): Record<string, unknown> {
  const { id, maxTokens, maxTokensParameter, temperature, toolChoice, extraBody } = endpoint;
  const settings = {
    model: id,
    ...(maxTokens !== null && { [maxTokensParameter]: maxTokens }),
    ...(temperature !== null && { temperature }),
    ...extraBody,
    ...dialectFields(endpoint),
  };
  if (relayed) return { ...settings, ...relayed, model: id };
  return {
    ...settings,
    ...(tools.length > 0 && { tools: wireTools(tools) }),
    // `auto` is what every server does when not told.
    ...(tools.length > 0 && toolChoice !== 'auto' && { tool_choice: toolChoice }),
    messages: [
      { role: 'system', content: system },
      {
        role: 'user',
        content: picture
          ? [
              { type: 'text', text: user },
              {
                type: 'image_url',
                image_url: { url: `data:image/png;base64,${Buffer.from(picture).toString('base64')}` },
              },
            ]
          : user,
      },
    ],
  };
}
