// Answers the line protocol's requests from one environment.

import { BridgeError } from '../../../harness/contract/protocol/messages.js';
import { PICTURE } from '../../../harness/observe/picture/svg.js';
import { InputError } from '../../base/problems.js';
import { StorageError } from '../../base/storage.js';
import type { Environment, Step } from '../../env/env.js';
import type { Episode } from '../../judge/score/episode.js';
import { shown } from '../../judge/trace/pictures.js';
import { openEnv } from '../../run/backends/open-env.js';
import { listing } from './listing.js';
import { decisionOf, parseRequest, type Request, type RequestTo } from './protocol.js';
import { EpisodeRecord, type StateUpdate } from './record.js';
import type { SharedRun } from './shared-run.js';

/** With `rewind`, the changes follow the episode's first state, and not the last one sent. */
type Answer = readonly [reply: object, state?: StateUpdate & { readonly rewind?: true }];

/** A limit cut the episode short. A graded scenario's limit is its natural end. */
function isTruncated({ outcome, ending }: Step): boolean {
  return ending === 'stalled' || (ending === 'limit' && outcome !== 'graded');
}

export class EnvServer {
  #env: Environment | undefined;
  #name = '';
  #run: SharedRun | undefined;
  #record: EpisodeRecord | undefined;
  #hasSentTools = false;

  /** Two lines: the reply, and what has changed in the state. A client parses the second only if it is read. */
  async answer(line: string): Promise<string> {
    const [reply, state = null] = await this.#attempt(line);
    return `${JSON.stringify(reply)}\n${JSON.stringify(state)}\n`;
  }

  async close(): Promise<void> {
    const [env, run] = [this.#env, this.#run];
    try {
      await this.#leave();
      await run?.close();
    } finally {
      this.#env = undefined;
      this.#run = undefined;
      await env?.close();
    }
  }

  async #attempt(line: string): Promise<Answer> {
    try {
      return await this.#serve(parseRequest(line));
    } catch (error) {
      const isInput = error instanceof InputError;
      const isForeseen = isInput || error instanceof StorageError || error instanceof BridgeError;
      return [{ error: isForeseen ? error.message : String(error), isInput }];
    }
  }

  async #serve(request: Request): Promise<Answer> {
    if (request.op === 'open') return this.#open(request);
    if (request.op === 'list') return [await listing(request)];
    if (request.op === 'close') return this.close().then(() => [{}]);
    const env = this.#env;
    if (!env) throw new InputError('No environment is open.');
    switch (request.op) {
      case 'reset':
        return this.#reset(env, request);
      case 'step':
        return this.#step(env, request.action);
      case 'picture':
        return [{ png: shown(await env.picture()).png }];
      case 'snapshot':
        return [env.snapshot()];
      case 'restore':
        return this.#restore(env, request.snapshot);
      case 'finish':
        return [await this.#finish(this.#current())];
    }
  }

  async #open({ options, out, name }: RequestTo<'open'>): Promise<Answer> {
    await this.close();
    const env = await openEnv(options);
    this.#env = env;
    this.#name = name;
    this.#hasSentTools = false;
    if (out !== undefined) this.#run = new (await import('./shared-run.js')).SharedRun(out, name, env);
    return [{ pictureSize: PICTURE }];
  }

  async #reset(env: Environment, { seed, trial }: RequestTo<'reset'>): Promise<Answer> {
    // A reset that the run refuses must not cost the episode under way.
    const begun = this.#record?.calls ? this.#record.trial.number : undefined;
    const world = (await this.#run?.claim({ seed, trial }, begun)) ?? { seed, trial };
    await this.#leave();
    let record: EpisodeRecord | undefined;
    const { tools, picture, ...start } = await env.reset(world, async (resolved) => {
      record = new EpisodeRecord(resolved, env.backend, this.#name, this.#run !== undefined, env.observe);
      await record.prepare();
      return record.trace;
    });
    this.#record = record;
    // They are the same in every episode, and longer than all the rest.
    const reply = this.#hasSentTools ? start : { ...start, tools };
    this.#hasSentTools = true;
    return [{ ...reply, png: this.#show(picture) }, record?.takeUpdate()];
  }

  async #step(env: Environment, action: string): Promise<Answer> {
    const record = this.#current();
    if (record.isFinished && !record.trace.scorer.judge?.ending)
      throw new InputError('The episode was finished. Call reset() first.');
    const step = await env.decide(decisionOf(action)).catch((error: unknown) => {
      // The backend broke, which is not held against the agent.
      this.#record = undefined;
      throw error;
    });
    const png = this.#show(step.picture);
    if (step.done && this.#run) await this.#finish(record);
    return [{ ...step, picture: undefined, png, truncated: isTruncated(step) }, record.takeUpdate()];
  }

  async #restore(env: Environment, snapshot: unknown): Promise<Answer> {
    if (this.#run) {
      throw new InputError(
        'An environment with "out" cannot restore, since a stored score is of one attempt. Search in a second environment.',
      );
    }
    const record = this.#current();
    env.restore(snapshot);
    record.reopen();
    const png = env.observe && this.#show(await env.picture());
    return [
      { view: await env.view(), png },
      { rewind: true, deltas: [env.changes()] },
    ];
  }

  /** The picture in base64. The trace gets it too, unless no call can follow it. */
  #show(picture: Uint8Array | undefined): string | undefined {
    if (!picture) return undefined;
    const fields = shown(picture);
    const { trace } = this.#current();
    if (!trace.scorer.judge?.ending) trace.add({ type: 'picture', ...fields });
    return fields.png;
  }

  async #finish(record: EpisodeRecord): Promise<Episode> {
    const { isFinished } = record;
    const episode = await record.finish();
    if (!isFinished) await this.#run?.store(episode, record.events);
    return episode;
  }

  /** An episode that was begun counts, or a poor one could be dropped. Vector environments reset without playing. */
  async #leave(): Promise<void> {
    const record = this.#record;
    this.#record = undefined;
    if (this.#run && record && record.calls > 0) await this.#finish(record);
  }

  #current(): EpisodeRecord {
    if (!this.#record) throw new InputError('There is no episode. Call reset() first.');
    return this.#record;
  }
}
