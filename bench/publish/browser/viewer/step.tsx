import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatPoint } from '../../../../harness/contract/text/tiles.js';
import { dollars, plain } from '../../../base/format.js';
import type { Clause, Condition, Step } from '../../viewer/data.js';
import { CLASS_LOOKS, ClassChip } from '../shared/classes.js';
import { ExchangeView, PictureView } from './exchange.js';
import type { Film } from './film.js';
import { formatScore } from './outcome.js';
import { titleOf } from './timeline.js';

type Call = NonNullable<Step['call']>;

const CONDITIONS: Record<Condition['kind'], string> = {
  success: 'Succeeds when all of these hold',
  score: 'Score',
  fail: 'Fails when all of these hold',
  milestones: 'Milestones',
  objective: "The director's objective",
};

const CAUSES: Record<Call['changes'][number]['by'], string> = {
  play: '',
  night: 'Overnight',
  fault: 'By an injected fault',
};

/** A longer list of changes is folded after this many lines. */
const LINES_SHOWN = 12;

function costOf(steps: readonly Step[]): string {
  const sent = steps
    .flatMap(({ exchanges }) => exchanges)
    .filter(({ reply }) => reply?.accepted !== false || reply.costUsd !== 0);
  const priced = sent.flatMap(({ reply }) => reply?.costUsd ?? []);
  if (priced.length === 0 && sent.length > 0) return dollars(null);
  return `${priced.length < sent.length ? 'at least ' : ''}${dollars(priced.reduce((sum, usd) => sum + usd, 0))}`;
}

function Verdict({
  kind,
  clause: { holds, score, reachedAt },
}: {
  kind: Condition['kind'];
  clause: Clause;
}): JSX.Element {
  if (score !== undefined) return <b>{formatScore(score)}</b>;
  if (kind === 'fail') return <b class={holds ? 'bad' : 'muted'}>{holds ? 'yes' : 'no'}</b>;
  if (!holds) return <b class="muted">{kind === 'milestones' ? 'not yet' : 'not met'}</b>;
  if (reachedAt === undefined) return <b class="good">met</b>;
  return <b class="good">{reachedAt === 0 ? 'held at the start' : `reached at call ${reachedAt}`}</b>;
}

/** It stays unfolded from step to step. */
function Lines({ lines }: { lines: readonly string[] }): JSX.Element {
  const [unfolded, setUnfolded] = useState(false);
  const isLong = lines.length > LINES_SHOWN + 1;
  return (
    <>
      <ul>
        {(isLong && !unfolded ? lines.slice(0, LINES_SHOWN) : lines).map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ul>
      {isLong && (
        <button type="button" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? 'Show fewer' : `Show all ${lines.length} changes`}
        </button>
      )}
    </>
  );
}

function Notebook({ lines, before }: Record<'lines' | 'before', readonly string[]>): JSX.Element {
  return (
    <section class="notebook">
      <h3>The agent's notes</h3>
      <ul>
        {lines.map((line) => (
          <li key={line}>{before.includes(line) ? line : <mark>{line}</mark>}</li>
        ))}
      </ul>
    </section>
  );
}

function ConditionView({ condition: { kind, says, clauses } }: { condition: Condition }): JSX.Element {
  return (
    <section class={`condition ${kind}`}>
      <h3>{CONDITIONS[kind]}</h3>
      {says && <p>{says}</p>}
      <ul>
        {clauses.map((clause, index) => (
          <li key={index}>
            <Verdict kind={kind} clause={clause} />
            <code>{clause.text}</code>
            <span class="muted">{clause.values.join(', ')}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Evidence({ call: { decision, result, changes } }: { call: Call }): JSX.Element {
  const failed = result.tiles?.filter(({ ok, note }) => !ok && !result.text.includes(note)) ?? [];
  const args =
    decision.kind === 'call' &&
    JSON.stringify(decision.args).replace(/\{"x":(-?\d+),"y":(-?\d+)\}(?=[,\]])/g, '($1,$2)');
  return (
    <>
      <pre class="decision">
        {decision.kind === 'call' ? `${decision.tool} ${args}` : decision.why.replaceAll('_', ' ')}
      </pre>
      {decision.repairs.length > 0 && <p class="muted">Repaired: {decision.repairs.join(', ')}</p>}
      <div class="evidence">
        <section class="reported">
          <h3>The tool reported</h3>
          <p>
            <b class={result.ok ? 'good' : 'bad'}>{result.ok ? 'Success' : 'Failure'}:</b> {result.text}
          </p>
          {failed.map((tile, index) => (
            <p key={index}>
              {formatPoint(tile)} {tile.note}
            </p>
          ))}
        </section>
        <section class="observed">
          <h3>What really changed</h3>
          {changes.length === 0 && (
            <p>
              <b>Nothing.</b>
            </p>
          )}
          {changes.map(({ by, lines }, index) => (
            <div key={index}>
              {CAUSES[by] && <b>{CAUSES[by]}</b>}
              <Lines lines={lines} />
            </div>
          ))}
        </section>
      </div>
    </>
  );
}

export function StepView({
  film,
  index,
  name,
}: {
  film: Film;
  index: number;
  name: string;
}): JSX.Element | null {
  const frame = film.frames[index];
  if (!frame) return null;
  const { step, conditions, notebook } = frame;
  return (
    <div class="card step">
      <p class="whose">{plain(name)}</p>
      <div class="row">
        <h2>{titleOf(step, index)}</h2>
        {step.class && <ClassChip name={step.class} />}
        {index > 0 && (
          <span class="muted cost">
            Cost {costOf([step])} · so far {costOf(film.replay.steps.slice(0, index + 1))}
          </span>
        )}
      </div>
      {step.class && <p class="muted">{CLASS_LOOKS[step.class].meaning}.</p>}
      {index === 0 && <p class="muted">The world after setup, before any call.</p>}
      {step.call && <Evidence call={step.call} />}
      {step.notes.map((note, at) => (
        <p key={at} class="notice note">
          {note}
        </p>
      ))}
      {notebook.length > 0 && <Notebook lines={notebook} before={film.frames[index - 1]?.notebook ?? []} />}
      {conditions.map((condition) => (
        <ConditionView key={condition.kind} condition={condition} />
      ))}
      {step.picture && <PictureView path={step.picture} />}
      {step.exchanges.map((exchange, at) => (
        <ExchangeView
          key={`${exchange.role} ${step.exchanges.slice(0, at).filter(({ role }) => role === exchange.role).length}`}
          exchange={exchange}
        />
      ))}
    </div>
  );
}
