import { type ReactNode, useEffect, useMemo, useState } from 'react';
import {
  type Answers,
  type Backdrop,
  CLUSTERINGS,
  type Clustering,
  type ClusterMap,
  type Place,
  type VenueAnswer,
} from '../../../src/answers.ts';
import { useAnswer } from '../api.ts';
import { CityMap, useBackdrop } from '../map/city-map.tsx';
import { clusterPainter } from '../map/cluster-painter.ts';
import { LinkedMaps } from '../map/linked-maps.ts';
import type { Mark } from '../map/marks.ts';
import { Card, Heading } from '../parts/layout.tsx';
import { PlaceList } from '../parts/place-list.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { amendRoute } from '../route.ts';
import { counted, placeTitle, withCommas } from '../words.ts';

const TITLES = { rc: 'RC: by density', dcc: 'DCC: by distance and category' };
const LEGEND = { cluster: 'A cluster, with its head drawn larger', venue: 'A venue on its own' };
const VENUE_ZOOM = 16;

function ringOf(place: Place | undefined): Mark[] {
  return place?.position ? [{ kind: 'ring', position: place.position, radius: 10, label: placeTitle(place) }] : [];
}

interface SideProps {
  method: Clustering;
  backdrop: Backdrop;
  clusters: ClusterMap;
  venue?: VenueAnswer;
  maps: LinkedMaps;
}

function Side({ method, backdrop, clusters, venue, maps }: SideProps): ReactNode {
  const painter = useMemo(() => clusterPainter(backdrop, clusters, venue?.dot), [backdrop, clusters, venue]);
  const marks = useMemo(() => ringOf(venue?.place), [venue]);
  const cluster = venue?.clusters[method];
  const hint = [
    `${counted(clusters.clusters, 'cluster')}${clusters.clusters > 0 ? ` of up to ${withCommas(clusters.largest)}` : ''},`,
    `and ${counted(clusters.alone, 'venue on its', 'venues on their')} own.`,
    clusters.converged ? '' : 'Some had not settled.',
  ];
  return (
    <Card title={TITLES[method]} hint={hint.join(' ')} span={6}>
      <div className="cluster-map">
        <CityMap
          label={`Map of ${TITLES[method]}`}
          marks={marks}
          legend={LEGEND}
          painter={painter}
          onReady={maps.join}
        />
      </div>
      {cluster && (
        <div>
          <h3>
            <bdi>{placeTitle(venue.place)}</bdi>{' '}
            {cluster.size > 1 ? `is in a cluster of ${withCommas(cluster.size)}` : 'is on its own'}
          </h3>
          <PlaceList
            entries={cluster.places.map((place, at) => ({ place, figure: at === 0 && cluster.size > 1 ? 'head' : '' }))}
            picked={venue.place.id}
            onPick={(id) => amendRoute({ venue: id })}
          />
        </div>
      )}
    </Card>
  );
}

interface Address {
  venue?: string;
  at?: string;
}

function Sides({ backdrop, clusters, venue: id, at }: Address & Pick<Answers, 'backdrop' | 'clusters'>): ReactNode {
  const [maps] = useState(() => new LinkedMaps(backdrop, at));
  const answer = useAnswer('venue', { id }, { enabled: id !== undefined, keep: id !== undefined });
  const position = answer.data?.place.position;
  useEffect(() => maps.show(at), [maps, at]);
  useEffect(() => {
    if (position) maps.reveal({ lat: position.lat, lng: position.lon }, VENUE_ZOOM);
  }, [maps, position]);
  return (
    <>
      {answer.error && (
        <p className="empty" role="alert">
          {answer.error.message}
        </p>
      )}
      {CLUSTERINGS.map((method) => (
        <Side key={method} {...{ method, backdrop, maps }} clusters={clusters[method]} venue={answer.data} />
      ))}
    </>
  );
}

export function ClustersView(address: Address): ReactNode {
  const clusterAnswer = useAnswer('clusters');
  return (
    <Loaded answer={useBackdrop()}>
      {(backdrop) => (
        <>
          <Heading
            title="Venue clusters"
            lead={`Pick or search for a venue to compare its two clusters. The maps hold ${counted(backdrop.lat.length, 'public venue')}${backdrop.privateVenues > 0 ? `, and leave out ${counted(backdrop.privateVenues, 'private one')}` : ''}.`}
          />
          {backdrop.lat.length === 0 ? (
            <Empty>No public venue has a known position.</Empty>
          ) : (
            <Loaded answer={clusterAnswer}>{(clusters) => <Sides {...{ backdrop, clusters, ...address }} />}</Loaded>
          )}
        </>
      )}
    </Loaded>
  );
}
