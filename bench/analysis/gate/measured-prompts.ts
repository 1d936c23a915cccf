import { parseStored } from '../../base/input/stored.js';
import { InputError } from '../../base/problems.js';
import { Comparison } from '../compare/record.js';
import type { Header } from './baseline.js';
import { GATE_FORMAT, readStored } from './lines.js';

/** The models on which a comparison measured today's prompts against the baseline's. Throws if it did not. */
export async function measuredOn(
  file: string,
  before: Header | undefined,
  today: Pick<Header, 'prompts'>,
): Promise<string[]> {
  const comparison = parseStored(await readStored(file), Comparison, GATE_FORMAT, { file });
  const [base, next] = [comparison.base.fingerprints, comparison.new.fingerprints];
  const paired = comparison.models.filter((one) => !one.baseline && one.base === one.new);
  // A test that could not have failed measures nothing.
  const models = paired.filter((one) => typeof one.detectable?.drop === 'number').map((one) => one.new);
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
  throw new InputError({
    file,
    message: `This comparison does not measure the change of prompts. ${reasons.join(' ')}`,
  });
}
