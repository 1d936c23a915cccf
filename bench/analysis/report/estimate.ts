import { compact, dollars, plural, table } from '../../base/format.js';
import { ASSUMED, type Estimate } from '../../run/runner/estimate.js';

export function estimateTable({ models, costUsd, capUsd, spentUsd, trialsThatFit }: Estimate): string {
  if (models.length === 0) return 'Only baselines play, and they cost nothing.';
  const rows = models.map((model) => [
    model.model,
    model.episodes,
    model.calls,
    compact(model.inputTokens),
    compact(model.outputTokens),
    dollars(model.costUsd),
    model.maxCalls,
    dollars(model.maxCostUsd),
  ]);
  const unpriced = models.filter((model) => model.costUsd === null).map(({ model }) => model);
  const partial = costUsd !== null && unpriced.length > 0 ? ' for the models with a price' : '';
  const spent = spentUsd > 0 ? `, of which ${dollars(spentUsd)} is spent` : '';
  const fit = trialsThatFit === null ? '' : ` It fits about ${plural(trialsThatFit, 'trial')}.`;
  return [
    `Estimate, at ${ASSUMED.callsPerOracleCall} calls for each of the oracle's:`,
    table([
      ['model', 'episodes', 'calls', 'tokens in', 'tokens out', 'cost', 'calls at limits', 'cost at limits'],
      ...rows,
    ]),
    `Total: ${dollars(costUsd)}${partial}. The cap (--max-cost) is ${dollars(capUsd)}${spent}.${fit}`,
    ...unpriced.map(
      (model) =>
        `Warning: ${model} has no known price, so its cost is unknown unless its endpoint bills each call.`,
    ),
  ].join('\n');
}
