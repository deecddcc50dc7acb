import { SpatialIndex } from '../city/spatial-index.ts';
import type { Market } from './market.ts';

/** So few are quicker to try one by one. */
const FEW_SPOTS = 50;
const FIRST_SEARCH_KM = 0.5;
/** No two places on Earth are further apart. */
const LAST_SEARCH_KM = 21_000;

/** Finds, among some of a market's spots, those that fit a group. */
export class SpotFinder {
  private readonly index: SpatialIndex;
  private readonly unplaced: Int32Array;

  constructor(
    private readonly market: Market,
    private readonly spots: Int32Array,
  ) {
    const positions = market.terms.spots;
    const isPlaced = (spot: number): boolean => !Number.isNaN(positions.lat[spot]);
    this.index = new SpatialIndex(positions, spots.filter(isPlaced));
    this.unplaced = spots.filter((spot) => !isPlaced(spot));
  }

  /** Those that fit and pass `test`, in no useful order. The search ends once it has `enough` around the group's centre. */
  fitting(group: number, enough: number, test: (spot: number) => boolean = () => true): number[] {
    const { market } = this;
    if (this.spots.length === 0 || !market.isLocated(group)) return [];
    const passes = (spot: number): boolean => test(spot) && market.fits(group, spot);
    const centre = this.spots.length > FEW_SPOTS ? market.centreOf(group) : undefined;
    if (centre === undefined) return [...this.spots.filter(passes)];
    // What is within reach of every home is no further than this from their centre, even on a globe.
    const lastKm = Math.min(2 * market.terms.maxKm, LAST_SEARCH_KM);
    for (let km = enough < this.spots.length ? FIRST_SEARCH_KM : lastKm; ; km *= 2) {
      const near = this.index.within(centre, 0, km).filter(passes);
      if (near.length >= enough || km >= lastKm) return [...near, ...this.unplaced.filter(passes)];
    }
  }
}
