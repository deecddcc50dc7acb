export { type City, cityOf } from './city/city.ts';
export { type Accuracy, accuracyAt } from './judging/accuracy.ts';
export { splitByTime } from './judging/split.ts';
export { meetingPlaces } from './meetups/meeting-places.ts';
export type { Meetup } from './meetups/meetup-planner.ts';
export {
  COMPONENT_NAMES,
  type ComponentName,
  type Components,
  componentsFor,
  fitComponent,
  Model,
  type SuggestionSpec,
} from './model.ts';
export { hideFriendships } from './people/hide-friendships.ts';
export { reasonText } from './reason-text.ts';
export { Recommender } from './recommender.ts';
