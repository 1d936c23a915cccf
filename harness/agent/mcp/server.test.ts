import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { expect, onTestFinished, test } from 'vitest';
import { repairCall } from '../../model/reply.js';
import { TOOLS } from '../../model/testing/fixture.js';
import { createMcpServer } from './server.js';

test('arguments that are null or JSON text reach the repairs, and other methods are still refused', async () => {
  const call = async (name: string, args: unknown) => ({
    ok: true,
    text: JSON.stringify(repairCall(name, args, TOOLS)),
  });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createMcpServer({ instructions: '', tools: TOOLS, call }, '1').connect(far);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(near);
  onTestFinished(() => client.close());
  const decided = async (name: string, args: unknown) => {
    const { content } = await client.callTool({ name, arguments: args as never });
    return JSON.parse((content as [{ text: string }])[0].text);
  };
  expect(await decided('status', null)).toMatchObject({ args: {}, repairs: ['empty_arguments'] });
  expect(await decided('pick', '{"n":2}')).toMatchObject({ args: { n: 2 }, repairs: [] });
  expect(await decided('pick', '{"n":')).toMatchObject({ kind: 'invalid', why: 'malformed' });
  await expect(client.listPrompts()).rejects.toThrow('Method not found');
});
