import { once } from 'node:events';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { setImmediate as breathe } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasDotnet, startTestHost, type TestHost } from '../../bench/testing/test-host.js';
import { PROTOCOL_VERSION } from '../../harness/contract/protocol/messages.js';
import { MAX_REQUEST_BYTES } from '../../harness/contract/protocol/wire.js';

const NEW_FARM = { save: null, seed: 1, edits: [] };
const HELLO = { id: 1, op: 'hello', args: { version: PROTOCOL_VERSION } };
const line = (request: unknown): string => `${JSON.stringify(request)}\n`;

interface Raw extends Disposable {
  write(bytes: string | Buffer): Promise<unknown>;
  next(): Promise<unknown>;
}

describe.skipIf(!hasDotnet)("the mod's pipe server", () => {
  let host: TestHost;
  beforeAll(async () => {
    host = await startTestHost();
    const { bridge, close } = await host.connect();
    await bridge.reset(NEW_FARM);
    close();
  });
  afterAll(() => host.stop());

  /** A connection without the client, to send what the client never would. */
  async function raw(greet = true): Promise<Raw> {
    const socket = connect(host.pipe);
    await once(socket, 'connect');
    const lines = createInterface({ input: socket })[Symbol.asyncIterator]();
    const pipe: Raw = {
      write: (bytes) => new Promise((resolve) => socket.write(bytes, resolve)),
      next: async () => JSON.parse((await lines.next()).value),
      [Symbol.dispose]: () => void socket.destroy(),
    };
    if (greet) await pipe.write(line(HELLO)).then(pipe.next);
    return pipe;
  }

  it('joins a request that arrives a byte at a time, even inside a character', async () => {
    using pipe = await raw();
    const text = 'Pierre’s 店 🌱';
    const edits = [{ type: 'dialogue', text, choices: [] }];
    for (const byte of Buffer.from(line({ id: 2, op: 'reset', args: { ...NEW_FARM, edits } }))) {
      await pipe.write(Buffer.of(byte));
      await breathe();
    }
    expect(await pipe.next()).toEqual({ id: 2, result: {} });
    await pipe.write(line({ id: 3, op: 'read', args: { full: true } }));
    expect(await pipe.next()).toMatchObject({ result: { players: { farmer: { menu: { text } } } } });
  });

  it('answers requests that arrive together, in order', async () => {
    using pipe = await raw();
    await pipe.write([5, 6, 7].map((id) => line({ id, op: 'advance', args: { ticks: id } })).join(''));
    for (const id of [5, 6, 7]) expect(await pipe.next()).toEqual({ id, result: { ticks: id, ended: [] } });
  });

  it('takes a request at the size limit, refuses one a byte over, and carries on', async () => {
    using pipe = await raw();
    const padded = (size: number): string => `${JSON.stringify(HELLO).padEnd(size)}\n`;
    await pipe.write(padded(MAX_REQUEST_BYTES) + padded(MAX_REQUEST_BYTES + 1) + line(HELLO));
    expect(await pipe.next()).toMatchObject({ id: 1, result: { backend: 'test-host' } });
    const message = `A request is at most ${MAX_REQUEST_BYTES} bytes.`;
    expect(await pipe.next()).toEqual({ id: null, error: { code: 'bad_request', message } });
    expect(await pipe.next()).toMatchObject({ id: 1, result: { backend: 'test-host' } });
  });

  const begin = (action: unknown): string =>
    line({ id: 9, op: 'begin', args: { id: 1, player: 'farmer', ticks: 5, action } });
  const edit = (one: unknown): string => line({ id: 9, op: 'edit', args: { edits: [one] } });
  it.each<[string, string | Buffer, number | null, string]>([
    ['broken JSON', '{"id": 9,\n', null, 'not UTF-8 JSON'],
    ['an empty line', '\n', null, 'not UTF-8 JSON'],
    ['broken UTF-8', Buffer.from('{"id":9,"op":"\xff","args":{}}\n', 'latin1'), null, 'not UTF-8 JSON'],
    ['a list', '[]\n', null, 'whole number as its id'],
    ['no args', line({ id: 9, op: 'read' }), 9, 'needs op and args'],
    ['an unknown operation', line({ id: 9, op: 'fly', args: {} }), 9, 'no operation called fly'],
    ['an unknown action', begin({ type: 'fly' }), 9, 'args.action.type must be one of'],
    ['a missing field', begin({ type: 'interact', x: 1 }), 9, 'args.action.y is missing'],
    ['an extra field', begin({ type: 'close', now: true }), 9, 'args.action.now is not a field'],
    ['a fraction', begin({ type: 'wait', ticks: 1.5 }), 9, 'args.action.ticks must be a'],
    ['half a tile', begin({ type: 'walk', path: [[1]] }), 9, 'args.action.path[0] must be [x, y]'],
    ['a number out of range', edit({ type: 'time', time: 2600 }), 9, 'time must be at most 2550'],
    ['a null', edit({ type: 'take', item: null }), 9, 'args.edits[0].item must be text'],
    ['an unknown word', edit({ type: 'weather', weather: 'fog' }), 9, 'one of sun, rain'],
  ])('refuses %s, and carries on', async (_, bytes, id, fault) => {
    using pipe = await raw();
    await pipe.write(bytes);
    const message = expect.stringContaining(fault);
    expect(await pipe.next()).toEqual({ id, error: { code: 'bad_request', message } });
    await pipe.write(line(HELLO));
    expect(await pipe.next()).toHaveProperty('result');
  });

  it('does nothing for a connection that has not said hello', async () => {
    using pipe = await raw(false);
    await pipe.write(line({ id: 1, op: 'reset', args: NEW_FARM }));
    expect(await pipe.next()).toMatchObject({ error: { message: 'A connection starts with hello.' } });
  });

  it('keeps the world and the command in flight across a reconnect, and starts its reads afresh', async () => {
    const first = await host.connect();
    await first.bridge.reset({ ...NEW_FARM, edits: [{ type: 'money', money: 77 }] });
    const whole = await first.bridge.read({ full: false });
    await first.bridge.begin({ id: 4, player: 'farmer', ticks: 50, action: { type: 'wait', ticks: 10 } });
    first.close();
    const { bridge } = await host.connect();
    expect(await bridge.read({ full: false })).toEqual(whole);
    expect((await bridge.advance({ ticks: 50 })).ended).toEqual([{ id: 4, status: 'done', ticks: 10 }]);
  });

  it('survives a client that leaves half way through a request, or through an endless advance', async () => {
    for (const last of ['{"id": 2, "op"', line({ id: 2, op: 'advance', args: { ticks: 2 ** 50 } })]) {
      using pipe = await raw();
      await pipe.write(last);
    }
    const { bridge } = await host.connect();
    expect(await bridge.advance({ ticks: 1 })).toEqual({ ticks: 1, ended: [] });
  });

  it('loses none of 200 quick reconnects', async () => {
    for (let count = 0; count < 200; count++) {
      const { hello, close } = await host.connect();
      expect(hello.backend).toBe('test-host');
      close();
    }
  });

  it('gives the game to the newest client', async () => {
    const older = await host.connect();
    const newer = await host.connect();
    await expect(older.bridge.read({ full: true })).rejects.toMatchObject({ code: 'lost' });
    expect(await newer.bridge.read({ full: true })).toHaveProperty('world');
  });
});
