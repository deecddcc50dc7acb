export type { Accuracy, Meetup, Recommendation, Recommender, VenueClusters } from '@convene/recommend';
export { type Evaluation, evaluatePeople, evaluatePlaces } from './evaluate.ts';
export { fitRecommender } from './fit-recommender.ts';
export { type MeetupRun, type MeetupSummary, type NamedGroup, planMeetups, recommendMeetups } from './meetups.ts';
export type { RunSummary } from './run-summary.ts';
export { recommendPeople, recommendPlaces, type SuggestionRun, type SuggestionSummary } from './suggest-for-all.ts';
