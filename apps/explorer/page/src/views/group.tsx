import { Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Area, GroupAnswer, Member } from '../../../src/answers.ts';
import { apiUrl, useAnswer } from '../api.ts';
import { PairGrid } from '../charts/pair-grid.tsx';
import { TasteBars } from '../charts/taste-bars.tsx';
import { WeekStrip } from '../charts/week-strip.tsx';
import { CityMap, useBackdrop } from '../map/city-map.tsx';
import { type Mark, pinsOf } from '../map/marks.ts';
import { Choice } from '../parts/choice.tsx';
import { Card, Figures, Heading, Legend, Scroller } from '../parts/layout.tsx';
import { PersonLink, Steps } from '../parts/links.tsx';
import { PlaceList } from '../parts/place-list.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { linkTo } from '../route.ts';
import { counted, distanceText, listed, signalLabel, withCommas } from '../words.ts';

/** More rows than this would be slow to draw. */
const MOST_ROWS = 100;
const MAP_LEGEND = { pin: 'Suggested venue', home: 'Area where members live', venue: 'Other venues' };

function homeMarks(members: readonly Member[]): Mark[] {
  const areas = new Map<string, { area: Area; count: number }>();
  for (const { home } of members) {
    const key = JSON.stringify(home);
    if (home) areas.set(key, { area: home, count: (areas.get(key)?.count ?? 0) + 1 });
  }
  return Array.from(areas.values(), ({ area, count }) => ({
    kind: 'home',
    area,
    label: `${counted(count, 'member lives', 'members live')} in this area`,
  }));
}

function Headline({ distance, friendPairs, widestKm, meetup, members, size }: GroupAnswer): ReactNode {
  const city = useAnswer('overview').data?.distance;
  const pairs = (members.length * (members.length - 1)) / 2;
  const widest = widestKm === 0 ? 'One area' : `About ${withCommas(widestKm ?? 0)} km`;
  const figures = [
    {
      label: 'Mean distance',
      value: distanceText(distance),
      note: city ? `across all groups, ${distanceText(city.mean)}` : '',
    },
    {
      label: 'Best day',
      value: meetup.time ?? '–',
      note: meetup.time === null ? 'none is known' : `${withCommas(meetup.free)} of ${withCommas(size)} are free`,
    },
    { label: 'Already friends', value: withCommas(friendPairs), note: `of ${counted(pairs, 'pair')}` },
    {
      label: 'Furthest homes',
      value: widestKm === null ? '–' : widest,
      note: widestKm === null ? 'fewer than two are known' : 'from area to area',
    },
  ];
  return <Figures figures={figures} />;
}

function Members({ members, size }: GroupAnswer): ReactNode {
  return (
    <Card title="Members" hint={size > MOST_ROWS && `The first ${MOST_ROWS}. The CSV has all.`} span={5}>
      <Scroller label="The members">
        <table className="rows">
          <thead>
            <tr>
              <th>Person</th>
              <th>Goes most to</th>
              <th className="number">Check-ins</th>
            </tr>
          </thead>
          <tbody>
            {members.slice(0, MOST_ROWS).map(({ id, taste, checkins }) => (
              <tr key={id}>
                <td>
                  <PersonLink id={id} />
                </td>
                <td>{taste ?? '–'}</td>
                <td className="number">{withCommas(checkins)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </Card>
  );
}

function Meetup({ members, meetup }: GroupAnswer): ReactNode {
  const [picked, setPicked] = useState<string>();
  const marks = useMemo(() => [...homeMarks(members), ...pinsOf(meetup.places)], [members, meetup]);
  const hint = `The first is booked${meetup.time === null ? '' : ` for ${meetup.time}`}. The others have a table free.`;
  return (
    <Card title="Where to meet" hint={meetup.places.length > 0 && hint} span={12}>
      <div className="beside">
        <CityMap label="Map of the suggested venues" marks={marks} legend={MAP_LEGEND} picked={picked} />
        {meetup.places.length > 0 ? (
          <Scroller label="Suggested venues">
            <PlaceList entries={meetup.places.map((place) => ({ place }))} ranked picked={picked} onPick={setPicked} />
          </Scroller>
        ) : (
          <Empty>{meetup.hindrance}.</Empty>
        )}
      </div>
    </Card>
  );
}

function Pairs({ group, asked }: { group: GroupAnswer; asked?: string }): ReactNode {
  const signal = group.signals.find((name) => name === asked);
  const options = { all: 'All', ...Object.fromEntries(group.signals.map((name) => [name, signalLabel(name)])) };
  // By --unlike and --affinity, a high value does not mean that two people are alike.
  const isLikeness = (signal ? [signal] : group.signals).every((name) => !/^(unlike |affinity$)/.test(name));
  const scale = isLikeness ? '1 is alike, 0 is unlike.' : '1 is the best match, 0 the worst.';
  const shown = group.size > group.pairs.length ? ` The first ${group.pairs.length} members.` : '';
  return (
    <Card
      title="Pair similarity"
      hint={scale + shown}
      aside={group.size > 1 && <Choice label="Signal" param="signal" options={options} value={signal ?? 'all'} />}
      span={7}
    >
      {group.size > 1 ? <PairGrid group={group} signal={signal} /> : <Empty>A group of one has no pairs.</Empty>}
      {group.friendPairs > 0 && <Legend entries={{ friends: 'Friends' }} />}
    </Card>
  );
}

function GroupPage({ group, signal }: { group: GroupAnswer; signal?: string }): ReactNode {
  const { name, size, tastes, days, members, breaks } = group;
  const habits = [
    ...(tastes.length > 0 ? [`like ${listed(tastes)}`] : []),
    ...(days.length > 0 ? [`go out on ${listed(days.map((day) => `${day}s`))}`] : []),
  ];
  const lead = `${counted(size, 'person', 'people')}${habits.length > 0 ? ` who ${habits.join(', and ')}` : ''}.`;
  const part =
    size > members.length ? ` All but the mean distance describes the first ${withCommas(members.length)}.` : '';
  const broken = breaks.length > 0 ? ` This group breaks ${listed(breaks)}.` : '';
  const [previous, next] = [group.previous, group.next].map((id) =>
    id === null ? undefined : linkTo('group', { id }),
  );
  return (
    <>
      <Heading title={`Group ${name}`} lead={lead + broken + part}>
        <a className="button" href={apiUrl('groups.csv', { id: name })}>
          <Download size={16} /> Members as CSV
        </a>
        <Steps what="group" previous={previous} next={next} />
      </Heading>
      <Headline {...group} />
      <Members {...group} />
      <Pairs group={group} asked={signal} />
      <Meetup {...group} />
      <Card title="Shared tastes" hint="Where they check in, and how many of them go there." span={5}>
        <TasteBars tastes={group.shares} among={members.length} />
      </Card>
      <Card title="The week" hint="Check-ins by weekday. Free days are shaded, and the best day is marked." span={7}>
        <WeekStrip members={members.slice(0, MOST_ROWS)} best={group.meetup.day ?? undefined} />
      </Card>
    </>
  );
}

export function GroupView({ id, signal }: { id?: string; signal?: string }): ReactNode {
  useBackdrop();
  return <Loaded answer={useAnswer('group', { id })}>{(group) => <GroupPage group={group} signal={signal} />}</Loaded>;
}
