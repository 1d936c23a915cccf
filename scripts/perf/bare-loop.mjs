// The yardstick: `openai` alone, sending one request over and over.
import { readFileSync } from 'node:fs';
import OpenAI from 'openai';

const [baseURL, file, count, concurrency] = process.argv.slice(2);
const client = new OpenAI({ baseURL, apiKey: 'unused', maxRetries: 0 });
const body = JSON.parse(readFileSync(file, 'utf8'));
let left = Number(count);
await Promise.all(
  Array.from({ length: Number(concurrency) }, async () => {
    while (left-- > 0) await client.chat.completions.create(body);
  }),
);
