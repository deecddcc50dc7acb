import type { ReactNode } from 'react';
import type { Taste } from '../../../src/answers.ts';
import { Legend } from '../parts/layout.tsx';
import { Empty } from '../parts/states.tsx';
import { percent, withCommas } from '../words.ts';

/** Shares of check-ins, beside everyone's. With `among`, it also tells how many of those people have each taste. */
export function TasteBars({ tastes, among }: { tastes: readonly Taste[]; among?: number }): ReactNode {
  if (tastes.length === 0) return <Empty>No check-in here has a category.</Empty>;
  const longest = Math.max(...tastes.flatMap(({ share, cityShare }) => [share, cityShare]));
  return (
    <>
      <ul className="tastes">
        {tastes.map(({ name, share, cityShare, people }) => (
          <li key={name}>
            <span className="clip">
              <bdi>{name}</bdi>
            </span>
            <span className="muted number">{among && `${withCommas(people)} of ${withCommas(among)}`}</span>
            <span className="number">{percent(share)}</span>
            <span className="track" role="img" aria-label={`Everyone: ${percent(cityShare)}`}>
              <span style={{ width: percent(share / longest) }} />
              <span className="swatch tick" style={{ left: percent(cityShare / longest) }} />
            </span>
          </li>
        ))}
      </ul>
      <Legend entries={{ ours: 'Share of check-ins', tick: 'Among everyone' }} />
    </>
  );
}
