import type { JSX } from 'preact';
import { groupBy, sum } from '../../../../harness/base/collections.js';
import { percent, plain, plural } from '../../../base/format.js';
import type { Row } from '../../leaderboard/data.js';
import { meanScoreOf } from '../../leaderboard/words.js';
import { episodeLink } from '../../site/links.js';
import { useGridKeys } from './grid-keys.js';
import { brief, Card, type PartProps, shortName, useChoice, Wide } from './parts.js';

const SHADES = {
  completion: ['none', 'up to a third', 'up to two thirds', 'most', 'all'],
  score: ['no gain', 'up to a third', 'up to two thirds', 'more', 'the oracle’s or better'],
};
/** More scenarios than this are folded into their skills. */
const MOST_UNFOLDED = 12;
/** More columns than this have no room for level names. */
const MOST_LEVEL = { narrow: 4, half: 6, wide: 12 };

interface Scenario {
  readonly id: string;
  readonly skill: string;
  /** Of its cell in a row. */
  readonly index: number;
}

interface Result {
  readonly text: string;
  readonly detail?: string | undefined;
  readonly words: string;
  /** From none to all, or null with nothing to shade it by. */
  readonly share: number | null;
  readonly scored: number;
}

function passesIn(row: Row, scenarios: readonly Scenario[]): Result {
  const cells = scenarios.flatMap(({ index }) => row.cells[index] ?? []);
  const [passes, scored] = [sum(cells, (cell) => cell.passes), sum(cells, (cell) => cell.trials)];
  return {
    text: `${passes}/${scored}`,
    words: `${passes} of ${scored} verified`,
    share: passes / scored,
    scored,
  };
}

function scoreIn(row: Row, id: string): Result {
  const {
    relativeScore = null,
    episodes = 0,
    meanScore = 0,
  } = row.scores.find(({ scenario }) => scenario === id) ?? {};
  const mean = meanScoreOf(row, id);
  return {
    text: relativeScore === null ? mean : percent(relativeScore),
    words: `${relativeScore === null ? '' : `relative score ${percent(relativeScore)}, `}mean score ${mean}`,
    detail: relativeScore === null ? undefined : brief(meanScore),
    share: relativeScore,
    scored: episodes,
  };
}

interface SquareProps {
  readonly row: Row;
  readonly name: string;
  readonly result: Result;
  readonly planned: number;
  readonly href?: string | undefined;
}

function Square({
  row,
  name,
  result: { text, detail, words, share, scored },
  planned,
  href,
}: SquareProps): JSX.Element {
  const lacking = planned > scored ? `, ${planned - scored} with no score` : '';
  const label = plain(`${row.model} on ${name}: ${scored > 0 ? words + lacking : 'no score'}`);
  const shade =
    share === null || scored === 0 ? 'blank' : `shade-${share >= 1 ? 4 : Math.ceil(3 * Math.max(0, share))}`;
  const Tag = href ? 'a' : 'span';
  return (
    <td>
      <Tag class={`square ${shade}${lacking ? ' partial' : ''}`} title={label} aria-label={label} href={href}>
        {scored > 0 ? text : '·'}
        {detail && <small>{detail}</small>}
      </Tag>
    </td>
  );
}

export function HeatMap({ board, measure, rows }: PartProps): JSX.Element {
  const [chosen, choose] = useChoice(`open-${measure.name}`);
  const grid = useGridKeys();
  const isScore = measure.name === 'score';
  const scenarios = board.scenarios.map((one, index) => ({ ...one, index })).filter(measure.covers);
  const skills = groupBy(scenarios, ({ skill }) => skill || 'other');
  const folds = !isScore && skills.size > 1 && scenarios.length > MOST_UNFOLDED;
  // A skill's name may hold any character.
  const open = chosen.split(',').filter((key) => [...skills.keys()].map(encodeURIComponent).includes(key));
  const isAllOpen = open.length === skills.size;

  const scenarioRow = (scenario: Scenario): JSX.Element => (
    <tr key={scenario.id} class={folds ? 'inner' : undefined}>
      <th scope="row">{plain(scenario.id)}</th>
      {rows.map((row) => {
        const trial = row.cells[scenario.index]?.open ?? null;
        return (
          <Square
            key={row.model}
            row={row}
            name={scenario.id}
            result={isScore ? scoreIn(row, scenario.id) : passesIn(row, [scenario])}
            planned={row.trials}
            href={
              trial === null
                ? undefined
                : episodeLink(row.run, { model: row.model, scenario: scenario.id, trial })
            }
          />
        );
      })}
    </tr>
  );
  const skillRows = ([skill, own]: [string, Scenario[]]): JSX.Element => {
    const key = encodeURIComponent(skill);
    const isOpen = open.includes(key);
    const toggle = (): void => choose((isOpen ? open.filter((one) => one !== key) : [...open, key]).join());
    return (
      <tbody key={skill}>
        <tr class="skill" onClick={toggle}>
          <th scope="row">
            <button type="button" aria-expanded={isOpen} title={plural(own.length, 'scenario')}>
              {plain(skill)}
            </button>
          </th>
          {rows.map((row) => (
            <Square
              key={row.model}
              row={row}
              name={skill}
              result={passesIn(row, own)}
              planned={row.trials * own.length}
            />
          ))}
        </tr>
        {isOpen && own.map(scenarioRow)}
      </tbody>
    );
  };

  const linked = rows.some(({ cells }) => cells.some((cell) => cell.open !== null));
  const about = [
    isScore
      ? 'The relative score in each scenario, with the mean score itself beneath it.'
      : 'Verified episodes, of those scored.',
    folds && 'Open a skill to see its scenarios.',
    !linked && 'The traces were not kept, so no episode can be opened.',
    linked &&
      (isScore
        ? 'A cell opens an episode.'
        : "A scenario's cell opens its first failed episode, or else its first."),
    linked && board.sampled && 'This site holds only those.',
    'The arrow keys move between cells.',
  ];
  const control = folds && (
    <button
      type="button"
      onClick={() => choose(isAllOpen ? '' : [...skills.keys()].map(encodeURIComponent).join())}
    >
      {isAllOpen ? 'Close all' : 'Open all'}
    </button>
  );
  return (
    <Card
      title={folds ? 'Skills and scenarios' : 'Scenarios'}
      about={about.filter(Boolean).join(' ')}
      control={control}
      half={isScore}
    >
      <Wide>
        <table
          class={`matrix heat ${rows.length <= MOST_LEVEL.half ? 'fewest' : rows.length <= MOST_LEVEL.wide ? 'few' : ''}`}
          style={{ '--columns': rows.length }}
          aria-label={`${measure.title} by scenario`}
          {...grid}
        >
          <thead>
            <tr>
              <td />
              {rows.map(({ model, baseline }) => (
                <th
                  key={model}
                  scope="col"
                  class={`${rows.length > MOST_LEVEL.narrow ? 'upright' : ''}${baseline ? ' baseline' : ''}`}
                  title={plain(model)}
                >
                  <span>{shortName(model, board)}</span>
                </th>
              ))}
            </tr>
          </thead>
          {folds ? [...skills].map(skillRows) : <tbody>{scenarios.map(scenarioRow)}</tbody>}
        </table>
      </Wide>
      <div class="row key">
        {SHADES[measure.name].map((name, shade) => (
          <span key={name} class="chip">
            <span class={`swatch shade-${shade}`} />
            {name}
          </span>
        ))}
        <span class="chip">
          <span class="swatch blank partial" />
          not all played and scored
        </span>
      </div>
    </Card>
  );
}
