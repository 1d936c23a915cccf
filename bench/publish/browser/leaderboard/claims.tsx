import type { JSX } from 'preact';
import type { ModelVerdict } from '../../../analysis/claims/judge.js';
import { exactPercent, plain, range } from '../../../base/format.js';
import { VERDICTS } from '../../leaderboard/words.js';
import { Card, Name, type PartProps, Wide } from './parts.js';

const LOOKS = { supported: ['good', '✓'], refuted: ['bad', '×'], undecided: ['muted', '?'] } as const;

function Verdict({
  verdict,
  why,
  scored,
  completionInterval,
  relativeScoreInterval,
  wasteInterval,
}: ModelVerdict): JSX.Element {
  const [style, mark] = LOOKS[verdict];
  return (
    <>
      <b class={style}>
        {mark} {VERDICTS[verdict]}
      </b>
      {scored > 0 && (
        <small>
          {relativeScoreInterval ? 'relative score' : 'completion'}{' '}
          {range(relativeScoreInterval ?? completionInterval)}, waste {range(wasteInterval)}
        </small>
      )}
      {why && <small>Reason: {plain(why)}.</small>}
    </>
  );
}

export function Claims({ board, measure, rows }: PartProps): JSX.Element | null {
  const claims = board.claims.filter(
    ({ minRelativeScore }) => (minRelativeScore ? 'score' : 'completion') === measure.name,
  );
  if (claims.length === 0) return null;
  return (
    <Card
      title="Claims"
      about="A claim is supported when both 95% intervals clear its bar, and refuted when either misses it outright. A broad claim may also need narrower ones, and a floor in each skill."
    >
      <Wide>
        <table class="claims">
          <thead>
            <tr>
              <th>Model</th>
              {claims.map(({ id, title, claim, minCompletion, minRelativeScore, maxWaste }) => (
                <th key={id}>
                  <b>{title}</b>
                  <small>
                    {claim} Needs {minRelativeScore ? 'relative score' : 'completion'} ≥{' '}
                    {exactPercent(minRelativeScore ?? minCompletion)}, waste ≤ {exactPercent(maxWaste)}.
                  </small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.model}>
                <td>
                  <Name row={row} />
                </td>
                {claims.map(({ id, models }) => {
                  const verdict = models.find(({ model }) => model === row.model);
                  return <td key={id}>{verdict && <Verdict {...verdict} />}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Wide>
    </Card>
  );
}
