import type { JSX } from 'preact';
import { plain } from '../../../base/format.js';
import { inPlaceOrder, verdictOn } from '../../../run/folder/rank-words.js';
import { Card, type PartProps, shortName, Wide } from './parts.js';

const LOOKS = {
  ahead: { mark: '▲', key: 'clearly ahead', words: 'is clearly ahead of' },
  unclear: { mark: '≈', key: 'too close to call', words: 'cannot be told apart from' },
  behind: { mark: '▼', key: 'clearly behind', words: 'is clearly behind' },
} as const;

/** More columns than this have no room for level names. */
const MOST_LEVEL = 4;

/** In percentage points. Empty where the scores have no common scale. */
function lead(own: number | null, other: number | null): string {
  if (own === null || other === null) return '';
  const points = Math.round(Math.abs(own - other) * 100);
  return points === 0 ? '0' : `${own > other ? '+' : '−'}${points}`;
}

export function Pairs({ board, measure, rows }: PartProps): JSX.Element | null {
  const models = inPlaceOrder(rows, measure.placing);
  if (models.length < 2) return null;
  return (
    <Card
      title="Head to head"
      about="Each row's lead over each column, in points. A lead is clear only if chance does not explain it."
      half
    >
      <Wide>
        <table class="matrix pairs" style={{ '--columns': models.length }}>
          <thead>
            <tr>
              <td />
              {models.map(({ model }) => (
                <th
                  key={model}
                  scope="col"
                  class={models.length > MOST_LEVEL ? 'upright' : undefined}
                  title={plain(model)}
                >
                  <span>{shortName(model, board)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {models.map((own) => (
              <tr key={own.model}>
                <th scope="row" title={plain(own.model)}>
                  {shortName(own.model, board)}
                </th>
                {models.map((other) => {
                  if (other === own) return <td key={other.model} />;
                  const verdict = verdictOn(own, other);
                  const label = plain(`${own.model} ${LOOKS[verdict].words} ${other.model}`);
                  return (
                    <td key={other.model} title={label}>
                      <span class={`square ${verdict}`}>
                        <span role="img" aria-label={label}>
                          {LOOKS[verdict].mark}
                        </span>
                        {lead(measure.figure(own), measure.figure(other))}
                      </span>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Wide>
      <div class="row key">
        {Object.entries(LOOKS).map(([verdict, { mark, key }]) => (
          <span key={verdict} class="chip">
            <span class={`swatch ${verdict}`}>{mark}</span>
            {key}
          </span>
        ))}
      </div>
    </Card>
  );
}
