import L from 'leaflet';
import type { Area, Place, Position } from '../../../src/answers.ts';
import { placeDetail, placeTitle } from '../words.ts';

/** Something drawn on a map. Its `kind` is also its class in the styles. */
export type Mark = { readonly label: string; readonly id?: string } & (
  | { readonly kind: 'home' | 'private'; readonly area: Area }
  | { readonly kind: 'visit' | 'ring'; readonly position: Position; readonly radius: number }
  | { readonly kind: 'pin'; readonly position: Position; readonly rank: number }
);

export function placeLabel(place: Place): string {
  return [placeTitle(place), placeDetail(place)].filter(Boolean).join(' · ');
}

/** Numbered pins for a ranked list. A place with no position has none. */
export function pinsOf(places: readonly Place[]): Mark[] {
  return places.flatMap(({ id, position }, at) =>
    position ? [{ kind: 'pin' as const, id, position, rank: at + 1, label: placeLabel(places[at]) }] : [],
  );
}

/** The points that a map must show to show the mark. */
export function cornersOf(mark: Mark): Position[] {
  if (!('area' in mark)) return [mark.position];
  const { south, west, north, east } = mark.area;
  return [
    { lat: south, lon: west },
    { lat: north, lon: east },
  ];
}

/** On the copy of the world that is nearest to `nearLon`, so that longitude 180 parts no neighbours. */
export function toLatLng({ lat, lon }: Position, nearLon: number): L.LatLng {
  return L.latLng(lat, lon + 360 * Math.round((nearLon - lon) / 360));
}

/** Leaflet reads a string as HTML, so it is only ever given elements. */
function asText(text: string | number, className = ''): HTMLElement {
  const element = document.createElement('span');
  element.className = className;
  element.textContent = String(text);
  return element;
}

function shapeOf(mark: Mark, corners: L.LatLng[]): L.Layer {
  const className = `mark-${mark.kind}`;
  if ('area' in mark) return L.rectangle(L.latLngBounds(corners), { className });
  if (mark.kind !== 'pin') return L.circleMarker(corners[0], { className, radius: mark.radius });
  const icon = L.divIcon({ className, html: asText(mark.rank, 'rank'), iconSize: [24, 24] });
  // The list beside the map is the way to a pin by keyboard.
  return L.marker(corners[0], { icon, keyboard: false });
}

export function layerOf(mark: Mark, nearLon: number): L.Layer {
  const corners = cornersOf(mark).map((corner) => toLatLng(corner, nearLon));
  return shapeOf(mark, corners).bindTooltip(asText(mark.label), {
    direction: 'top',
    offset: [0, -10],
    permanent: mark.kind === 'ring',
  });
}
