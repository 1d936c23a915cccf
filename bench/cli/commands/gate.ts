import { existsSync, statSync } from 'node:fs';
import { staleBuild } from '../../analysis/compare/checkout.js';
import { type Baseline, type Header, readBaseline, writeBaseline } from '../../analysis/gate/baseline.js';
import { judgeGate } from '../../analysis/gate/judge.js';
import { GATE_VERSION } from '../../analysis/gate/lines.js';
import { comparedOn, measuredOn } from '../../analysis/gate/measured-prompts.js';
import { playGate } from '../../analysis/gate/play.js';
import { promptParts } from '../../analysis/gate/prompt-parts.js';
import { readRecordings, recordRun } from '../../analysis/gate/recordings.js';
import { findingBlocks, gateBlocks, gateSuites } from '../../analysis/gate/render.js';
import { terminal } from '../../analysis/report/markdown.js';
import { plural } from '../../base/format.js';
import { packagePath } from '../../base/paths.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult, say } from '../../base/terminal/output.js';
import { VERSIONS } from '../../base/versions.js';
import { promptsFingerprint } from '../../run/folder/fingerprints.js';
import { RunFolder } from '../../run/folder/folder.js';
import { checkFiles } from '../check-files.js';
import { selectScenarios } from '../selection.js';

const CODES = { pass: EXIT.done, regression: EXIT.checkFailed, incomplete: EXIT.incomplete } as const;
const PLAYING_FLAGS = ['scenarios', 'tags', 'baseline', 'update', 'comparison', 'markdown', 'junit'];

async function record(flags: Flags, run: string, dir: string): Promise<number> {
  for (const name of PLAYING_FLAGS.filter((flag) => flags.has(flag)))
    flags.problems.add(`--${name} cannot be given with --record.`);
  flags.problems.throwIfAny();
  const recordings = await recordRun(RunFolder.open(run), dir);
  printResult(flags, { formatVersion: GATE_VERSION, kind: 'recorded', recordings }, () =>
    [
      ...recordings.map(({ file, episodes }) => `Recorded ${plural(episodes, 'episode')} in ${file}`),
      'Add them to the baseline with bench gate --update.',
    ].join('\n'),
  );
  return EXIT.done;
}

async function openBaseline(flags: Flags, file: string): Promise<Baseline | undefined> {
  if (existsSync(file)) return flags.problems.attempt(() => readBaseline(file));
  if (!flags.on('update'))
    flags.problems.add({ file, message: 'There is no baseline. Write one with --update.' });
  return undefined;
}

async function check(flags: Flags, recordingsDir: string): Promise<number> {
  const { problems } = flags;
  const writeFiles = checkFiles(flags);
  const file = flags.text('baseline') ?? packagePath('results', 'baseline.jsonl');
  const today = { versions: VERSIONS, prompts: promptsFingerprint() };
  const baseline = await openBaseline(flags, file);
  const comparison = flags.text('comparison');
  if (comparison !== undefined && !flags.on('update')) problems.add('--comparison needs --update.');
  const compared =
    comparison === undefined
      ? undefined
      : await problems.attempt(() => comparedOn(comparison, baseline?.header, today));
  if (flags.has('recordings') && !statSync(recordingsDir, { throwIfNoEntry: false })?.isDirectory())
    problems.add(`--recordings: ${recordingsDir} is not a folder.`);
  problems.throwIfAny();
  const recordings = (await problems.attempt(() => readRecordings(recordingsDir))) ?? [];
  const scenarios = await selectScenarios(flags, 'sim');
  problems.throwIfAny();

  const played = await playGate(scenarios, recordings);
  // A selection says nothing of the scenarios outside it: they are neither removed nor rewritten.
  const whole = !flags.has('scenarios') && !flags.has('tags');
  const ids = new Set(played.map(({ entry }) => entry.scenario));
  const inScope = ({ scenario }: { scenario: string }): boolean => whole || ids.has(scenario);
  for (const { model, scenario } of recordings.filter((one) => whole && !ids.has(one.scenario)))
    say(
      `Warning: the recording of ${model} on ${scenario} is not played, as the suite has no such scenario.`,
    );
  const result = judgeGate(
    baseline && { ...baseline, entries: baseline.entries.filter(inScope) },
    played,
    today,
  );

  const parts = promptParts();
  const measured = compared && measuredOn(comparison ?? '', compared, { baseline, played, parts });
  // An unscored episode cannot serve as a baseline for later runs.
  const updated = flags.on('update') && played.every(({ broke }) => broke === null);
  let blocks = gateBlocks(result);
  if (updated) {
    const kept = result.promptsChanged ? undefined : baseline?.header.promptsMeasuredOn;
    const promptsMeasuredOn = measured ?? kept ?? 'unmeasured';
    const header: Header = {
      formatVersion: GATE_VERSION,
      kind: 'baseline',
      backend: 'sim',
      ...today,
      promptParts: parts,
      promptsMeasuredOn,
    };
    const others = baseline?.entries.filter((entry) => !inScope(entry)) ?? [];
    writeBaseline(file, { header, entries: [...others, ...played.map(({ entry }) => entry)] });
    const standing =
      promptsMeasuredOn === 'unmeasured' ? 'unmeasured' : `measured on ${promptsMeasuredOn.join(', ')}`;
    blocks = [
      ...(baseline ? findingBlocks(result) : []),
      `Wrote ${plural(played.length, 'episode')} to ${file}. The prompts are recorded as ${standing}.`,
    ];
  } else if (flags.on('update')) say('The baseline is left as it was, because an episode broke.');
  printResult(flags, { ...result, updated }, () => terminal(blocks));
  const stale = staleBuild();
  if (stale) say(`Warning: the gate played the build, and ${stale}`);
  writeFiles(blocks, gateSuites(result));
  return updated ? EXIT.done : CODES[result.verdict];
}

export async function run(flags: Flags): Promise<number> {
  const recordingsDir = flags.text('recordings') ?? packagePath('fixtures', 'recordings');
  const source = flags.text('record');
  return source === undefined ? check(flags, recordingsDir) : record(flags, source, recordingsDir);
}
