import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { Action } from '../../../../harness/contract/protocol/actions.js';
import { Edit } from '../../../../harness/contract/protocol/edits.js';
import { type Bridge, OPERATIONS, PROTOCOL_VERSION } from '../../../../harness/contract/protocol/messages.js';
import { FARMER } from '../../../../harness/contract/protocol/state.js';
import { Driver, YARD } from './driver.js';
import { farmingContract } from './farming.js';
import { movingContract } from './moving.js';
import { stateContract } from './state.js';
import { timeContract } from './time.js';

export interface Connection {
  readonly bridge: Bridge;
  close(): Promise<void>;
}

/**
 * What every backend must do. It sets up all that it needs by edits, in the house and on Farm
 * x 58-68, y 15-24, and assumes no layout of debris and no number of ticks that the protocol does not state.
 */
export function contractSuite(name: string, open: () => Promise<Connection>): void {
  describe(`${name}: a new connection`, () => {
    let connection: Connection;
    beforeEach(async () => {
      connection = await open();
    });
    afterEach(() => connection.close());

    it('names its version, and can carry out every action and edit', async () => {
      const hello = OPERATIONS.hello.result.parse(
        await connection.bridge.hello({ version: PROTOCOL_VERSION }),
      );
      expect(hello.version).toBe(PROTOCOL_VERSION);
      expect(hello.capabilities.actions.toSorted()).toEqual(
        Action.options.map((o) => o.shape.type.value).sort(),
      );
      const edits = Edit.options.map((o) => o.shape.type.value);
      const offered = edits.filter((type) => type !== 'valley' || hello.backend === 'sim');
      expect(hello.capabilities.edits.toSorted()).toEqual(offered.sort());
    });

    it('refuses another version', async () => {
      const hello = connection.bridge.hello({ version: PROTOCOL_VERSION + 1 });
      await expect(hello).rejects.toMatchObject({ code: 'version_mismatch' });
    });

    it('has no world until a reset succeeds', async () => {
      const { bridge } = connection;
      await bridge.hello({ version: PROTOCOL_VERSION });
      const reset = bridge.reset({ save: 'no-such-save', seed: 1, edits: [] });
      await expect(reset).rejects.toMatchObject({ code: 'bad_save' });
      for (const request of [
        () => bridge.read({ full: true }),
        () => bridge.edit({ edits: [{ type: 'money', money: 1 }] }),
        () => bridge.begin({ id: 1, player: FARMER, ticks: 1, action: { type: 'settle' } }),
        () => bridge.advance({ ticks: 1 }),
      ]) {
        await expect(request()).rejects.toMatchObject({ code: 'no_world' });
      }
    });
  });

  playSuite(`${name}: play`, open, [stateContract, movingContract, farmingContract, timeContract]);
}

/** Runs each test from the cleared yard, and checks after it that the reads add up to a full read. */
export function playSuite(
  title: string,
  open: () => Promise<Connection>,
  contracts: readonly ((driver: () => Driver) => void)[],
): void {
  describe(title, () => {
    let connection: Connection;
    let driver: Driver;
    beforeAll(async () => {
      connection = await open();
      await connection.bridge.hello({ version: PROTOCOL_VERSION });
      driver = new Driver(connection.bridge);
    });
    beforeEach(() => driver.reset(YARD));
    afterEach(() => driver.expectMirrorToMatch());
    afterAll(() => connection.close());

    for (const contract of contracts) contract(() => driver);
  });
}
