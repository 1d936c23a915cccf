import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { parseJson } from '../../../harness/model/json.js';
import { decodeText } from '../../base/input/decode.js';
import { errorCode } from '../../base/storage.js';

export const FILES_VERSION = 1;
/** The original mod publishes twice a second. */
const STALE_MS = 5000;

const point = { x: z.number(), y: z.number() };

const Companion = z.looseObject({
  name: z.string(),
  tile: z.looseObject(point).nullish(),
  location: z.string().nullish(),
  mode: z.string().nullish(),
  autoCombat: z.boolean().nullish(),
  surroundings: z
    .looseObject({
      tiles: z.array(z.looseObject(point)).nullish(),
      monsters: z.array(z.looseObject({ ...point, name: z.string(), health: z.number() })).nullish(),
    })
    .nullish(),
  inventory: z.array(z.looseObject({ stack: z.number() })).nullish(),
  lastCommandResult: z.looseObject({ action: z.string(), success: z.boolean() }).nullish(),
});
export type Companion = z.infer<typeof Companion>;

export const ActionResult = z.object({
  /** The action's own, if it had one. */
  id: z.unknown().optional(),
  actionType: z.string().nullable(),
  success: z.boolean(),
  detail: z.string(),
});
export type ActionResult = z.infer<typeof ActionResult>;

/** What is needed of bridge_data.json, whoever wrote it. Only `bench serve` writes `actionResults`. */
const Published = z.looseObject({
  location: z.string().nullish(),
  companions: z.array(Companion).default([]),
  syncedAt: z.string().refine((text) => !Number.isNaN(Date.parse(text)), 'Expected a time'),
  actionResults: z.array(ActionResult).optional(),
});
export type Published = z.infer<typeof Published>;

/** Undefined if the file is not JSON. */
export function readJson(path: string): unknown {
  return parseJson(decodeText(readFileSync(path)) ?? '');
}

/** The state, or why it cannot be trusted. */
export function readPublished(path: string): Published | string {
  let data: unknown;
  try {
    data = readJson(path);
  } catch (error) {
    const cause = errorCode(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${errorCode(error)})`;
    return `${path} ${cause}. Is the game running, with a save loaded?`;
  }
  if (data === undefined) return `${path} is not JSON.`;
  const state = Published.safeParse(data);
  if (!state.success) return `${path} does not hold a game's state:\n${z.prettifyError(state.error)}`;
  const age = Date.now() - Date.parse(state.data.syncedAt);
  if (Math.abs(age) <= STALE_MS) return state.data;
  const when = age > 0 ? `${Math.round(age / 1000)} s ago` : 'at a time still to come';
  return `The state is stale: ${path} was written ${when}. The game may be closed or paused.`;
}
