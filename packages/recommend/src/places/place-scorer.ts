import type { City } from '../city/city.ts';
import { type Ranker, rankerShares } from '../ranker/ranker.ts';
import { type Scored, TopK } from '../sparse/top-k.ts';
import { PlaceCandidates } from './place-candidates.ts';
import type { PlaceSignals } from './place-signals.ts';

/** Ranks each user's shortlist. A score is the venue's share of the chance of being the next new one. */
export class PlaceScorer {
  readonly candidates: PlaceCandidates;

  constructor(
    city: City,
    readonly signals: PlaceSignals,
    private readonly ranker: Ranker,
  ) {
    this.candidates = new PlaceCandidates(city, signals);
  }

  /** Best first. It leaves `candidates` focused on the user. */
  rank(user: number, top: number): Scored[] {
    const venues = this.candidates.shortlist(user);
    const shares = rankerShares(this.ranker, this.candidates.describe(user, venues));
    const best = new TopK(top);
    // At the precision at which a survey keeps them.
    for (let row = 0; row < venues.length; row++) best.offer(venues[row], Math.fround(shares[row]));
    return best.takeRanked();
  }
}
