import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { plain } from '../../../base/format.js';
import { Card, type PartProps } from './parts.js';

export function Reproduce({
  sections,
}: {
  sections: readonly (PartProps & { title: string })[];
}): JSX.Element | null {
  const [wanted, setWanted] = useState('');
  const [said, setSaid] = useState('');
  const command = useRef<HTMLPreElement>(null);
  const choices = sections.flatMap(({ title, rows }) =>
    rows.map((row) => ({ row, label: sections.length > 1 ? `${row.model} (${title})` : row.model })),
  );
  const chosen = choices.find(({ label }) => label === wanted) ?? choices[0];
  if (!chosen) return null;
  const { release, versions, fingerprints, config } = chosen.row;

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(plain(chosen.row.command));
      setSaid('Copied.');
    } catch {
      // A page on plain HTTP has no clipboard.
      if (command.current) getSelection()?.selectAllChildren(command.current);
      setSaid('This browser would not copy it, so it is selected for you to copy.');
    }
  };
  return (
    <Card
      title="Run it yourself"
      about="The command sets up the same worlds again. A model may answer differently, and a baseline on the simulator will not."
    >
      <div class="recipe">
        <select
          aria-label="Row to reproduce"
          value={chosen.label}
          onChange={({ currentTarget }) => {
            setWanted(currentTarget.value);
            setSaid('');
          }}
        >
          {choices.map(({ label }) => (
            <option key={label} value={label}>
              {plain(label)}
            </option>
          ))}
        </select>
        <pre ref={command}>{plain(chosen.row.command)}</pre>
        <button type="button" class="primary" onClick={copy}>
          Copy command
        </button>
      </div>
      <small>
        Release {plain(release)}, world {versions.world}, scorer {versions.scorer}, prompts{' '}
        {plain(fingerprints.prompts.slice(0, 8))}. <b role="status">{said}</b>
      </small>
      {config && (
        <details class="config">
          <summary>It needs this bench.config.yaml</summary>
          <pre>{plain(config)}</pre>
        </details>
      )}
    </Card>
  );
}
