import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { pipeIn } from '../../bench/testing/test-host.js';
import { connectBridge } from '../../harness/contract/protocol/client.js';
import { PROTOCOL_VERSION } from '../../harness/contract/protocol/messages.js';
import { LineSplitter, MAX_REPLY_BYTES, MAX_REQUEST_BYTES } from '../../harness/contract/protocol/wire.js';

const HELLO = { version: PROTOCOL_VERSION, backend: 'test-host', capabilities: { actions: [], edits: [] } };
const line = (reply: unknown): string => `${JSON.stringify(reply)}\n`;
const lost = (words: string): unknown => ({ code: 'lost', message: expect.stringContaining(words) });

describe('the pipe client, against a server that misbehaves', () => {
  let folder: string;
  let pipe: string;
  let stop: (() => void) | undefined;
  beforeEach(async () => {
    folder = await mkdtemp(join(tmpdir(), 'client-'));
    pipe = pipeIn(folder);
  });
  afterEach(async () => {
    stop?.();
    await rm(folder, { recursive: true, force: true });
  });

  async function serve(
    answer: (id: number, socket: Socket) => unknown,
    hello: unknown = HELLO,
  ): Promise<void> {
    const server = createServer((socket) => {
      const lines = createInterface({ input: socket }).on('error', () => socket.destroy());
      lines.on('line', (text) => {
        const { id, op } = JSON.parse(text);
        if (op !== 'hello') answer(id, socket);
        else if (hello) socket.write(line({ id, result: hello }));
      });
    }).listen(pipe);
    stop = () => server.close();
    await once(server, 'listening');
  }

  it('waits for a pipe that is not there yet', async () => {
    const connecting = connectBridge(pipe);
    await expect(connectBridge(pipe, { connectMs: 100 })).rejects.toMatchObject(lost('Nothing answered'));
    await serve(() => undefined);
    const { hello, close } = await connecting;
    expect(hello).toEqual(HELLO);
    close();
  });

  it('stops waiting when told to, before or during the handshake', async () => {
    const before = connectBridge(pipe, { signal: AbortSignal.abort(new Error('It crashed.')) });
    await expect(before).rejects.toMatchObject(lost('It crashed.'));
    await serve(() => undefined, null);
    await expect(connectBridge(pipe, { signal: AbortSignal.timeout(100) })).rejects.toMatchObject({
      code: 'lost',
    });
  });

  it('gives up on a handshake that is never answered', async () => {
    await serve(() => undefined, null);
    const connecting = connectBridge(pipe, { connectMs: 100, replyMs: 100 });
    await expect(connecting).rejects.toMatchObject(lost('did not answer hello'));
  });

  it('sees another version behind a handshake of another shape', async () => {
    await serve(() => undefined, { version: 7, somethingNew: true });
    await expect(connectBridge(pipe)).rejects.toMatchObject({
      code: 'version_mismatch',
      message: expect.stringMatching(/version 7.*bench mod install/),
    });
  });

  it.each<[string, (id: number, socket: Socket) => unknown, string]>([
    ['is not JSON', (_, socket) => socket.write('oops\n'), 'broke the protocol'],
    ['has the wrong id', (id, socket) => socket.write(line({ id: id + 1, result: {} })), 'not waiting'],
    ['has the wrong shape', (id, socket) => socket.write(line({ id, result: { world: {} } })), 'world.ready'],
    ['has an unknown code', (id, socket) => socket.write(line({ id, error: { code: 'x' } })), 'broke the'],
    ['is oversized', (_, socket) => socket.write(Buffer.alloc(MAX_REPLY_BYTES + 1, ' ')), 'longer than'],
    ['is cut off', (id, socket) => socket.end(`{"id":${id},"res`), 'closed the pipe'],
  ])('is lost for good when a reply %s', async (_, answer, words) => {
    await serve(answer);
    const { bridge } = await connectBridge(pipe);
    await expect(bridge.read({ full: true })).rejects.toMatchObject(lost(words));
    await expect(bridge.edit({ edits: [] })).rejects.toMatchObject(lost(words));
  });

  it('gives a reset and a long advance longer than other requests', async () => {
    await serve((id, socket) => {
      const result = id === 3 ? { ticks: 1, ended: [] } : {};
      if (id <= 3) setTimeout(() => socket.write(line({ id, result })), 50);
    });
    const { bridge } = await connectBridge(pipe, { replyMs: 1 });
    await bridge.reset({ save: null, seed: 1, edits: [] });
    await bridge.advance({ ticks: 2 ** 40 });
    await expect(bridge.read({ full: true })).rejects.toMatchObject(lost('did not answer read within 1 ms'));
  });

  it('refuses an oversized request without sending it, and carries on', async () => {
    await serve((id, socket) => socket.write(line({ id, result: {} })));
    const { bridge, close } = await connectBridge(pipe);
    const huge = bridge.edit({ edits: [{ type: 'take', item: 'é'.repeat(MAX_REQUEST_BYTES / 2) }] });
    await expect(huge).rejects.toMatchObject({ code: 'bad_request' });
    expect(await bridge.edit({ edits: [] })).toEqual({});
    close();
  });

  it('fails the requests still waiting when it is closed', async () => {
    await serve(() => undefined);
    const { bridge, close } = await connectBridge(pipe);
    const waiting = Promise.allSettled([bridge.read({ full: true }), bridge.read({ full: true })]);
    close();
    expect(await waiting).toMatchObject([{ reason: lost('was closed') }, { reason: lost('was closed') }]);
  });
});

it('finds the same lines wherever the chunks are cut', () => {
  const lines = fc.array(fc.string({ unit: 'grapheme' }));
  const property = fc.property(lines, fc.integer({ min: 1, max: 9 }), (sent, size) => {
    const bytes = Buffer.from(sent.map((text) => `${text}\n`).join(''));
    const splitter = new LineSplitter(1000);
    const found: string[] = [];
    for (let at = 0; at < bytes.length; at += size)
      found.push(...splitter.push(bytes.subarray(at, at + size)));
    expect(found).toEqual(sent);
  });
  fc.assert(property, { seed: 1 });
});
