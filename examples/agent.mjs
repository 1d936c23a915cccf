// A whole agent: bench run --agent "node examples/agent.mjs" --models MODEL
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import OpenAI from 'openai';

const { STARDEW_BENCH_MCP_URL: url, STARDEW_BENCH_TOKEN: token, STARDEW_BENCH_MODEL: model } = process.env;
if (!model) throw new Error('Start this with bench run --agent, and name a model with --models.');

const game = new Client({ name: 'example-agent', version: '1' });
const requestInit = { headers: { authorization: `Bearer ${token}` } };
await game.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
const call = async (name, args) => (await game.callTool({ name, arguments: args })).content[0].text;

// OPENAI_BASE_URL and OPENAI_API_KEY already point at the meter.
const openai = new OpenAI();
const tools = (await game.listTools()).tools
  .filter(({ name }) => name !== 'observe')
  .map(({ name, description, inputSchema }) => ({
    type: 'function',
    function: { name, description, parameters: inputSchema },
  }));

// What is not JSON is passed on as it is, so that the referee can say what is wrong with it.
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const history = [];
for (let view = await call('observe'); view !== 'The episode is over.'; view = await call('observe')) {
  const messages = [
    { role: 'system', content: game.getInstructions() },
    { role: 'user', content: [...history.slice(-4), view].join('\n') },
  ];
  const reply = await openai.chat.completions.create({ model, messages, tools });
  const { name = 'no_call', arguments: args = '{}' } =
    reply.choices[0].message.tool_calls?.[0]?.function ?? {};
  history.push(`> ${name} ${args} => ${await call(name, parse(args))}`);
  console.log(history.at(-1));
}
await game.close();
