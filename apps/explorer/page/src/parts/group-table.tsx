import type { ReactNode } from 'react';
import type { GroupRow } from '../../../src/answers.ts';
import { distanceText, percent, withCommas } from '../words.ts';
import { GroupLink } from './links.tsx';

export function GroupTable({ rows }: { rows: readonly GroupRow[] }): ReactNode {
  return (
    <table className="rows">
      <thead>
        <tr>
          <th>Group</th>
          <th className="number">Size</th>
          <th>Mean distance</th>
          <th className="optional">Shared tastes</th>
          <th className="optional">Shared days</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, size, distance, tastes, days }) => (
          <tr key={name}>
            <td>
              <GroupLink name={name} />
            </td>
            <td className="number">{withCommas(size)}</td>
            <td>
              <span className="measure">
                {distanceText(distance)}
                <span className="track">
                  <span style={{ width: percent(distance ?? 0) }} />
                </span>
              </span>
            </td>
            <td className="optional wide" title={tastes.join(', ')}>
              <span className="clip">{tastes.join(', ') || '–'}</span>
            </td>
            <td className="optional muted tight">{days.map((day) => day.slice(0, 3)).join(', ') || '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
