import { type ReactNode, useMemo, useState } from 'react';
import { METHODS, type Method, type PersonAnswer, type Suggestions } from '../../../src/answers.ts';
import { useAnswer } from '../api.ts';
import { PeopleGraph } from '../charts/people-graph.tsx';
import { TasteBars } from '../charts/taste-bars.tsx';
import { WeekStrip } from '../charts/week-strip.tsx';
import { CityMap, useBackdrop } from '../map/city-map.tsx';
import { type Mark, pinsOf, placeLabel } from '../map/marks.ts';
import { Choice } from '../parts/choice.tsx';
import { Card, Heading, Legend, Scroller } from '../parts/layout.tsx';
import { GroupLink, PersonLink } from '../parts/links.tsx';
import { PlaceList } from '../parts/place-list.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { counted, METHOD_LABELS, withCommas } from '../words.ts';

const HISTORY_LEGEND = { visit: 'Visited, sized by check-ins', private: 'Area of private venues', home: 'Home area' };
const PLACES_LEGEND = { pin: 'Suggested place', home: 'Home area', venue: 'Other venues' };
const GRAPH_LEGEND = { self: 'This person', pin: 'Suggested', friend: 'Friend in common', friendship: 'Friendship' };

const METHOD_HINTS: Record<Method, string> = {
  blend: 'Blend weighs shared venues, friends, nearness and recency.',
  rc: 'RC compares people on venues clustered by density.',
  dcc: 'DCC compares people on venues clustered by distance and category.',
};

function homeMarks(home: PersonAnswer['home']): Mark[] {
  return home ? [{ kind: 'home', area: home, label: 'Home area' }] : [];
}

function historyMarks({ home, privateAreas, visits }: PersonAnswer): Mark[] {
  const areas = privateAreas.map(
    ({ area, checkins }): Mark => ({
      kind: 'private',
      area,
      label: `${counted(checkins, 'private check-in')} in this area`,
    }),
  );
  const circles = visits.flatMap(({ place, checkins }): Mark[] => {
    const { id, position } = place;
    const radius = 3 + 10 * Math.sqrt(checkins / Math.max(10, visits[0].checkins));
    const label = `${placeLabel(place)} · ${counted(checkins, 'check-in')}`;
    return position ? [{ kind: 'visit', id, position, radius, label }] : [];
  });
  return [...homeMarks(home), ...areas, ...circles];
}

function History({ person }: { person: PersonAnswer }): ReactNode {
  const [picked, setPicked] = useState<string>();
  const marks = useMemo(() => historyMarks(person), [person]);
  const { visits, publicVenues, privateCheckins } = person;
  const entries = visits.map(({ place, checkins, latest }) => ({
    place,
    note: latest ? `Last on ${latest}` : undefined,
    figure: `${withCommas(checkins)}×`,
  }));
  const hint = [
    `${counted(publicVenues, 'public venue')}${publicVenues > visits.length ? `; the ${visits.length} most visited are shown` : ''}.`,
    privateCheckins > 0
      ? `${counted(privateCheckins, 'private check-in appears', 'private check-ins appear')} only by area.`
      : '',
  ];
  return (
    <Card title="Check-in history" hint={hint.join(' ')} span={12}>
      <div className="beside">
        <CityMap label="Map of the check-ins" marks={marks} legend={HISTORY_LEGEND} picked={picked} />
        {entries.length > 0 ? (
          <Scroller label="Visited venues">
            <PlaceList entries={entries} picked={picked} onPick={setPicked} />
          </Scroller>
        ) : (
          <Empty>No check-in at a public venue.</Empty>
        )}
      </div>
    </Card>
  );
}

function Places({ home, places }: Pick<PersonAnswer, 'home'> & Pick<Suggestions, 'places'>): ReactNode {
  const [picked, setPicked] = useState<string>();
  const marks = useMemo(() => [...homeMarks(home), ...pinsOf(places.map(({ place }) => place))], [home, places]);
  if (places.length === 0) return <Empty>This method finds no place to suggest.</Empty>;
  const entries = places.map(({ place, reason }) => ({ place, note: reason }));
  return (
    <div className="beside tall">
      <CityMap label="Map of the suggested places" marks={marks} legend={PLACES_LEGEND} picked={picked} />
      <Scroller label="Suggested places">
        <PlaceList entries={entries} ranked picked={picked} onPick={setPicked} />
      </Scroller>
    </div>
  );
}

function People(props: { self: string; suggestions: Suggestions; method: Method }): ReactNode {
  const { people } = props.suggestions;
  if (people.length === 0) return <Empty>This method finds nobody to suggest.</Empty>;
  return (
    <div className="beside tall">
      <div className="map-frame">
        <PeopleGraph {...props} />
        <Legend entries={GRAPH_LEGEND} />
      </div>
      <Scroller label="Suggested people">
        <ol className="entries">
          {people.map(({ id, reason }, at) => (
            <li key={id} className="entry">
              <span className="rank">{at + 1}</span>
              <span className="words">
                <PersonLink id={id} method={props.method} />
                <span className="muted">{reason}</span>
              </span>
            </li>
          ))}
        </ol>
      </Scroller>
    </div>
  );
}

function Why({ group, mates, why }: PersonAnswer): ReactNode {
  return (
    <Card
      title={group === null ? 'Why in no group' : 'Why this group'}
      aside={group !== null && <GroupLink name={group} />}
      span={7}
    >
      {mates.length > 0 && (
        <ul className="chips" aria-label="Group mates">
          {mates.map((id) => (
            <li key={id}>
              <PersonLink id={id} />
            </li>
          ))}
        </ul>
      )}
      <ul className="sentences">
        {why.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </Card>
  );
}

export function PersonView({ id, method: asked }: { id?: string; method?: string }): ReactNode {
  const method = METHODS.find((known) => known === asked) ?? 'blend';
  useBackdrop();
  const suggested = useAnswer('suggestions', { id, method }, { keep: true });
  const methodChoice = <Choice label="Method" param="method" options={METHOD_LABELS} value={method} />;
  return (
    <Loaded answer={useAnswer('person', { id })}>
      {(person) => (
        <>
          <Heading
            title={person.id}
            lead={`A person with ${counted(person.checkins, 'check-in')} and ${counted(person.friends, 'friend')}.`}
          />
          <Why {...person} />
          <Card title="Habits" span={5}>
            <WeekStrip members={[person]} />
            <TasteBars tastes={person.shares.slice(0, 4)} />
          </Card>
          <History person={person} />
          <Card title="Recommended places" hint={METHOD_HINTS[method]} aside={methodChoice} span={12}>
            <Loaded answer={suggested}>{({ places }) => <Places home={person.home} places={places} />}</Loaded>
          </Card>
          <Card title="Recommended people" hint="People who are not yet their friends." aside={methodChoice} span={12}>
            <Loaded answer={suggested}>
              {(found) => <People self={person.id} suggestions={found} method={method} />}
            </Loaded>
          </Card>
        </>
      )}
    </Loaded>
  );
}
