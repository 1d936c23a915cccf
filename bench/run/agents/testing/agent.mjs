// An outside agent for tests. It does what its scenario's objective says.
import { spawn } from 'node:child_process';

const {
  STARDEW_BENCH_OBJECTIVE: objective,
  STARDEW_BENCH_MCP_URL: url,
  STARDEW_BENCH_TOKEN: token,
} = process.env;
const report = (facts) => console.log(JSON.stringify(facts));
const messages = [{ role: 'user', content: objective }];
let id = 0;

function post(to, body, bearer = token) {
  const accept = 'application/json, text/event-stream';
  const headers = { authorization: `Bearer ${bearer}`, 'content-type': 'application/json', accept };
  return fetch(to, { method: 'POST', headers, body: JSON.stringify(body) });
}
const rpc = (name, args) => ({
  jsonrpc: '2.0',
  id: ++id,
  method: 'tools/call',
  params: { name, arguments: args },
});
const call = async (name, args) => (await (await post(url, rpc(name, args))).json()).result;
const plant = (x) => call('plant', { item: 'Parsnip Seeds', tiles: [{ x, y: 20 }] });
const plantRow = () => Promise.all([62, 63, 64, 65, 66].map(plant));
const chat = `${process.env.OPENAI_BASE_URL}/chat/completions`;

function child(detached) {
  const started = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 100000)'], {
    detached,
    stdio: 'ignore',
  });
  return started.pid;
}

const PLAYS = {
  claim: () => call('stop', { status: 'done' }),
  async look() {
    const seen = await call('observe', {});
    report(seen);
    const image = { type: 'image_url', image_url: { url: `data:image/png;base64,${seen.content[1].data}` } };
    await post(chat, { messages: [{ role: 'user', content: [image] }] });
    await plantRow();
  },
  async slow() {
    const looks = [await call('observe', {}), await call('observe', {})];
    const replies = [];
    for (const x of [62, 63, 64, 65, 66]) replies.push(await plant(x));
    const after = await call('observe', {});
    await new Promise((resolve) => setTimeout(resolve, 2500));
    report({ looks, replies, after });
  },
  async linger() {
    await call('stop', { status: 'give_up' });
    report({ pids: [process.pid] });
    setInterval(() => {}, 1000);
  },
  crash() {
    report({ pids: [child(false)] });
    throw new Error('The agent is broken.');
  },
  hang: () => report({ pids: [process.pid, child(false), child(true)] }),
  async probe() {
    const wrong = 'f'.repeat(token.length);
    const refusals = [
      await post(url, rpc('wait', { minutes: 10 }), wrong),
      await post(chat, { messages }, ''),
    ];
    const view = await call('observe', {});
    const bad = [await call('fly', {}), await call('plant', { tiles: 3 })];
    report({ env: process.env, statuses: refusals.map(({ status }) => status), view, bad });
    await plantRow();
  },
  async stream() {
    const { OpenAI } = await import('openai');
    const openai = new OpenAI({ maxRetries: 0 });
    const refusal = await post(chat, { messages: [{ role: 'user', content: 'malformed' }] });
    const options = {
      model: 'another',
      messages,
      max_completion_tokens: 50,
      stream_options: { include_usage: true },
    };
    report({
      refusal: refusal.status,
      reply: await openai.chat.completions.stream(options).finalChatCompletion(),
    });
    await plantRow();
  },
  async greedy() {
    const asks = [
      { max_tokens: 1e6 },
      { max_completion_tokens: 1e6, n_predict: -1 },
      { max_tokens: null },
      { max_tokens: 1e6, max_completion_tokens: 20 },
      { n: 50 },
    ];
    const statuses = [];
    for (const ask of asks) statuses.push((await post(chat, { messages, ...ask })).status);
    report({ statuses });
    await plantRow();
  },
  async ask() {
    for (let turn = 0; turn < 3; turn++) {
      const reply = await post(chat, { messages, seed: turn });
      if (!reply.ok) process.exit(1);
    }
    await plantRow();
  },
};
await PLAYS[objective]();
