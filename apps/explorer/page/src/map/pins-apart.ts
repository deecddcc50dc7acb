import { forceCollide, forceSimulation, forceX, forceY } from 'd3-force';
import L from 'leaflet';

const PIN_RADIUS = 13;
const TICKS = 120;

/** Moves pins that would cover each other just far enough apart, at every zoom. Returns the way to stop. */
export function keepPinsApart(map: L.Map, layers: readonly L.Layer[]): () => void {
  const pins = layers.filter((layer) => layer instanceof L.Marker);
  function spread(): void {
    const nodes = pins.map((pin) => {
      const place = map.project(pin.getLatLng());
      return { pin, place, x: place.x, y: place.y };
    });
    type Node = (typeof nodes)[number];
    forceSimulation(nodes)
      .force('apart', forceCollide(PIN_RADIUS))
      .force(
        'across',
        forceX<Node>(({ place }) => place.x),
      )
      .force(
        'down',
        forceY<Node>(({ place }) => place.y),
      )
      .stop()
      .tick(TICKS);
    for (const { pin, place, x, y } of nodes) {
      const style = pin.getElement()?.style;
      style?.setProperty('--stem', `${place.distanceTo([x, y]).toFixed(1)}px`);
      style?.setProperty('--turn', `${Math.atan2(y - place.y, x - place.x).toFixed(3)}rad`);
    }
  }
  spread();
  map.on('zoomend', spread);
  return () => void map.off('zoomend', spread);
}
