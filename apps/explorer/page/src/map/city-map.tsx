import type { UseQueryResult } from '@tanstack/react-query';
import L from 'leaflet';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Backdrop, Position } from '../../../src/answers.ts';
import { useAnswer } from '../api.ts';
import { Legend } from '../parts/layout.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { DotLayer, type Painter, paintCity } from './dots.ts';
import { cornersOf, layerOf, type Mark, toLatLng } from './marks.ts';
import { keepPinsApart } from './pins-apart.ts';
import { switchStreetTiles, useStreetTiles } from './street-tiles.ts';
import { useLayer, useMap } from './use-map.ts';

/** `marks`, `painter` and `onReady` must keep their identity from one render to the next. */
interface CityMapProps {
  label: string;
  marks: readonly Mark[];
  legend: Record<string, string>;
  /** The id of a mark to bring into view. */
  picked?: string;
  painter?: Painter;
  /** Takes over the choice of what is in view, which is otherwise the marks. It may return a clean-up. */
  onReady?: (map: L.Map) => () => void;
}

const CLOSEST_FRAME_ZOOM = 15;
/** From further out, one venue cannot be told from its neighbours. */
const CITY_ZOOM = 11;

export function frame(map: L.Map, positions: readonly Position[]): void {
  const bounds = L.latLngBounds(positions.map((position) => toLatLng(position, positions[0].lon)));
  map.fitBounds(bounds, { padding: [24, 24], maxZoom: CLOSEST_FRAME_ZOOM, animate: false });
}

function StreetTiles({ map, tiles }: { map?: L.Map; tiles: Backdrop['tiles'] }): ReactNode {
  const isOn = useStreetTiles();
  const [hasFailed, setFailed] = useState(false);
  const layer = useMemo(() => {
    if (!isOn) return undefined;
    // Tile hosts ask to be told which site is calling. The origin holds nothing from the data.
    return L.tileLayer(tiles.url, { className: 'streets', maxZoom: 19, referrerPolicy: 'origin' })
      .on('tileerror', () => setFailed(true))
      .on('tileload', () => setFailed(false));
  }, [isOn, tiles]);
  useLayer(map, layer);
  const warning = `Fetches pictures from ${new URL(tiles.url).host}, which then learns what part of the map is in view.`;
  return (
    <>
      <label className="tiles-switch" title={warning}>
        <input type="checkbox" checked={isOn} onChange={({ target }) => switchStreetTiles(target.checked)} />
        Street tiles
      </label>
      {isOn && <p className="credit">{hasFailed ? 'Street tiles could not be fetched.' : tiles.credit}</p>}
    </>
  );
}

function MapBox({
  backdrop,
  label,
  marks,
  picked,
  painter,
  onReady,
}: CityMapProps & { backdrop: Backdrop }): ReactNode {
  const element = useRef<HTMLElement>(null);
  const map = useMap(element);
  const corners = useMemo(() => marks.flatMap(cornersOf), [marks]);
  const layers = useMemo(() => marks.map((mark) => layerOf(mark, corners[0].lon)), [marks, corners]);

  useEffect(() => map && onReady?.(map), [map, onReady]);
  useEffect(() => {
    if (map && !onReady) frame(map, corners.length > 0 ? corners : backdrop.heart);
  }, [map, onReady, corners, backdrop]);
  useLayer(
    map,
    useMemo(() => new DotLayer(backdrop, painter ?? paintCity), [backdrop, painter]),
  );
  useLayer(
    map,
    useMemo(() => L.layerGroup(layers), [layers]),
  );
  useEffect(() => map && keepPinsApart(map, layers), [map, layers]);
  useEffect(() => {
    const layer = layers[marks.findLastIndex(({ id }) => id !== undefined && id === picked)] as L.Marker | undefined;
    if (!map || !layer) return;
    map.getContainer().scrollIntoView({ block: 'nearest' });
    if (map.getZoom() < CITY_ZOOM) map.setView(layer.getLatLng(), CLOSEST_FRAME_ZOOM, { animate: false });
    else map.panInside(layer.getLatLng(), { padding: [90, 60] });
    layer.openTooltip();
    return () => void layer.closeTooltip();
  }, [map, marks, layers, picked]);

  return (
    <div className="map">
      <section ref={element} aria-label={label} />
      <StreetTiles map={map} tiles={backdrop.tiles} />
    </div>
  );
}

/** A view with a map calls this at once, so that the venues load beside its own answer and not after it. */
export function useBackdrop(): UseQueryResult<Backdrop> {
  return useAnswer('backdrop');
}

/** A map on which the public venues draw the city. */
export function CityMap(props: CityMapProps): ReactNode {
  const answer = useBackdrop();
  return (
    <div className="map-frame">
      <Loaded answer={answer}>
        {(backdrop) =>
          props.marks.length + backdrop.heart.length === 0 ? (
            <Empty>Nothing here has a known position.</Empty>
          ) : (
            <>
              <MapBox {...props} backdrop={backdrop} />
              <Legend entries={props.legend} />
            </>
          )
        }
      </Loaded>
    </div>
  );
}
