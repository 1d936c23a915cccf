// A scenario with `vary` is one plain scenario for each choice of its variables.
import { canonicalise } from '../../base/input/canonical.js';
import { checkSchema } from '../../base/input/schema-problems.js';
import { InputError, type Problem } from '../../base/problems.js';
import { type Chooser, choicesToCheck } from '../variation/choices.js';
import { drawVariables } from '../variation/draw.js';
import { hasReference } from '../variation/fill.js';
import { type Locate, type Template, variantOf, withoutValues } from '../variation/variant.js';
import { checkScenario, placeNames, soundScenario } from './check.js';
import { ScenarioFile } from './schema.js';
import type { Vocabulary } from './vocabulary.js';

export interface Checked {
  readonly spec: ScenarioFile;
  readonly problem: Locate;
}

export function byLine(problems: readonly Problem[]): Problem[] {
  return [...problems].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

/** Why a `vary` does not fit its schema. */
export function varyProblems(vary: unknown, locate: Locate): Problem[] {
  const schema = ScenarioFile.pick({ vary: true });
  return checkSchema(schema, { vary }, { atValue: locate, atKey: locate }).problems;
}

export class Variants {
  constructor(
    readonly template: Template,
    readonly vocabulary: Vocabulary,
    /** Makes a checked file ready to play. */
    readonly finish: (spec: ScenarioFile) => ScenarioFile,
    /** The bundled scenarios are checked before they are released, so a trial need not check them again. */
    readonly isProved: boolean,
  ) {}

  /** The scenario for one choice. Throws what is wrong with it. */
  choose(chooser: Chooser, isProved = this.isProved): Checked {
    const { data, problems: unfilled, locate } = variantOf(this.template, chooser);
    if (unfilled.length > 0) throw new InputError(byLine(unfilled));
    const raw = canonicalise(ScenarioFile, data);
    const { value, problems } = checkSchema(ScenarioFile, raw, { atValue: locate, atKey: locate });
    if (!isProved)
      checkScenario(value ?? soundScenario(raw), placeNames(raw), this.vocabulary, (...at) =>
        problems.push(locate(...at)),
      );
    if (!value || problems.length > 0) throw new InputError(byLine(problems));
    return { spec: this.finish(value), problem: locate };
  }

  /** What is wrong with any choice, each mistake once. */
  problems(choices = choicesToCheck): Problem[] {
    const { vary, places, data, locate } = this.template;
    const found = new Map<string, Problem>();
    for (const chooser of choices((choose) => drawVariables(vary, places, choose))) {
      try {
        this.choose(chooser, false);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        for (const problem of error.problems)
          if (!found.has(withoutValues(problem))) found.set(withoutValues(problem), problem);
      }
    }
    const decisions: unknown = typeof data.limits === 'string' ? data.limits : Object(data.limits).decisions;
    if (typeof decisions === 'string' && hasReference(decisions)) {
      const why = '"limits.decisions" cannot vary, because a run is planned and priced by it.';
      return byLine([...found.values(), locate(['limits', 'decisions'], why)]);
    }
    return byLine([...found.values()]);
  }
}
