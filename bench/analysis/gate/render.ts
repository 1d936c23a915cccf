import { groupBy } from '../../../harness/base/collections.js';
import { percent, plural } from '../../base/format.js';
import type { TestCase, TestSuite } from '../report/junit.js';
import type { Block } from '../report/markdown.js';
import { type Finding, type GateResult, STALE, type Status, TOLERANCES } from './judge.js';

/** In the order that they are printed, with how many of each are listed. */
const SECTIONS: readonly { status: Status; title: string; shown: number }[] = [
  { status: 'failed', title: 'Failed', shown: 25 },
  { status: 'prompt', title: 'Told something else in the same state', shown: 5 },
  { status: 'changed', title: 'Changed since the baseline, so not compared', shown: 15 },
  { status: 'new', title: 'New, so not compared', shown: 15 },
  { status: 'removed', title: 'In the baseline, and no longer played', shown: 15 },
  { status: 'differs', title: 'Played differently, within tolerance', shown: 10 },
];

const VERDICTS = { pass: 'passed', regression: 'FAILED', incomplete: 'cannot decide' } as const;
const PARTS = { rules: "The world's version", scorer: "The scorer's version" } as const;
const LIVE = [
  'bench compare --against BASE_REF --models MODEL --json > comparison.json',
  'bench gate --update --comparison comparison.json',
].join('\n');

function detail({ reasons, firstDifference: first }: Finding): string {
  const parts = [...reasons, ...(first ? [`first at call ${first.call}, ${first.message}`] : [])];
  return parts.join('; ');
}

function section({ episodes }: GateResult, { status, title, shown }: (typeof SECTIONS)[number]): Block[] {
  const found = episodes.filter((one) => one.status === status);
  if (found.length === 0) return [];
  const lines = found
    .slice(0, shown)
    .map((one) => [`${one.scenario} (${one.agent})`, detail(one)].filter(Boolean).join(': '));
  const more = found.length > shown ? [`And ${found.length - shown} more, which --json lists.`] : [];
  return [{ heading: `${title}: ${found.length}` }, { list: [...lines, ...more] }];
}

export function findingBlocks(result: GateResult): Block[] {
  return SECTIONS.flatMap((one) => section(result, one));
}

function advice({ verdict, promptsChanged, changed, episodes }: GateResult): Block[] {
  const blocks: Block[] = changed.map((part) => `${PARTS[part]} changed since the baseline was written.`);
  if (verdict === 'regression')
    return [...blocks, 'If this is intended, accept it with bench gate --update.'];
  if (promptsChanged) {
    blocks.push(
      'The prompts changed. The rest of the harness holds, but only a model can judge a prompt. With the git ref from before the change, and a model of your choice, run:',
      { code: LIVE },
      'Or run bench gate --update alone, which records the prompts as unmeasured.',
    );
  } else if (changed.length > 0 || episodes.some(({ status }) => status !== 'same'))
    blocks.push('Bring the baseline up to date with bench gate --update.');
  return blocks;
}

export function gateBlocks(result: GateResult): Block[] {
  const played = result.episodes.filter(({ status }) => status !== 'removed');
  const same = played.filter(({ status }) => status === 'same').length;
  const scenarios = new Set(played.map(({ scenario }) => scenario)).size;
  const { wasted, calls, promptSize } = TOLERANCES;
  return [
    { heading: `The gate ${VERDICTS[result.verdict]}` },
    `${plural(played.length, 'episode')} of scripts and recorded replies in ${plural(scenarios, 'scenario')} on sim, ${same} of them as in the baseline. An episode's wasted calls may rise by ${percent(wasted)}, its calls by ${percent(calls)} and its prompt size by ${percent(promptSize)}.`,
    ...findingBlocks(result),
    ...advice(result),
  ];
}

function caseOf(finding: Finding): TestCase {
  const { agent, status } = finding;
  const message = status === 'same' ? '' : [status, detail(finding)].filter(Boolean).join(': ');
  const undecided = STALE.includes(status) ? 'error' : 'passed';
  return { name: agent, status: status === 'failed' ? 'failure' : undecided, message };
}

export function gateSuites({ episodes, promptsChanged }: GateResult): TestSuite[] {
  const prompts: TestCase = promptsChanged
    ? { name: 'unchanged', status: 'error', message: `Only a model can judge changed prompts:\n${LIVE}` }
    : { name: 'unchanged', status: 'passed' };
  const groups = [...groupBy(episodes, ({ scenario }) => scenario)];
  return [
    { name: 'prompts', cases: [prompts] },
    ...groups.map(([name, findings]) => ({ name, cases: findings.map(caseOf) })),
  ];
}
