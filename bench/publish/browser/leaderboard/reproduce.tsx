import type { JSX } from 'preact';
import { plain } from '../../../base/format.js';
import { Card, Name, type PartProps } from './parts.js';

export function Reproduce({ rows }: PartProps): JSX.Element {
  return (
    <Card
      title="Reproduce a row"
      about="Each command sets up the same worlds again. A model may answer differently, and a baseline on the simulator will not."
    >
      {rows.map((row) => (
        <div key={row.model} class="recipe">
          <div>
            <Name row={row} />
            <small>
              release {plain(row.release)}, world {row.versions.world}, scorer {row.versions.scorer}, prompts{' '}
              {plain(row.fingerprints.prompts.slice(0, 8))}
            </small>
          </div>
          <div>
            <pre>{plain(row.command)}</pre>
            {row.config && (
              <details>
                <summary>With this bench.config.yaml</summary>
                <pre>{plain(row.config)}</pre>
              </details>
            )}
          </div>
        </div>
      ))}
    </Card>
  );
}
