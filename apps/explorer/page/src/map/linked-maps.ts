import type L from 'leaflet';
import type { Backdrop } from '../../../src/answers.ts';
import { ask } from '../api.ts';
import { amendRoute } from '../route.ts';
import { frame } from './city-map.tsx';
import { dotAt } from './dots.ts';

/** A gliding map or a late answer may report after the viewer has left. */
function isStillOpen(): boolean {
  return location.hash.startsWith('#/clusters');
}

/** Maps that move as one. What they show, and the venue last clicked, go into the address. */
export class LinkedMaps {
  private readonly maps = new Set<L.Map>();
  private isFollowing = false;

  /** `at` is a view as the address holds it: latitude, longitude and zoom. */
  constructor(
    private readonly backdrop: Backdrop,
    private at: string | undefined,
  ) {}

  readonly join = (map: L.Map): (() => void) => {
    this.maps.add(map);
    this.apply([map]);
    const handlers: L.LeafletEventHandlerFnMap = {
      move: () => this.follow(map),
      moveend: () => this.remember(map),
      click: ({ latlng }) => {
        this.remember(map);
        this.pick(dotAt(this.backdrop, map, latlng));
      },
    };
    map.on(handlers);
    return () => {
      map.off(handlers);
      this.maps.delete(map);
    };
  };

  show(at: string | undefined): void {
    if (at === this.at) return;
    this.at = at;
    this.apply([...this.maps]);
  }

  /** Brings a position into view, unless the view that the viewer chose already has it. */
  reveal(position: L.LatLngLiteral, zoom: number): void {
    const [map] = this.maps;
    if (this.at === undefined || !map?.getBounds().contains(position))
      this.show(`${position.lat},${position.lng},${zoom}`);
  }

  private apply(maps: readonly L.Map[]): void {
    const [lat, lon, zoom] = this.at?.split(',').map(Number) ?? [];
    this.quietly(() => {
      for (const map of maps) {
        if ([lat, lon, zoom].every(Number.isFinite)) map.setView([lat, lon], zoom, { animate: false });
        else frame(map, this.backdrop.heart);
      }
    });
  }

  private follow(leader: L.Map): void {
    this.quietly(() => {
      for (const map of this.maps)
        if (map !== leader) map.setView(leader.getCenter(), leader.getZoom(), { animate: false });
    });
  }

  /** Moves made here must not be followed or remembered in their turn. */
  private quietly(move: () => void): void {
    if (this.isFollowing) return;
    this.isFollowing = true;
    move();
    this.isFollowing = false;
  }

  private remember(map: L.Map): void {
    if (this.isFollowing || !isStillOpen()) return;
    const { lat, lng } = map.getCenter().wrap();
    this.at = `${lat.toFixed(5)},${lng.toFixed(5)},${map.getZoom()}`;
    amendRoute({ at: this.at });
  }

  private async pick(dot: number | undefined): Promise<void> {
    // The address holds the venue's id, which outlasts a change of the data.
    const venue = dot === undefined ? undefined : await ask('venue', { dot });
    if (isStillOpen()) amendRoute({ venue: venue?.place.id });
  }
}
