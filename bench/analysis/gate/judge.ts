import { clip } from '../../../harness/model/json.js';
import { differingParts } from '../../base/versions.js';
import { type Baseline, type Entry, type Header, keyOf } from './baseline.js';
import { GATE_VERSION } from './lines.js';
import { DECOY, type Played } from './play.js';

/** How far a figure of one episode may rise, as a share of its baseline. Nothing here is random. */
export const TOLERANCES = { wasted: 0, calls: 0.1, promptSize: 0.1 } as const;
const FIGURES = { wasted: 'wasted calls', calls: 'calls', promptSize: 'prompt size' } as const;

/**
 * `prompt`: a model would be told something else in the same state. `differs`: play changed, and is no worse.
 * `new`, `removed` and `changed`: the baseline does not hold this episode, so it was not compared.
 */
export type Status = 'same' | 'differs' | 'prompt' | 'new' | 'removed' | 'changed' | 'failed';

export interface Finding {
  readonly scenario: string;
  readonly agent: string;
  readonly status: Status;
  readonly reasons: readonly string[];
  readonly firstDifference: { readonly call: number; readonly message: string } | null;
}

/** What `bench gate --json` prints. */
export interface GateResult {
  readonly formatVersion: number;
  readonly kind: 'gate';
  readonly backend: 'sim';
  readonly verdict: 'pass' | 'regression' | 'incomplete';
  readonly promptsChanged: boolean;
  /** The declared versions that are not the baseline's, `rules` being the world's. They do not decide the verdict. */
  readonly changed: readonly ('rules' | 'scorer')[];
  readonly tolerances: typeof TOLERANCES;
  readonly episodes: readonly Finding[];
}

interface Parting {
  readonly call: number;
  readonly message: string;
  /** The two plays were in the same state, and only words differ. */
  readonly inWords: boolean;
}

function stepsOf({ steps }: Entry): string[][] {
  return steps === '' ? [] : steps.split(' ').map((step) => step.split(':'));
}

function partingOf(base: Entry, { entry, calls }: Played): Parting | undefined {
  const [before, now] = [stepsOf(base), stepsOf(entry)];
  let index = 0;
  while (index < before.length && before[index]?.join() === now[index]?.join()) index++;
  const [was, is, made] = [before[index], now[index], calls[index]];
  const parting = (message: string, inWords = false): Parting => ({ call: index + 1, message, inWords });
  if (!is || !made) return was && parting(`${was[0]} is no longer made`);
  const { decision, result } = made;
  const args = decision.kind === 'call' ? ` ${clip(JSON.stringify(decision.args), 80)}` : '';
  const call = `${is[0]}${args} => ${clip(result.text, 160)}`;
  if (!was) return parting(`a further call: ${call}`);
  const instead = was[0] === is[0] ? '' : `, and it was ${was[0]}`;
  if (was[1] !== is[1]) return parting(`the request differs${instead}: ${call}`, true);
  if (was[2] !== is[2]) return parting(`the call or its effect differs${instead}: ${call}`);
  return parting(`the tool's report differs: ${call}`, true);
}

/** A score means nothing beside that of another scenario, script or world. */
function riseInScore(base: Entry, entry: Entry): number {
  return whyIncomparable(base, entry) ? 0 : (entry.score ?? 0) - (base.score ?? 0);
}

function lostOutcome(base: Entry | undefined, { entry, broke }: Played): string[] {
  if (broke !== null) return [`the episode broke: ${broke}`];
  if (!base) return [];
  const [passed, passes] = [base.ending === 'verified', entry.ending === 'verified'];
  if (entry.agent.startsWith(DECOY)) return passes && !passed ? ['a decoy now passes'] : [];
  if (riseInScore(base, entry) < 0) return [`its score fell from ${base.score} to ${entry.score}`];
  return passed && !passes ? [`went from pass to fail (${entry.ending})`] : [];
}

