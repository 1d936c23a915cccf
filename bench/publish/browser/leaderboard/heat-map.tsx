import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plain } from '../../../base/format.js';
import type { Cell, Row } from '../../leaderboard/data.js';
import { meanScoreOf } from '../../leaderboard/words.js';
import { episodeLink } from '../../site/links.js';
import { Card, Name, type PartProps } from './parts.js';

const SHADES = ['none', 'up to a third', 'up to two thirds', 'most', 'all'];

function shadeOf({ passes, trials }: Cell): string {
  if (trials === 0) return 'blank';
  return `shade-${passes === trials ? 4 : Math.ceil((3 * passes) / trials)}`;
}

function Square({
  row,
  cell,
  scenario,
  graded,
}: {
  row: Row;
  cell: Cell;
  scenario: string;
  graded: boolean;
}): JSX.Element {
  const { passes, trials, open } = cell;
  const lacking =
    row.trials - (graded ? (row.scores.find((one) => one.scenario === scenario)?.episodes ?? 0) : trials);
  const result = graded ? `mean score ${meanScoreOf(row, scenario)}` : `${passes} of ${trials} verified`;
  const label = plain(
    `${row.model} on ${scenario}: ${result}${lacking > 0 ? `, ${lacking} with no score` : ''}`,
  );
  const style = `square ${shadeOf(cell)}${lacking > 0 ? ' partial' : ''}`;
  const text = lacking === row.trials ? '·' : graded ? '#' : passes;
  return open === null ? (
    <span class={style} title={label}>
      {text}
    </span>
  ) : (
    <a
      class={style}
      title={label}
      aria-label={label}
      href={episodeLink(row.run, { model: row.model, scenario, trial: open })}
    >
      {text}
    </a>
  );
}

export function HeatMap({ board, rows }: PartProps): JSX.Element {
  const [skill, setSkill] = useState('');
  const skills = [...new Set(board.scenarios.map((one) => one.skill))].filter(Boolean);
  const columns = board.scenarios
    .map((one, index, all) => ({
      ...one,
      index,
      style: one.skill === all[index - 1]?.skill ? undefined : 'first',
    }))
    .filter((one) => !skill || one.skill === skill);
  const groups = columns.filter(({ style }) => style);
  const linked = rows.some(({ cells }) => cells.some(({ open }) => open !== null));
  const opens = linked
    ? `A cell opens its first failed episode, or else its first.${board.sampled ? ' This site holds only those.' : ''}`
    : 'The traces were not kept, so no episode can be opened.';
  return (
    <Card
      title="Scenarios"
      about={`Verified trials in each scenario${columns.some(({ judgedBy }) => judgedBy === 'score') ? ', or # where it has only a score' : ''}. ${opens}`}
    >
      <div class="row key">
        {skills.length > 1 && (
          <select
            aria-label="Skill"
            value={skill}
            onChange={({ currentTarget }) => setSkill(currentTarget.value)}
          >
            <option value="">Every skill</option>
            {skills.map((name) => (
              <option key={name} value={name}>
                {plain(name)}
              </option>
            ))}
          </select>
        )}
        {SHADES.map((name, shade) => (
          <span key={name} class="chip">
            <span class={`swatch shade-${shade}`} />
            {name}
          </span>
        ))}
        <span class="chip">
          <span class="swatch blank partial" />
          trials with no score
        </span>
      </div>
      <div class="scroll">
        <table class="heat" style={{ '--columns': columns.length }}>
          <colgroup>
            <col class="names" />
            <col span={columns.length} />
          </colgroup>
          <thead>
            <tr class="skills">
              <td />
              {groups.map((group) => (
                <th
                  key={group.id}
                  class="first"
                  title={plain(group.skill)}
                  colSpan={columns.filter((one) => one.skill === group.skill).length}
                >
                  {plain(group.skill)}
                </th>
              ))}
            </tr>
            <tr>
              <td />
              {columns.map(({ id, style }) => (
                <th key={id} scope="col" class={style} title={plain(id)}>
                  <span>{plain(id)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.model}>
                <th scope="row">
                  <Name row={row} />
                </th>
                {columns.map(({ id, index, style, judgedBy }) => {
                  const cell = row.cells[index];
                  return (
                    <td key={id} class={style}>
                      {cell && <Square row={row} cell={cell} scenario={id} graded={judgedBy === 'score'} />}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
