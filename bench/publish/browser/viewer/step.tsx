import type { JSX } from 'preact';
import { formatPoint } from '../../../../harness/contract/text/tiles.js';
import { dollars } from '../../../base/format.js';
import type { Condition, Step } from '../../viewer/data.js';
import { CLASS_LOOKS, ClassChip } from '../shared/classes.js';
import { ExchangeView, PictureView } from './exchange.js';
import type { Film } from './film.js';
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

function costOf(steps: readonly Step[]): string {
  const sent = steps
    .flatMap(({ exchanges }) => exchanges)
    .filter(({ reply }) => reply?.accepted !== false || reply.costUsd !== 0);
  const priced = sent.flatMap(({ reply }) => reply?.costUsd ?? []);
  if (priced.length === 0 && sent.length > 0) return dollars(null);
  return `${priced.length < sent.length ? 'at least ' : ''}${dollars(priced.reduce((sum, usd) => sum + usd, 0))}`;
}

function ConditionView({ condition: { kind, says, clauses } }: { condition: Condition }): JSX.Element {
  return (
    <section class={`condition ${kind}`}>
      <h3>{CONDITIONS[kind]}</h3>
      {says && <p>{says}</p>}
      <ul>
        {clauses.map(({ text, holds, score, values }, index) => (
          <li key={index}>
            {score === undefined ? (
              <b class={holds === (kind === 'fail') ? 'bad' : 'good'}>{holds ? 'true' : 'false'}</b>
            ) : (
              <b>{score}</b>
            )}
            <code>{text}</code>
            <span class="muted">{values.join(', ')}</span>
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
              <ul>
                {lines.map((line, at) => (
                  <li key={at}>{line}</li>
                ))}
              </ul>
            </div>
          ))}
        </section>
      </div>
    </>
  );
}

export function StepView({ film, index }: { film: Film; index: number }): JSX.Element | null {
  const frame = film.frames[index];
  if (!frame) return null;
  const { step, conditions } = frame;
  return (
    <div class="card step">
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
