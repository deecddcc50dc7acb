import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Overview } from '../../../src/answers.ts';
import { useAnswer } from '../api.ts';
import { SignalChart, SizeChart, SpreadChart } from '../charts/overview-charts.tsx';
import { GroupTable } from '../parts/group-table.tsx';
import { Card, Figures, Heading, Legend } from '../parts/layout.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { linkTo } from '../route.ts';
import { counted, percent, withCommas } from '../words.ts';

const OURS_AND_RANDOM = <Legend entries={{ ours: 'These groups', random: 'Random groups of the same sizes' }} />;
const NO_MATES = <Empty>Nobody has a group mate, so there is no distance to show.</Empty>;

function Headline({ users, groups, unplaced, sizes, distance }: Overview): ReactNode {
  const sizeRange = [...new Set([sizes[0]?.size, sizes.at(-1)?.size])].join(' to ');
  const lead = distance?.random ? 1 - distance.mean / distance.random : 0;
  const figures = [
    {
      label: 'People placed',
      value: withCommas(users - unplaced),
      note: unplaced ? `of ${withCommas(users)}` : 'everyone',
    },
    { label: 'Groups', value: withCommas(groups), note: groups > 0 ? `of size ${sizeRange}` : 'none' },
    { label: 'Mean distance', value: distance?.mean.toFixed(3) ?? '–', note: '0 is alike, 1 is unlike' },
    {
      label: lead < 0 ? 'Further than random' : 'Closer than random',
      value: distance ? percent(Math.abs(lead)) : '–',
      note: distance ? `at random, ${distance.random.toFixed(3)}` : 'nobody has a mate',
    },
  ];
  return <Figures figures={figures} />;
}

function Unplaced({ unplaced, reasons, notes }: Overview): ReactNode {
  return (
    <Card
      title="Unplaced"
      span={notes.length > 0 ? 6 : 12}
      aside={unplaced > 0 && <a href={linkTo('unplaced')}>List all {withCommas(unplaced)}</a>}
    >
      {unplaced === 0 ? (
        <p className="all-well">
          <CircleCheck size={18} /> Everyone is in a group.
        </p>
      ) : (
        <table className="rows">
          <thead>
            <tr>
              <th>Reason</th>
              <th className="number">People</th>
            </tr>
          </thead>
          <tbody>
            {reasons.map(({ reason, users }) => (
              <tr key={reason}>
                <td>{reason}</td>
                <td className="number">{withCommas(users)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Card>
  );
}

function OverviewPage(overview: Overview): ReactNode {
  const { users, checkins, venues, distance, spread, signals, sizes, worst, notes } = overview;
  const lead = `${counted(users, 'person', 'people')}, with ${counted(checkins, 'check-in')} at ${counted(venues, 'venue')}.`;
  return (
    <>
      <Heading title="Overview" lead={lead} />
      <Headline {...overview} />
      <Card title="Spread of distances" hint="How many groups have each mean distance. Lower is better." span={7}>
        {distance ? <SpreadChart spread={spread} /> : NO_MATES}
        {distance && OURS_AND_RANDOM}
      </Card>
      <Card title="Each signal against random groups" hint="The mean distance by one signal alone." span={5}>
        {signals.length > 0 ? <SignalChart signals={signals} /> : <Empty>No signal can be measured.</Empty>}
        {signals.length > 0 && OURS_AND_RANDOM}
      </Card>
      <Card
        title="Worst groups"
        hint="Those whose members have least in common."
        aside={<a href={linkTo('groups', { order: 'worst' })}>All groups</a>}
        span={8}
      >
        {distance ? <GroupTable rows={worst} /> : NO_MATES}
      </Card>
      <Card title="Sizes" hint="How many groups have each size." span={4}>
        {sizes.length > 0 ? <SizeChart sizes={sizes} /> : <Empty>There are no groups.</Empty>}
      </Card>
      <Unplaced {...overview} />
      {notes.length > 0 && (
        <Card title="Notes on the input" span={6}>
          <ul className="sentences">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

export function OverviewView(): ReactNode {
  return <Loaded answer={useAnswer('overview')}>{(overview) => <OverviewPage {...overview} />}</Loaded>;
}
