import KDBush from 'kdbush';
import L from 'leaflet';
import type { Backdrop } from '../../../src/answers.ts';

const indexes = new WeakMap<Backdrop, KDBush>();

function indexOf(backdrop: Backdrop): KDBush {
  let index = indexes.get(backdrop);
  if (!index) {
    index = new KDBush(backdrop.lat.length);
    for (const [dot, lat] of backdrop.lat.entries()) index.add(backdrop.lon[dot], lat);
    indexes.set(backdrop, index.finish());
  }
  return index;
}

function dotsIn(backdrop: Backdrop, bounds: L.LatLngBounds): number[] {
  return indexOf(backdrop).range(bounds.getWest(), bounds.getSouth(), bounds.getEast(), bounds.getNorth());
}

function positionOfDot({ lat, lon }: Backdrop, dot: number): L.LatLng {
  return L.latLng(lat[dot], lon[dot]);
}

/** The dot nearest to a click, if any is within a fingertip of it. */
export function dotAt(backdrop: Backdrop, map: L.Map, clicked: L.LatLng): number | undefined {
  const FINGERTIP = 14;
  const centre = clicked.wrap();
  const corners = [-FINGERTIP, FINGERTIP].map((step) => map.unproject(map.project(centre).add([step, step])));
  const away = (dot: number): number => centre.distanceTo(positionOfDot(backdrop, dot));
  return dotsIn(backdrop, L.latLngBounds(corners)).sort((a, b) => away(a) - away(b))[0];
}

export interface Tile {
  readonly pen: CanvasRenderingContext2D;
  readonly zoom: number;
  readonly bounds: L.LatLngBounds;
  /** The dots on the tile and just around it. */
  readonly dots: readonly number[];
  readonly pointOf: (dot: number) => L.Point;
}

export type Painter = (tile: Tile) => void;

/** A dot just beyond a tile's edge still shows on it. This is a share of the tile's side. */
const OVERHANG = 0.03;

/** Paints the venues on canvas tiles, so that a map costs only as much as is in sight. */
export class DotLayer extends L.GridLayer {
  constructor(
    private readonly backdrop: Backdrop,
    private readonly paint: Painter,
  ) {
    super({ zIndex: 2, maxZoom: 19 });
  }

  protected override createTile(coords: L.Coords): HTMLElement {
    const size = this.getTileSize();
    const origin = coords.scaleBy(size);
    const { EPSG3857 } = L.CRS;
    const corners = [origin, origin.add(size)].map((corner) => EPSG3857.pointToLatLng(corner, coords.z));
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = Math.round(size.x * devicePixelRatio);
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    pen.scale(canvas.width / size.x, canvas.width / size.x);
    const bounds = L.latLngBounds(corners).pad(OVERHANG);
    this.paint({
      bounds,
      pen,
      zoom: coords.z,
      dots: dotsIn(this.backdrop, bounds),
      pointOf: (dot) => EPSG3857.latLngToPoint(positionOfDot(this.backdrop, dot), coords.z).subtract(origin),
    });
    return canvas;
  }
}

export function paintDot(pen: CanvasRenderingContext2D, { x, y }: L.Point, radius: number): void {
  // At this size a square looks the same, and is far quicker.
  if (radius <= 1.2) pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  else {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  }
}

export function dotRadius(zoom: number): number {
  return Math.max(0.9, Math.min(3.5, 0.4 * (zoom - 9.5)));
}

/** It shows on both the light and the dark ground. */
export const PLAIN_DOT = 'rgb(130 138 160 / 55%)';

export function paintCity({ pen, zoom, dots, pointOf }: Tile): void {
  pen.fillStyle = PLAIN_DOT;
  for (const dot of dots) paintDot(pen, pointOf(dot), dotRadius(zoom));
}
