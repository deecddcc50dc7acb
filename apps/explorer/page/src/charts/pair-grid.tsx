import type { ReactNode } from 'react';
import type { GroupAnswer, Pair } from '../../../src/answers.ts';
import { Scroller } from '../parts/layout.tsx';
import { PersonLink } from '../parts/links.tsx';
import { signalLabel } from '../words.ts';
import { density, shade } from './shade.ts';

const SHADE_MARGIN = 0.05;
/** Longer ids would be cut short above the columns, so those go by the rows' numbers. */
const LONGEST_COLUMN_ID = 7;

/** Shows one signal, or else the weighted sum of all. */
export function PairGrid({ group, signal }: { group: GroupAnswer; signal?: string }): ReactNode {
  const { pairs, signals } = group;
  const ids = group.members.slice(0, pairs.length).map(({ id }) => id);
  const isNumbered = ids.some((id) => id.length > LONGEST_COLUMN_ID);
  const shown = (pair: Pair): number => (signal ? pair.bySignal[signal] : pair.similarity);
  // The pairs of one group lie close together, so the shades span only their range.
  const values = pairs.flat().map(shown);
  const least = Math.max(0, Math.min(...values) - SHADE_MARGIN);
  const most = Math.min(1, Math.max(...values) + SHADE_MARGIN);
  const cellOf = (pair: Pair | undefined, key: string): ReactNode => {
    if (!pair) return <td key={key} className="blank" />;
    const value = shown(pair);
    const title = signals.map((name) => `${signalLabel(name)} ${pair.bySignal[name].toFixed(2)}`).join('\n');
    return (
      <td key={key} style={shade((value - least) / (most - least))} title={title}>
        {value.toFixed(2)}
        {pair.friends && <span className="swatch friends" role="img" aria-label="friends" />}
      </td>
    );
  };
  return (
    <Scroller label="Similarity of each pair">
      <table className={`heat ${density(ids.length)}`}>
        <thead>
          <tr>
            <td />
            {ids.map((id, column) => (
              <th key={id} scope="col" title={id}>
                <bdi className="clip">{isNumbered ? column + 1 : id}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ids.map((id, row) => (
            <tr key={id}>
              <th scope="row">
                <span className="actions">
                  {isNumbered && row + 1}
                  <PersonLink id={id} />
                </span>
              </th>
              {ids.map((other, column) => cellOf(pairs[Math.max(row, column)][Math.min(row, column)], other))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
