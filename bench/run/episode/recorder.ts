import type { Attempt, AttemptHooks } from '../../../harness/model/attempt.js';
import { wireTools } from '../../../harness/model/schema.js';
import type { Model, ModelRequest } from '../../../harness/model/types.js';
import type { Trace } from '../../judge/score/trace.js';
import type { ReplyEvent, TraceEvent } from '../../judge/trace/events.js';
import { shown } from '../../judge/trace/pictures.js';

/** Where one role's requests go. */
export interface Source {
  /** Its replies cost money or time, so each is put safely on disk before it is used. */
  readonly paid: boolean;
  model(hooks: AttemptHooks, signal: AbortSignal): Model;
}

/** A baseline or a person: one attempt, for nothing. */
export function localSource(model: Model): Source {
  return {
    paid: false,
    model: (hooks) => async (request) => {
      await hooks.before(request, 1);
      const answer = await model(request.inWords ? { ...request, user: request.inWords() } : request);
      await hooks.after({ attempt: 1, ...answer, accepted: true, ms: 0, usage: null, costUsd: 0 });
      return answer;
    },
  };
}

/** For an outside agent that was given no model. */
export const NO_SOURCE: Source = {
  paid: false,
  model: () => () => Promise.reject(new Error('This run has no model.')),
};

/** The replies that earlier rollouts paid for, by the request that each answers. */
export class Recording {
  readonly #replies = new Map<string, ReplyEvent[]>();

  constructor(events: readonly TraceEvent[]) {
    const asked = new Map<string, { system: string; user: string }>();
    for (const event of events) {
      if (event.type === 'prompt') asked.set(event.role, { system: event.system, user: '' });
      const last = 'role' in event ? asked.get(event.role) : undefined;
      if (last && event.type === 'request') last.user = event.user;
      if (last && event.type === 'reply' && event.accepted && !event.reused) {
        const key = keyOf(event.role, last);
        this.#replies.set(key, [...(this.#replies.get(key) ?? []), event]);
      }
    }
  }

  take(role: string, request: ModelRequest): ReplyEvent | undefined {
    return this.#replies.size === 0 ? undefined : this.#replies.get(keyOf(role, request))?.shift();
  }
}

function keyOf(role: string, { system, user }: Pick<ModelRequest, 'system' | 'user'>): string {
  return JSON.stringify([role, system, user]);
}

export interface Watchers {
  /** Before each attempt is sent. Throws to prevent it. */
  permit(): void;
  charge(attempt: Attempt): void;
}

export interface Recorder extends Watchers {
  readonly trace: Trace;
  readonly recording: Recording;
  readonly signal: AbortSignal;
}

/** A model whose every attempt is in the trace, and which asks for nothing that is already recorded. */
export function recordedModel(role: string, source: Source, recorder: Recorder): Model {
  const { trace, recording, signal } = recorder;
  let prefix: ModelRequest | undefined;
  const addRequest = (request: ModelRequest, attempt: number, reused?: true): void => {
    const { system, tools, user, picture } = request;
    if (system !== prefix?.system || tools !== prefix.tools) {
      trace.add({ type: 'prompt', role, system, tools: [...wireTools(tools)] });
    }
    prefix = request;
    trace.add({ type: 'request', role, reused, attempt, user, ...(picture && shown(picture)) });
  };
  const live = source.model(
    {
      before(request, attempt) {
        recorder.permit();
        addRequest(request, attempt);
      },
      async after(attempt) {
        recorder.charge(attempt);
        trace.add({ type: 'reply', role, ...attempt });
        if (source.paid) await trace.flush();
      },
    },
    signal,
  );
  return async (request) => {
    const reply = recording.take(role, request);
    if (!reply || reply.status === null) return live(request);
    addRequest(request, reply.attempt, true);
    trace.add({ ...reply, reused: true });
    return { status: reply.status, body: reply.body, maxTokens: reply.maxTokens };
  };
}
