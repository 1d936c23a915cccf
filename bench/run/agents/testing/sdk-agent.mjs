// An outside agent for tests, on a vendor's SDK. The last word of its objective names the API that it speaks.
// It keeps its history, and streams every other request.
const {
  STARDEW_BENCH_OBJECTIVE: objective,
  STARDEW_BENCH_MCP_URL: url,
  STARDEW_BENCH_TOKEN: token,
  STARDEW_BENCH_MODEL: model,
} = process.env;

async function rpc(method, params) {
  const accept = 'application/json, text/event-stream';
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json', accept };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
  return (await (await fetch(url, { method: 'POST', headers, body })).json()).result;
}
const play = async (name, args) => (await rpc('tools/call', { name, arguments: args })).content[0].text;
const { tools } = await rpc('tools/list', {});
const functions = tools.map(({ inputSchema, ...tool }) => ({ ...tool, parameters: inputSchema }));
const history = [];

const openai = async () => new (await import('openai')).OpenAI({ maxRetries: 0 });

const TURNS = {
  async chat(streamed) {
    const { completions } = (await openai()).chat;
    const request = {
      model,
      messages: history,
      tools: functions.map((one) => ({ type: 'function', function: one })),
    };
    const reply = await (streamed
      ? completions.stream(request).finalChatCompletion()
      : completions.create(request));
    const { message } = reply.choices[0];
    const [{ id, function: call }] = message.tool_calls;
    history.push(message, { role: 'tool', tool_call_id: id, content: await play(call.name, call.arguments) });
  },
  async responses(streamed) {
    const { responses } = await openai();
    const request = { model, input: history, tools: functions.map((one) => ({ type: 'function', ...one })) };
    const { output } = await (streamed
      ? responses.stream(request).finalResponse()
      : responses.create(request));
    const { call_id, name, arguments: args } = output.at(-1);
    history.push(...output, { type: 'function_call_output', call_id, output: await play(name, args) });
  },
  async messages(streamed) {
    const { messages } = new (await import('@anthropic-ai/sdk')).Anthropic({ maxRetries: 0 });
    const offered = functions.map(({ parameters, ...one }) => ({ ...one, input_schema: parameters }));
    const request = { model, max_tokens: 500, messages: history, tools: offered };
    const { content } = await (streamed ? messages.stream(request).finalMessage() : messages.create(request));
    const { id, name, input } = content.at(-1);
    const result = { type: 'tool_result', tool_use_id: id, content: await play(name, input) };
    history.push({ role: 'assistant', content }, { role: 'user', content: [result] });
  },
  async directed() {
    const { completions } = (await openai()).chat;
    await completions.create({ model: 'Planner', messages: history });
    await TURNS.chat(false);
  },
  async impatient() {
    await (await openai()).chat.completions.create({ model, messages: history }, { timeout: 1000 });
  },
  async searching() {
    await (await openai()).responses.create({ model, input: history, tools: [{ type: 'web_search' }] });
  },
};

for (
  let turn = 0, view = await play('observe');
  view !== 'The episode is over.';
  view = await play('observe')
) {
  history.push({ role: 'user', content: view });
  await TURNS[objective.split(' ').at(-1)](turn++ % 2 === 1);
}
