import type { Briefing, Observation } from '../contract/session/session.js';
import type { ToolSpec } from '../contract/session/tool.js';

/** One stateless request. `system` and `tools` are the prefix, byte-stable through an episode. */
export interface ModelRequest {
  readonly system: string;
  readonly tools: readonly ToolSpec[];
  readonly user: string;
  /** A PNG, shown after `user`. Every API's adapter sends it. */
  readonly picture?: Uint8Array | undefined;
  /** `user` with the lists that the picture replaces, for a scripted player, which cannot see. It is never sent. */
  readonly inWords?: (() => string) | undefined;
  /** What `system` and `user` were written from, for a planner. It is never sent. */
  readonly structured?: { readonly briefing: Briefing; readonly observation: Observation } | undefined;
  /**
   * An outside agent's own request, in the endpoint's API, sent in place of the other fields. If the endpoint refuses its content,
   * that refusal is returned as the answer.
   */
  readonly relayed?: Readonly<Record<string, unknown>>;
}

/** A reply that is the model's own, good or bad, exactly as it arrived. */
export interface Answer {
  readonly status: number;
  readonly body: string;
  /** The cap that the request put on output tokens, to tell a reply that was cut off. */
  readonly maxTokens: number | null;
  /** Set on the answer to a relayed request, if the provider failed an attempt before it. */
  readonly retried?: true;
}

/** Anything that answers requests: an endpoint, a baseline, a recording. Throws if the provider broke. */
export type Model = (request: ModelRequest) => Promise<Answer>;
