import type { Backdrop, ClusterMap } from '../../../src/answers.ts';
import { dotRadius, type Painter, PLAIN_DOT, paintDot, type Tile } from './dots.ts';

const GOLDEN_ANGLE = 137.508;
/** Further out, spokes would be shorter than their dots. */
const SPOKES_FROM_ZOOM = 13;
/** More spokes than this would hide the map. */
const MOST_SPOKES = 100;
const SPOKE_OPACITY = 0.5;
const FADED = 0.3;

/**
 * Gives each cluster a colour, and joins its venues to their head. A venue that stands alone is grey.
 * With a `picked` dot, every cluster but its own fades.
 */
export function clusterPainter({ lat, lon }: Backdrop, { head }: ClusterMap, picked = -1): Painter {
  const sizes = new Int32Array(head.length);
  for (const first of head) sizes[first]++;
  const spoked = [...head.keys()].filter((dot) => head[dot] !== dot && sizes[head[dot]] <= MOST_SPOKES);
  const colourOf = (dot: number): string => `hsl(${Math.round(head[dot] * GOLDEN_ANGLE) % 360} 62% 52%)`;
  const opacityOf = (dot: number): number => (picked < 0 || head[dot] === head[picked] ? 1 : FADED);

  // A spoke may cross a tile that holds neither of its ends.
  function paintSpokes({ pen, bounds, pointOf }: Tile): void {
    const [south, west, north, east] = [bounds.getSouth(), bounds.getWest(), bounds.getNorth(), bounds.getEast()];
    for (const dot of spoked) {
      const end = head[dot];
      if (Math.max(lat[dot], lat[end]) < south || Math.min(lat[dot], lat[end]) > north) continue;
      if (Math.max(lon[dot], lon[end]) < west || Math.min(lon[dot], lon[end]) > east) continue;
      if (Math.abs(lon[dot] - lon[end]) > 180) continue;
      const [from, to] = [pointOf(dot), pointOf(end)];
      pen.strokeStyle = colourOf(dot);
      pen.globalAlpha = SPOKE_OPACITY * opacityOf(dot);
      pen.beginPath();
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
      pen.stroke();
    }
  }

  return (tile) => {
    const { pen, zoom, dots, pointOf } = tile;
    if (zoom >= SPOKES_FROM_ZOOM) paintSpokes(tile);
    for (const dot of dots) {
      const isAlone = sizes[head[dot]] === 1;
      pen.fillStyle = isAlone ? PLAIN_DOT : colourOf(dot);
      pen.globalAlpha = isAlone ? 1 : opacityOf(dot);
      paintDot(pen, pointOf(dot), dotRadius(zoom) * (isAlone ? 0.8 : head[dot] === dot ? 1.7 : 1.1));
    }
  };
}