function rises(base: Entry, entry: Entry): string[] {
  // An agent that used to stop early may need more calls to pass, or to score more.
  const improved =
    (entry.ending === 'verified' && base.ending !== 'verified') || riseInScore(base, entry) > 0;
  const figures = improved ? (['promptSize'] as const) : (['wasted', 'calls', 'promptSize'] as const);
  return figures
    .filter((figure) => entry[figure] - base[figure] > base[figure] * TOLERANCES[figure])
    .map((figure) => `${FIGURES[figure]} rose from ${base[figure]} to ${entry[figure]}`);
}

function whyIncomparable(base: Entry, entry: Entry): string | undefined {
  if (base.source !== entry.source) return "the scenario, or the agent's script or replies, changed";
  return base.start === entry.start ? undefined : 'the same setup now gives another world';
}

function findingOf(base: Entry | undefined, played: Played): Finding & { inWords: boolean } {
  const { entry } = played;
  const incomparable = base && whyIncomparable(base, entry);
  const parting = base && partingOf(base, played);
  const failures = [...lostOutcome(base, played), ...(base && !incomparable ? rises(base, entry) : [])];
  const inWords = !incomparable && parting?.inWords === true;
  const finding = (status: Status, reasons: string[]): Finding & { inWords: boolean } => ({
    scenario: entry.scenario,
    agent: entry.agent,
    status,
    reasons,
    firstDifference: parting ? { call: parting.call, message: parting.message } : null,
    inWords,
  });
  if (failures.length > 0) return finding('failed', incomparable ? [...failures, incomparable] : failures);
  if (!base) return finding('new', [`it ends as ${entry.ending}`]);
  if (incomparable) return finding('changed', [incomparable]);
  const shifts = (['ending', 'score', 'calls', 'wasted', 'promptSize'] as const)
    .filter((figure) => base[figure] !== entry[figure])
    .map(
      (key) =>
        `${key === 'ending' || key === 'score' ? key : FIGURES[key]} went from ${base[key]} to ${entry[key]}`,
    );
  if (inWords) return finding('prompt', shifts);
  return finding(parting || shifts.length > 0 ? 'differs' : 'same', shifts);
}

/** The scenarios in which a model would be told something else in the same state. */
export function reworded(baseline: Baseline, played: readonly Played[]): Set<string> {
  const before = new Map(baseline.entries.map((entry) => [keyOf(entry), entry]));
  const found = played.map((one) => findingOf(before.get(keyOf(one.entry)), one));
  return new Set(found.filter(({ inWords }) => inWords).map(({ scenario }) => scenario));
}

export const STALE: readonly Status[] = ['new', 'removed', 'changed'];

/** `baseline` holds only the entries that should have been played. */
export function judgeGate(
  baseline: Baseline | undefined,
  played: readonly Played[],
  today: Pick<Header, 'versions' | 'prompts'>,
): GateResult {
  const before = new Map(baseline?.entries.map((entry) => [keyOf(entry), entry]));
  const found = played.map((one) => findingOf(before.get(keyOf(one.entry)), one));
  for (const { entry } of played) before.delete(keyOf(entry));
  const episodes: Finding[] = [
    ...found.map(({ inWords: _, ...finding }) => finding),
    ...[...before.values()].map(({ scenario, agent }) => ({
      scenario,
      agent,
      status: 'removed' as const,
      reasons: [],
      firstDifference: null,
    })),
  ];
  const { versions, prompts } = baseline?.header ?? today;
  // The fingerprint is of requests too: those for a fixed world, which shows what no episode here may meet.
  const promptsChanged = prompts !== today.prompts || found.some(({ inWords }) => inWords);
  const failed = episodes.some(({ status }) => status === 'failed');
  const open = promptsChanged || episodes.some(({ status }) => STALE.includes(status));
  return {
    formatVersion: GATE_VERSION,
    kind: 'gate',
    backend: 'sim',
    verdict: failed ? 'regression' : open ? 'incomplete' : 'pass',
    promptsChanged,
    changed: differingParts(versions, today.versions, 'sim').map((part) =>
      part === 'world' ? 'rules' : part,
    ),
    tolerances: TOLERANCES,
    episodes,
  };
}
