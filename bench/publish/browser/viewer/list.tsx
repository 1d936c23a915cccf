import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dollars, plain, plural } from '../../../base/format.js';
import { episodeLink } from '../../site/links.js';
import type { Row, RunIndex } from '../../viewer/data.js';
import { useAddress } from '../shared/route.js';
import { useBookmark } from './bookmark.js';
import { describeOutcome, Outcome } from './outcome.js';

const PAGE = 200;

const FILTERS: Record<string, (row: Row) => string> = {
  model: ({ model }) => model,
  scenario: ({ scenario }) => scenario,
  outcome: (row) => ('problem' in row ? 'damaged' : describeOutcome(row)),
};

/** Within this page, whatever its file is called. */
export function linkTo(...to: Parameters<typeof episodeLink>): string {
  return episodeLink(...to).replace(/^[^#]*/, '');
}

export function describeRun({ createdAt, seed }: RunIndex): string {
  return `The run of ${createdAt.slice(0, 16).replace('T', ' ')} UTC, seed ${seed}`;
}

function RowView({ run, row }: { run: string; row: Row }): JSX.Element {
  return (
    <tr>
      <td>
        <a href={linkTo(run, row)}>
          {plain(row.scenario)} · {row.trial}
        </a>
      </td>
      <td>{plain(row.model)}</td>
      {'problem' in row ? (
        <td colSpan={4} class="bad">
          {row.problem}
        </td>
      ) : (
        <>
          <td>
            <Outcome result={row} />
          </td>
          <td class="number" data-label="calls">
            {row.calls}
          </td>
          <td class="number" data-label="wasted">
            {row.wastedCalls}
          </td>
          <td class="number" data-label="cost">
            {dollars(row.costUsd)}
          </td>
        </>
      )}
    </tr>
  );
}

interface Props {
  readonly run: string;
  readonly index: RunIndex;
  readonly route: URLSearchParams;
}

export function ListPage({ run, index, route }: Props): JSX.Element {
  const names = [...Object.keys(FILTERS), 'search'];
  const [chosen, setChosen] = useState(
    Object.fromEntries(names.map((name) => [name, route.get(name) ?? ''])),
  );
  const [shown, setShown] = useState(Math.max(PAGE, Number(route.get('rows')) || 0));
  useAddress({ ...chosen, rows: shown > PAGE ? String(shown) : '' });
  useBookmark(run);
  const choose = (name: string, value: string): void => setChosen((now) => ({ ...now, [name]: value }));
  const words = (chosen.search ?? '').toLowerCase().split(/\s+/);
  const rows = index.rows.filter((row) => {
    const cells = Object.entries(FILTERS).map(([name, read]) => [name, read(row)] as const);
    return (
      cells.every(([name, cell]) => !chosen[name] || chosen[name] === cell) &&
      words.every((word) => cells.some(([, cell]) => cell.toLowerCase().includes(word)))
    );
  });
  return (
    <>
      <h1>Episodes</h1>
      <p class="muted">{describeRun(index)}.</p>
      <div class="card">
        <div class="row filters">
          {Object.entries(FILTERS).map(([name, read]) => (
            <select
              key={name}
              aria-label={name}
              value={chosen[name]}
              onChange={({ currentTarget }) => choose(name, currentTarget.value)}
            >
              <option value="">Every {name}</option>
              {[...new Set([...index.rows.map(read), chosen[name] ?? ''])]
                .filter(Boolean)
                .sort()
                .map((value) => (
                  <option key={value} value={value}>
                    {plain(value)}
                  </option>
                ))}
            </select>
          ))}
          <input
            type="search"
            aria-label="Search"
            placeholder="Search"
            value={chosen.search}
            onInput={({ currentTarget }) => choose('search', currentTarget.value)}
          />
          <output class="muted">
            {rows.length} of {plural(index.rows.length, 'episode')}
          </output>
        </div>
        <table class="episodes">
          <thead>
            <tr>
              {['Scenario · trial', 'Model', 'Outcome'].map((title) => (
                <th key={title}>{title}</th>
              ))}
              {['Calls', 'Wasted', 'Cost'].map((title) => (
                <th key={title} class="number">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map((row) => (
              <RowView key={linkTo(run, row)} run={run} row={row} />
            ))}
          </tbody>
        </table>
        {rows.length > shown && (
          <button type="button" class="more" onClick={() => setShown(shown + PAGE)}>
            Show more
          </button>
        )}
      </div>
    </>
  );
}
