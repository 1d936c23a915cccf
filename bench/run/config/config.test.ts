import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createClient } from '../../../harness/model/client.js';
import { startEndpoint, toolCallReply } from '../../../harness/model/testing/endpoint.js';
import { InputError } from '../../base/problems.js';
import { loadConfig } from './load.js';
import { ModelSettings, resolveModel, toEndpoint } from './model.js';
import { Config } from './schema.js';

const SECRET = 'sk-or-v1-0123456789abcdef0123';
const LOCAL = 'http://127.0.0.1:8080/v1';
const none = Config.parse({});

async function folder(): Promise<string> {
  const path = await mkdtemp(join(tmpdir(), 'bench config '));
  const before = process.cwd();
  onTestFinished(() => {
    process.chdir(before);
    return rm(path, { recursive: true });
  });
  return path;
}

async function load(text: string): Promise<Config> {
  const file = join(await folder(), 'my.yaml');
  await writeFile(file, text);
  return loadConfig(file);
}

async function problems(text: string): Promise<string[]> {
  const error = await load(text).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return (error as InputError).problems.map(({ line, message }) => `${line}: ${message}`);
}

describe('loadConfig', () => {
  it('reads the working folder, where the file is optional', async () => {
    process.chdir(await folder());
    expect(await loadConfig(undefined)).toEqual(none);
    await expect(loadConfig('missing.yaml')).rejects.toThrow(InputError);
    await writeFile('bench.config.yaml', 'defaults: { retries: 1 }');
    expect((await loadConfig(undefined)).defaults).toEqual({ retries: 1 });
  });

  it('takes empty sections, and keys in any letter case', async () => {
    expect(await load('# nothing yet\n')).toEqual(none);
    expect(
      await load('\ufeffEndpoints:\r\nModels:\r\n  a:\r\n  b: { MAXTOKENS: "9", reasoning: Low }\r\n'),
    ).toEqual({
      ...none,
      models: { a: {}, b: { maxTokens: 9, reasoning: 'low' } },
    });
  });

  it('reports every problem at once, with its line', async () => {
    const lines = [
      'version: 2',
      'endpoints:',
      '  local: { baseUrl: "localhost:8080" }',
      'models:',
      '  a: { endpoint: locl }',
      '  b: { maxToken: 5 }',
      '  c: { price: { input: -1, output: 1 } }',
      '  d: { extraBody: { max_tokens: 5 } }',
      '  e: { reasoning: hihg }',
      '  A: {}',
    ];
    expect(await problems(lines.join('\n'))).toEqual(
      [
        /^1: .*version/,
        /^3: .*full http or https URL/,
        /^5: .*Did you mean "local"/,
        /^6: .*Did you mean "maxTokens"/,
        /^7: .*at least 0/,
        /^8: .*Use the setting "maxTokens"/,
        /^9: .*Did you mean "high"/,
        /^10: "a" is given twice/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  it.each([
    `endpoints: { a: { baseUrl: "${LOCAL}", apiKey: ${SECRET} } }`,
    `endpoints: { a: { baseUrl: "${LOCAL}", apiKeyEnv: ${SECRET} } }`,
    `endpoints: { a: { baseUrl: "${LOCAL}", apiKeyEnv: gsk_0123456789abcdefABCDEF01 } }`,
    `endpoints: { a: { baseUrl: "http://me:${SECRET}@127.0.0.1/v1" } }`,
    `endpoints: { a: { baseUrl: "${LOCAL}?key=${SECRET}" } }`,
    'models: { a: { extraBody: { api_key: abc0123456789 } } }',
    `models: { a: { endpoint: ${SECRET} } }`,
    `models: { a: { maxTokens: ${SECRET} } }`,
  ])('refuses a literal key without printing it: %s', async (text) => {
    const found = await problems(text);
    expect(found).toEqual([expect.stringContaining('environment variable')]);
    expect(found.join()).not.toContain('0123456789');
  });

  it('accepts the example in the manual', async () => {
    const manual = await readFile(new URL('../../../docs/models.md', import.meta.url), 'utf8');
    const config = await load(/```yaml\r?\n([^`]+)```/.exec(manual)?.[1] ?? '');
    const hosts = Object.keys(config.models).map(
      (name) => new URL(resolveModel(name, { config }).baseUrl).host,
    );
    expect(hosts).toEqual(['openrouter.ai', 'api.openai.com', 'api.anthropic.com', 'localhost:8080']);
  });
});

describe('resolveModel', () => {
  it('sends a bare id to OpenRouter, and paces its free routes', () => {
    expect(resolveModel('a/b', { config: none })).toMatchObject({
      name: 'a/b',
      id: 'a/b',
      baseUrl: 'https://openrouter.ai/api/v1',
      kind: 'openrouter',
      apiKeyEnv: 'OPENROUTER_API_KEY',
      price: null,
      requestsPerMinute: null,
    });
    expect(resolveModel('a/b:free', { config: none }).requestsPerMinute).toBe(20);
    expect(resolveModel('a/b:free', { config: none, baseUrl: LOCAL }).requestsPerMinute).toBeNull();
    expect(resolveModel('constructor', { config: none }).id).toBe('constructor');
  });

  it.each([`${LOCAL}/`, `${LOCAL}/chat/completions`, 'HTTP://127.0.0.1:8080/v1'])(
    'reads --base-url %s',
    (baseUrl) => {
      expect(resolveModel('a', { config: none, baseUrl })).toMatchObject({ baseUrl: LOCAL, kind: 'openai' });
    },
  );

  it.each(['', 'localhost:8080', 'file:///v1', 'http://me:hunter2@127.0.0.1/v1'])(
    'refuses --base-url "%s"',
    (baseUrl) => {
      expect(() => resolveModel('a', { config: none, baseUrl })).toThrow(/^--base-url must(?!.*hunter2)/);
    },
  );

  it.each([
    ['https://api.openai.com', 'https://api.openai.com/v1', 'chat'],
    ['https://api.openai.com/v1/responses', 'https://api.openai.com/v1', 'responses'],
    ['https://api.anthropic.com/', 'https://api.anthropic.com/v1', 'messages'],
    ['https://api.anthropic.com/v1/messages', 'https://api.anthropic.com/v1', 'messages'],
    ['https://api.anthropic.com/v1', 'https://api.anthropic.com/v1', 'chat'],
    ['https://api.deepseek.com/anthropic', 'https://api.deepseek.com/anthropic', 'messages'],
    ['https://api.deepseek.com', 'https://api.deepseek.com', 'chat'],
    ['https://openrouter.ai', 'https://openrouter.ai/api/v1', 'chat'],
    ['https://api.groq.com/v1/chat/completions/', 'https://api.groq.com/openai/v1', 'chat'],
    ['https://mine.openai.azure.com/', 'https://mine.openai.azure.com/openai/v1', 'chat'],
    ['http://localhost:11434/api/chat', 'http://localhost:11434/v1', 'chat'],
  ])('reads %s as a console shows it', (given, baseUrl, api) => {
    const settings = resolveModel('a', { config: none, baseUrl: given });
    expect(settings).toMatchObject({ baseUrl, api });
    expect(resolveModel('a', { config: none, baseUrl }).baseUrl).toBe(baseUrl);
    expect(settings.apiKeyEnv === 'ANTHROPIC_API_KEY').toBe(
      api === 'messages' && given.includes('anthropic.com'),
    );
  });

  it.each(['models: { a: { api: messages } }', 'defaults: { api: messages }'])(
    "never sends OpenAI's key to Anthropic's Messages API, with %s",
    async (text) => {
      const sources = { config: await load(text), baseUrl: 'https://api.anthropic.com/v1' };
      expect(resolveModel('a', sources).apiKeyEnv).toBe('ANTHROPIC_API_KEY');
      expect(resolveModel('a', { ...sources, baseUrl: LOCAL }).apiKeyEnv).toBe('OPENAI_API_KEY');
    },
  );

  it("says what to give in place of Azure's older address", () => {
    const baseUrl =
      'https://mine.openai.azure.com/openai/deployments/d/chat/completions?api-version=2024-10-21';
    expect(() => resolveModel('a', { config: none, baseUrl })).toThrow(/\/openai\/v1.*deployment's name/);
  });

  it.each([
    ['maxTokens: null', /needs a number/],
    ['reasoning: minimal', /Use "low"/],
    ['reasoning: 500', /from 1024 tokens/],
    ['reasoning: 8192', /less than "maxTokens"/],
  ])('refuses %s on the Messages API', async (setting, problem) => {
    const config = await load(`models: { a: { api: messages, ${setting} } }`);
    expect(() => resolveModel('a', { config, baseUrl: LOCAL })).toThrow(problem);
  });

  it('reads stored settings that name no API as chat', () => {
    const { api: _, ...stored } = resolveModel('a', { config: none });
    expect(ModelSettings.parse(stored).api).toBe('chat');
  });

  it("layers settings, and prefers a model's own endpoint to --base-url", async () => {
    const config = await load(`
      defaults: { retries: 1, temperature: 0, concurrency: 9, extraBody: { seed: 1, top_k: 1 } }
      endpoints:
        OpenAI: { baseUrl: "https://api.openai.com/v1", apiKeyEnv: MY_KEY, concurrency: 2, retries: 2 }
      models:
        Mini: { endpoint: openai, id: real-id, retries: 3, temperature: null, extraBody: { top_k: 2 } }
        routed: { endpoint: openrouter }
    `);
    expect(resolveModel('MINI', { config, baseUrl: LOCAL })).toMatchObject({
      name: 'Mini',
      id: 'real-id',
      baseUrl: 'https://api.openai.com/v1',
      apiKeyEnv: 'MY_KEY',
      maxTokensParameter: 'max_completion_tokens',
      retries: 3,
      concurrency: 2,
      temperature: null,
      extraBody: { seed: 1, top_k: 2 },
    });
    expect(resolveModel('routed', { config, baseUrl: LOCAL }).kind).toBe('openrouter');
    expect(resolveModel('other', { config, baseUrl: LOCAL })).toMatchObject({ baseUrl: LOCAL, retries: 1 });
  });

  it('refuses settings that the endpoint would ignore', async () => {
    const config = await load('models: { a: { provider: groq, reasoning: 500 } }');
    expect(resolveModel('a', { config })).toMatchObject({ provider: 'groq', reasoning: 500 });
    expect(() => resolveModel('a', { config, baseUrl: LOCAL })).toThrow(/"provider".*\n.*"reasoning"/);
  });
});

describe('toEndpoint', () => {
  const env = { OPENROUTER_API_KEY: 'router-key', OPENAI_API_KEY: ' openai-key\n' };

  it('gives each key to its own endpoint only', async () => {
    const config = await load(
      `{ endpoints: { own: { baseUrl: "${LOCAL}" } }, models: { a: { endpoint: own } } }`,
    );
    expect(toEndpoint(resolveModel('b', { config }), env).apiKey).toBe('router-key');
    expect(toEndpoint(resolveModel('b', { config, baseUrl: LOCAL }), env).apiKey).toBe('openai-key');
    expect(
      toEndpoint(resolveModel('b', { config, baseUrl: LOCAL }), { OPENROUTER_API_KEY: 'k' }).apiKey,
    ).toBeNull();
    expect(toEndpoint(resolveModel('a', { config }), env).apiKey).toBeNull();
  });

  it('names a variable that is missing or garbled', () => {
    const settings = resolveModel('a/b', { config: none });
    expect(() => toEndpoint(settings, { OPENROUTER_API_KEY: ' ', OPENAI_API_KEY: 'k' })).toThrow(
      /set OPENROUTER_API_KEY/,
    );
    expect(() => toEndpoint(settings, { OPENROUTER_API_KEY: 'a\nb' })).toThrow(/line break/);
  });

  it('rebuilds a working client from the stored settings alone', async () => {
    await using server = await startEndpoint(() => toolCallReply('wait', {}));
    const config = await load('models: { a: { id: b, temperature: 0.5 } }');
    const stored = JSON.stringify(resolveModel('a', { config, baseUrl: server.url }));
    const client = createClient(toEndpoint(ModelSettings.parse(JSON.parse(stored)), env));
    const model = client.model({ before() {}, after() {} }, new AbortController().signal);
    await model({ system: 's', tools: [], user: 'u' });
    await client.close();
    expect(server.requests).toMatchObject([
      { headers: { authorization: 'Bearer openai-key' }, body: { model: 'b', temperature: 0.5 } },
    ]);
  });
});
