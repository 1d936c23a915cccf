import type { JSX } from 'preact';
import { plain } from '../../../base/format.js';
import { SCORE_METHOD, scoreTable } from '../../leaderboard/words.js';
import { Card, type PartProps } from './parts.js';

export function Scores({ board, rows }: PartProps): JSX.Element | null {
  const [header, ...lines] = scoreTable(board, rows);
  if (!header) return null;
  const styleOf = (column: number): string | undefined => (column > 1 ? 'number' : undefined);
  return (
    <Card title="Scores" about={SCORE_METHOD}>
      <div class="scroll">
        <table>
          <thead>
            <tr>
              {header.map((title, column) => (
                <th key={column} class={styleOf(column)}>
                  {plain(title)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map((cells) => (
              <tr key={cells[1]}>
                {cells.map((cell, column) => (
                  <td key={column} class={styleOf(column)}>
                    {plain(cell)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
