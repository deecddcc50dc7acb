import { greatCircleKm } from '@convene/core';
import type { Backdrop, Position } from '../answers.ts';
import { AreaGrid } from '../area-grid.ts';
import type { Scene } from '../scene.ts';

const DISTRICT_KM = 2;
const HEART_VENUES = 400;

/** The venues nearest to the middle of the fullest district. One view of every venue could be a view of the globe. */
function heartOf(positions: readonly Position[]): Position[] {
  const grid = new AreaGrid(DISTRICT_KM);
  const counts = new Map<string, number>();
  let fullest = { count: 0, lat: 0, lon: 0 };
  for (const position of positions) {
    const { lat, lon } = grid.centreAt(position.lat, position.lon);
    const count = (counts.get(`${lat} ${lon}`) ?? 0) + 1;
    counts.set(`${lat} ${lon}`, count);
    if (count > fullest.count) fullest = { count, lat, lon };
  }
  const km = positions.map(({ lat, lon }) => greatCircleKm(lat, lon, fullest.lat, fullest.lon));
  const reach = Float64Array.from(km).sort()[Math.min(km.length, HEART_VENUES) - 1];
  return positions.filter((_, at) => km[at] <= reach).slice(0, HEART_VENUES);
}

export function backdrop({ atlas, network, settings }: Scene): Backdrop {
  const positions = Array.from(atlas.dots, (venue) => atlas.positionOf(venue) as Position);
  return {
    lat: positions.map(({ lat }) => lat),
    lon: positions.map(({ lon }) => lon),
    heart: heartOf(positions),
    privateVenues: network.venues.ids.length - atlas.publicVenues.length,

    tiles: { url: settings.tiles, credit: settings.tilesCredit },
  };
}
