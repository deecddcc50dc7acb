import L from 'leaflet';
import { type RefObject, useEffect, useState } from 'react';

/** A Leaflet map in the element, for as long as the component lasts. */
export function useMap(element: RefObject<HTMLElement | null>): L.Map | undefined {
  const [map, setMap] = useState<L.Map>();
  useEffect(() => {
    const container = element.current as HTMLElement;
    const made = L.map(container, {
      attributionControl: false,
      scrollWheelZoom: false,
      zoomAnimation: false,
      fadeAnimation: false,
      minZoom: 1,
      maxZoom: 19,
    });
    L.control.scale({ imperial: false }).addTo(made);
    // The wheel scrolls the page until the viewer has turned to the map.
    made.on('focus', () => made.scrollWheelZoom.enable()).on('blur', () => made.scrollWheelZoom.disable());
    const observer = new ResizeObserver(() => made.invalidateSize());
    observer.observe(container);
    setMap(made);
    return () => {
      observer.disconnect();
      made.remove();
    };
  }, [element]);
  return map;
}

/** Keeps a layer on the map, until it is replaced. */
export function useLayer(map: L.Map | undefined, layer: L.Layer | undefined): void {
  useEffect(() => {
    if (map) layer?.addTo(map);
    return () => void layer?.remove();
  }, [map, layer]);
}
