import type { ReactNode } from 'react';
import type { Member } from '../../../src/answers.ts';
import { Scroller } from '../parts/layout.tsx';
import { Empty } from '../parts/states.tsx';
import { WEEKDAYS, withCommas } from '../words.ts';
import { density, shade } from './shade.ts';

function cellsOf({ week: { checkins, free } }: Member): ReactNode {
  const busiest = Math.max(1, ...checkins);
  return WEEKDAYS.map((name, day) => (
    <td key={name} className={free[day] ? undefined : 'blank'} style={free[day] ? shade(checkins[day] / busiest) : {}}>
      {checkins[day] > 0 ? withCommas(checkins[day]) : free[day] && 'free'}
    </td>
  ));
}

/** Check-ins by weekday, one row for each person. Free days are shaded, and the `best` is marked. */
export function WeekStrip({ members, best }: { members: readonly Member[]; best?: number }): ReactNode {
  if (!members.some(({ week }) => week.free.includes(true))) return <Empty>No weekday is known.</Empty>;
  const several = members.length > 1;
  return (
    <Scroller label="Check-ins by weekday">
      <table className={`heat week ${density(members.length)}`}>
        <thead>
          <tr>
            {several && <td />}
            {WEEKDAYS.map((name, day) => (
              <th key={name} scope="col" abbr={name} className={day === best ? 'best' : undefined}>
                {name.slice(0, 3)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {members.map((member) => (
            <tr key={member.id}>
              {several && (
                <th scope="row" title={member.id}>
                  <bdi className="clip">{member.id}</bdi>
                </th>
              )}
              {cellsOf(member)}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
