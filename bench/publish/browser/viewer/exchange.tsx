import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dollars } from '../../../base/format.js';
import type { Exchange } from '../../viewer/data.js';
import { loadData, useLoaded } from '../shared/load.js';

/** Its content is made, and so loaded, only once it is open. It stays open from step to step. */
function Fold({
  title,
  open = false,
  children,
}: {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(open);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

function SharedText({ path }: { path: string }): JSX.Element {
  const { value, error } = useLoaded(path, () => loadData<string | unknown[]>(path));
  const text = Array.isArray(value) ? value.map((tool) => JSON.stringify(tool)).join('\n\n') : value;
  return <pre>{text ?? error ?? 'Loading…'}</pre>;
}

export function PictureView({ path }: { path: string }): JSX.Element {
  const { value, error } = useLoaded(path, () => loadData<string>(path));
  return (
    <section class="exchange">
      <h3>The picture that was shown</h3>
      {value ? (
        <img src={value} alt="The surroundings before this call" />
      ) : (
        <p class="muted">{error ?? (value === '' ? "It is missing from the run's folder." : 'Loading…')}</p>
      )}
    </section>
  );
}

function factsOf({ reply }: Exchange): string[] {
  if (!reply) return ['no reply was recorded'];
  const { attempt, usage, costUsd, ms, reused, provider, accepted, status } = reply;
  return [
    attempt > 1 && `attempt ${attempt}`,
    !accepted && (status === null ? 'no response' : `not used (HTTP ${status})`),
    `cost ${dollars(costUsd)}${reused ? ', paid in an earlier rollout' : ''}`,
    usage && `${usage.input} tokens in (${usage.cachedInput} cached), ${usage.output} out`,
    ms >= 1 && `${(ms / 1000).toFixed(2)} s`,
    provider,
  ].filter((fact) => typeof fact === 'string');
}

export function ExchangeView({ exchange }: { exchange: Exchange }): JSX.Element {
  const { role, system, tools, user, reply } = exchange;
  const prose = reply?.prose;
  return (
    <section class="exchange">
      <h3>The {role}'s exchange</h3>
      <p class="muted">{factsOf(exchange).join(' · ')}</p>
      {reply?.error && <p class="notice">{reply.error}</p>}
      {prose && <blockquote>{prose}</blockquote>}
      <Fold title="Prompt" open={role === 'actor'}>
        <pre>{user}</pre>
      </Fold>
      {reply && (
        <Fold title="Raw reply">
          <pre>{reply.body}</pre>
        </Fold>
      )}
      {system && (
        <Fold title="System prompt">
          <SharedText path={system} />
        </Fold>
      )}
      {tools && (
        <Fold title="Tools offered">
          <SharedText path={tools} />
        </Fold>
      )}
    </section>
  );
}
