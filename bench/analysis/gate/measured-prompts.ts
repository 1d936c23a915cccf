import { someOf } from '../../base/format.js';
import { parseStored } from '../../base/input/stored.js';
import { InputError } from '../../base/problems.js';
import { Comparison, type ModelComparison } from '../compare/record.js';
import type { Baseline, Header } from './baseline.js';
import { reworded } from './judge.js';
import { GATE_FORMAT, readStored } from './lines.js';
import type { Played } from './play.js';
import type { PromptParts } from './prompt-parts.js';

function refusal(file: string, reasons: readonly string[]): InputError {
  return new InputError({
    file,
    message: `This comparison does not measure the change of prompts. ${reasons.join(' ')}`,
  });
}

/** The models on which a comparison tested today's prompts against the baseline's. Throws if there are none. */
export async function comparedOn(
  file: string,
  before: Header | undefined,
  today: Pick<Header, 'prompts'>,
): Promise<ModelComparison[]> {
  const comparison = parseStored(await readStored(file), Comparison, GATE_FORMAT, { file });
  const [base, next] = [comparison.base.fingerprints, comparison.new.fingerprints];
  const paired = comparison.models.filter((one) => !one.baseline && one.base === one.new);
  // A test that could not have failed measures nothing.
  const models = paired.filter((one) => typeof one.detectable?.drop === 'number');
  const objections: [boolean, string][] = [
    [comparison.verdict !== 'pass', `Its verdict is "${comparison.verdict}".`],
    [paired.length === 0, 'It compares no model with itself, and a baseline cannot judge a prompt.'],
    [
      paired.length > 0 && models.length === 0,
      'It could not have caught even a fall to 0%. Play more scenarios or trials, with a model that completes some.',
    ],
    [next.prompts !== today.prompts, "Its new side does not have today's prompts."],
    [base.prompts === next.prompts && !comparison.against, 'Both of its sides have the same prompts.'],
    [
      before !== undefined && base.prompts !== before.prompts,
      "Its base side does not have the baseline's prompts.",
    ],
  ];
  const reasons = objections.filter(([holds]) => holds).map(([, reason]) => reason);
  if (reasons.length === 0) return models;
  throw refusal(file, reasons);
}

/** The changes since the baseline that were in none of the scenarios which a model played on both sides. */
function unseenBy(
  model: ModelComparison,
  baseline: Baseline,
  played: readonly Played[],
  today: PromptParts,
): string[] {
  const ids = new Set(
    model.scenarios.filter((one) => one.base.trials > 0 && one.new.trials > 0).map(({ id }) => id),
  );
  const offered = new Set(played.flatMap(({ entry, tools }) => (ids.has(entry.scenario) ? tools : [])));
  const before = baseline.header.promptParts;
  const tools = Object.keys(today.tools).filter(
    (name) => before && before.tools[name] !== today.tools[name] && !offered.has(name),
  );
  if (tools.length > 0) return [`${model.new} was never offered what changed: ${someOf(tools)}.`];
  const changedIn = [...reworded(baseline, played)];
  const isReworded = changedIn.length > 0 || before?.wording !== today.wording;
  if (!isReworded || changedIn.some((id) => ids.has(id))) return [];
  const where = changedIn.length > 0 ? ` They changed in ${someOf(changedIn)}.` : '';
  return [`The gate finds no changed requests in the scenarios that ${model.new} played.${where}`];
}

/** The names of those of `models` that were shown what changed. Throws if there are none. */
export function measuredOn(
  file: string,
  models: readonly ModelComparison[],
  {
    baseline,
    played,
    parts,
  }: { baseline: Baseline | undefined; played: readonly Played[]; parts: PromptParts },
): string[] {
  const unseen = models.map((model) => (baseline ? unseenBy(model, baseline, played, parts) : []));
  const names = models.filter((_, index) => unseen[index]?.length === 0).map((model) => model.new);
  if (names.length > 0) return names;
  throw refusal(file, [...unseen.flat(), 'Compare on scenarios that show it, and give the gate those too.']);
}
