import { randomUUID } from 'node:crypto';
import { existsSync, linkSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import pLimit from 'p-limit';
import { z } from 'zod';
import { done, refused, type ToolResult } from '../../../harness/contract/session/tool.js';
import { foldName, unknownName } from '../../../harness/contract/text/nearest.js';
import { absent } from '../../../harness/tools/companions/crew-tool.js';
import { STARDEW_TOOLS } from '../../../harness/tools/companions/tools.js';
import { errorCode, storing } from '../../base/storage.js';
import { type FileAction, isRead, TILE_WORKS, toAction } from './actions.js';
import { canShow, named, weigh } from './evidence.js';
import { type Published, readJson, readPublished } from './state.js';

const POLL_MS = 25;
/** For the game to take an action, and then for the original mod's state to show it. */
const PATIENCE_MS = 5000;
/** These actions take game time, so the usual timeout is multiplied by the number given here. */
const SLOW: Record<string, number> = { move_to: 6, cast_fishing_rod: 6 };
/** `bench serve` answers every action, but may have others ahead of it. */
const ANSWER_MS = 300_000;

/** Undefined if `look` has found nothing after `ms`. */
async function until<T>(ms: number, look: () => T | undefined): Promise<T | undefined> {
  const deadline = performance.now() + ms;
  for (;;) {
    const late = performance.now() > deadline;
    const found = look();
    if (found !== undefined || late) return found;
    await delay(POLL_MS);
  }
}

function answerRead(tool: string, companion: unknown, state: Published): ToolResult {
  if (tool === 'stardew_get_state') return done(JSON.stringify({ ...state, actionResults: undefined }));
  const one = named(state, companion);
  if (!one) return absent(String(companion));
  const { tile, location, surroundings, inventory } = one;
  const answers: Record<string, unknown> = {
    stardew_get_companion_state: one,
    stardew_get_inventory: inventory,
    stardew_get_surroundings: surroundings && { tile, location, surroundings },
  };
  if (answers[tool]) return done(JSON.stringify(answers[tool]));
  return refused(`The files show this only in player mode: call stardew_set_mode for ${one.name} first.`);
}

/** The 25 tools, through the files of `bench serve` or of the original mod. */
export class FileClient {
  readonly tools = STARDEW_TOOLS;
  readonly #turns = pLimit(1);

  constructor(
    private readonly statePath: string,
    private readonly actionPath: string,
    private readonly patienceMs = PATIENCE_MS,
  ) {}

  call(name: string, args: unknown): Promise<ToolResult> {
    return this.#turns(() => this.#run(name, args));
  }

  async #run(name: string, given: unknown): Promise<ToolResult> {
    const names = this.tools.map((tool) => tool.name);
    const parsed = this.tools[names.indexOf(name)]?.args.safeParse(given);
    if (!parsed) return refused(unknownName('tool', name, names));
    if (!parsed.success) return refused(z.prettifyError(parsed.error));
    const args = parsed.data;
    if (name === 'stardew_action') {
      // The original mod would run any other command under this name.
      args.actionType = foldName(String(args.actionType));
      if (!TILE_WORKS.includes(String(args.actionType)))
        return refused(`actionType is one of: ${TILE_WORKS.join(', ')}.`);
    }
    const before = readPublished(this.statePath);
    if (typeof before === 'string') return refused(isRead(name) ? before : `Nothing was sent. ${before}`);
    if (isRead(name)) return answerRead(name, args.companion, before);

    const action = { ...toAction(name, args), id: randomUUID() };
    const undelivered = await this.#deliver(action);
    if (undelivered) return refused(undelivered);
    return before.actionResults ? this.#awaitAnswer(action.id) : this.#awaitEffect(action, before);
  }

  /** Returns the reason if the game has not taken the action. */
  async #deliver(action: FileAction): Promise<string | undefined> {
    const { actionPath, patienceMs } = this;
    const own = `${actionPath}.${action.id}.tmp`;
    try {
      storing(own, () => writeFileSync(own, JSON.stringify(action)));
      if (!(await until(patienceMs, () => this.#place(own))))
        return `Nothing was sent: ${actionPath} still holds an action that the game has not taken.`;
      if (await until(patienceMs, () => (this.#waits(action) ? undefined : true))) return undefined;
      try {
        // Left there, it would run whenever a save is next loaded.
        rmSync(actionPath);
      } catch (error) {
        if (errorCode(error) === 'ENOENT') return undefined;
        throw error;
      }
      return `The game did not take the action from ${actionPath}, so it was withdrawn.`;
    } finally {
      rmSync(own, { force: true });
    }
  }

  /** Unlike a rename, a link never replaces another client's action. */
  #place(own: string): true | undefined {
    try {
      linkSync(own, this.actionPath);
    } catch (error) {
      if (errorCode(error) === 'EEXIST' || existsSync(this.actionPath)) return undefined;
      // Some file systems have no links.
      storing(this.actionPath, () => renameSync(own, this.actionPath));
    }
    return true;
  }

  #waits({ id }: FileAction): boolean {
    try {
      return z.object({ id: z.literal(String(id)) }).safeParse(readJson(this.actionPath)).success;
    } catch {
      return existsSync(this.actionPath);
    }
  }

  /** Watches the state until `judge` has a result. One failed read, as during a rename on Windows, is ignored. */
  async #watch(
    ms: number,
    judge: (state: Published) => ToolResult | undefined,
  ): Promise<ToolResult | undefined> {
    let failures = 0;
    return until(ms, () => {
      const state = readPublished(this.statePath);
      failures = typeof state === 'string' ? failures + 1 : 0;
      if (typeof state !== 'string') return judge(state);
      return failures > 4 ? refused(`The action was taken, but its effect is unknown. ${state}`) : undefined;
    });
  }

  async #awaitAnswer(id: string): Promise<ToolResult> {
    const answer = await this.#watch(ANSWER_MS, ({ actionResults }) => {
      const result = actionResults?.find((one) => one.id === id);
      return result && { ok: result.success, text: result.detail };
    });
    return answer ?? refused('The action was taken, but no result came.');
  }

  async #awaitEffect(action: FileAction, before: Published): Promise<ToolResult> {
    if (!canShow(action))
      return refused("Unconfirmed: the game took the action, but this mod's files never show its effect.");
    // The original mod publishes just before it acts, so the state that is there now is too early.
    let early: string | undefined;
    const result = await this.#watch(this.patienceMs * (SLOW[action.actionType] ?? 1), (state) => {
      early ??= state.syncedAt;
      return state.syncedAt === early ? undefined : weigh(action, before, state);
    });
    const hint = 'Tiles, bags and monsters show only near a companion in player mode.';
    return result ?? refused(`Unconfirmed: the game took the action, but the state shows no effect. ${hint}`);
  }
}
