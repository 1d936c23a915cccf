import type { JSX } from 'preact';
import { percent } from '../../../base/format.js';
import { WASTED } from '../../../judge/score/classes.js';
import { CLASS_LOOKS, ClassChip, classStyle } from '../shared/classes.js';
import { Card, Name, type PartProps, share } from './parts.js';

/** A narrower part has no room for its mark. */
const MARKED = 0.05;

export function Waste({ rows }: PartProps): JSX.Element {
  return (
    <Card
      title="Wasted calls"
      about="The share of calls that achieved nothing, by class. Counting errors alone would show only the invalid and the refused."
    >
      <table class="waste">
        <thead>
          <tr>
            <th>Model</th>
            <th>By class</th>
            <th class="number">Wasted</th>
            <th class="number">Errors only</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.model}>
              <td>
                <Name row={row} />
              </td>
              <td>
                <span class="bar">
                  {WASTED.filter((name) => row.classes[name] > 0).map((name) => (
                    <span
                      key={name}
                      class={classStyle(name)}
                      style={{ width: share(row.classes[name] / row.calls) }}
                      title={`${name}: ${row.classes[name]} of ${row.calls} calls`}
                    >
                      {row.classes[name] / row.calls >= MARKED && CLASS_LOOKS[name].mark}
                    </span>
                  ))}
                </span>
              </td>
              <td class="number">
                <b>{percent(row.wastedRatio)}</b>
              </td>
              <td class="number">{percent(row.erroredRatio)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="key meanings">
        {WASTED.map((name) => (
          <span key={name} class="chip">
            <ClassChip name={name} />
            <span class="muted">{CLASS_LOOKS[name].meaning}</span>
          </span>
        ))}
      </div>
    </Card>
  );
}
