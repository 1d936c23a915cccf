import { z } from 'zod';
import { digest } from '../../base/digest.js';
import { StoredVersions } from '../../base/versions.js';
import type { PlayedEpisode } from '../../run/episode/in-memory.js';
import { GATE_VERSION, readLines, writeLines } from './lines.js';
import { PromptParts } from './prompt-parts.js';

export const Header = z.object({
  formatVersion: z.literal(GATE_VERSION),
  kind: z.literal('baseline'),
  backend: z.literal('sim'),
  versions: StoredVersions,
  prompts: z.string(),
  /** Absent in the baselines of release 0.1.0. */
  promptParts: PromptParts.optional(),
  /** The models on which a passing comparison measured the last change of prompts. */
  promptsMeasuredOn: z.union([z.literal('unmeasured'), z.array(z.string()).min(1)]),
});
export type Header = z.infer<typeof Header>;

/** One agent's episode in one scenario. */
export const Entry = z.object({
  scenario: z.string(),
  agent: z.string(),
  /** An ending, or `unscored`. */
  ending: z.string(),
  /** Only if the scenario has one. */
  score: z.number().optional(),
  calls: z.int(),
  wasted: z.int(),
  /** Characters in a request, on average: system prompt, tools and view. */
  promptSize: z.int(),
  /** Of the scenario, and of the agent's script or replies. */
  source: z.string(),
  /** Of the world after setup. */
  start: z.string(),
  /** A word per call: `tool:requests:play:report`, the last three being digests. */
  steps: z.string().regex(/^([^\s:]+(:[0-9a-f]{4}){3}( |$))*$/, 'Expected words such as till:0a1b:2c3d:4e5f'),
});
export type Entry = z.infer<typeof Entry>;

export interface Baseline {
  readonly header: Header;
  readonly entries: readonly Entry[];
}

export function keyOf({ scenario, agent }: Pick<Entry, 'scenario' | 'agent'>): string {
  return `${scenario}\n${agent}`;
}

export function readBaseline(file: string): Promise<Baseline> {
  return readLines(file, Header, Entry);
}

export function writeBaseline(file: string, { header, entries }: Baseline): void {
  writeLines(
    file,
    header,
    entries.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)),
  );
}

function sortKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A refactor may build the same object in another order. */
function short(value: unknown, length = 4): string {
  return digest(JSON.stringify(value, sortKeys)).slice(0, length);
}

export function entryOf(
  { scenario, agent, source }: { scenario: string; agent: string; source: unknown },
  { episode, events }: PlayedEpisode,
): Entry {
  const prefixes = new Map<string, { digest: string; size: number }>();
  const steps: string[] = [];
  let asked: unknown[] = [];
  let [start, size, requests] = ['', 0, 0];
  for (const event of events) {
    if (event.type === 'start') start = short(event.state, 6);
    if (event.type === 'prompt') {
      const tools = JSON.stringify(event.tools);
      prefixes.set(event.role, {
        digest: digest(event.system + tools),
        size: event.system.length + tools.length,
      });
    }
    if (event.type === 'request') {
      const prefix = prefixes.get(event.role);
      asked.push(prefix?.digest, event.user);
      size += (prefix?.size ?? 0) + event.user.length;
      requests++;
    }
    if (event.type === 'call') {
      const { decision, changes, result } = event;
      const [tool, args] =
        decision.kind === 'call' ? [decision.tool, decision.args] : ['invalid', decision.why];
      steps.push([tool, short(asked), short([tool, args, changes]), short(result)].join(':'));
      asked = [];
    }
  }
  return {
    scenario,
    agent,
    ending: episode.ending ?? 'unscored',
    score: episode.score ?? undefined,
    calls: episode.calls,
    wasted: episode.wastedCalls,
    promptSize: Math.round(size / Math.max(requests, 1)),
    source: short(source, 6),
    start,
    steps: steps.join(' '),
  };
}
