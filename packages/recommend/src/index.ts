export { type City, cityOf } from './city/city.ts';
export { chosenVenues } from './city/venue-choice.ts';
export { type Accuracy, accuracyAt } from './judging/accuracy.ts';
export { splitByTime } from './judging/split.ts';
export { type Variety, varietyAt } from './judging/variety.ts';
export { Appraiser, type Offers } from './meetups/appraiser.ts';
export { type BookedVenue, type Booking, book, HINDRANCES } from './meetups/bookings.ts';
export { Market, type MarketTerms } from './meetups/market.ts';
export { poseMarket } from './meetups/pose-market.ts';
export {
  COMPONENT_NAMES,
  type ComponentName,
  type Components,
  componentsFor,
  Model,
  type SuggestionSpec,
} from './model.ts';
export { hideFriendships } from './people/hide-friendships.ts';
export { type Spread, spreadOf, surveyedUsers } from './places/spread.ts';
export type { Trust } from './ranker/trust.ts';
export { reasonText } from './reason-text.ts';
export { Recommender } from './recommender.ts';
export type { Scored } from './sparse/top-k.ts';
