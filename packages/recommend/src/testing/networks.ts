import { readVenueInput } from '@convene/ingest';
import { inputOptions, meetupOptions, modelOptions, resolveGiven, venueChoiceOptions } from '@convene/settings';
import { cityOf } from '../city/city.ts';
import { positionsOf } from '../city/positions.ts';
import { Appraiser } from '../meetups/appraiser.ts';
import { book } from '../meetups/bookings.ts';
import { Market } from '../meetups/market.ts';
import { poseMarket } from '../meetups/pose-market.ts';
import { Model } from '../model.ts';
import { Recommender } from '../recommender.ts';

export const KM_PER_DEGREE = 111.195;

/** A check-in at a venue `{ id, km, category }`, which lies `km` north of a fixed spot. Day 0 is a Monday. */
export function checkin(user, venue, day = 0) {
  const time = new Date(Date.UTC(2024, 0, 1 + day, 12)).toISOString().slice(0, 19);
  const { id, km = 0, category = 'Food > Cafe' } = venue;
  return { user, venue: id, time, lat: 50 + km / KM_PER_DEGREE, lon: 10, category };
}

/** Each of the users checks in once at each of the venues. */
export function allVisit(users, venues, day = 0) {
  return users.flatMap((user) => venues.map((venue) => checkin(user, venue, day)));
}

export function named(prefix, count) {
  return Array.from({ length: count }, (_, at) => `${prefix}${at}`);
}

/** A model of the tables, with functions that ask it by id. */
export async function fitted(tables, given = {}, choice = {}) {
  const { network } = await readVenueInput(resolveGiven(inputOptions, tables));
  const settings = resolveGiven(modelOptions, given);
  const city = cityOf(network, settings, resolveGiven(venueChoiceOptions, choice));
  const model = new Model(city, settings);
  const recommender = new Recommender(network, model);
  const user = (id) => network.userIds.indexOf(id);
  const venue = (id) => network.venues.ids.indexOf(id);
  const withIds = (list, ids) => list.map((one) => ({ ...one, id: ids[one.item] }));
  return {
    network,
    city,
    model,
    recommender,
    user,
    venue,
    places: (id, method = 'blend', top = 10) => withIds(recommender.places(user(id), method, top), network.venues.ids),
    people: (id, method = 'blend', top = 10) => withIds(recommender.people(user(id), method, top), network.userIds),
  };
}

/** The bookings of groups of ids, worked out on this thread. `days` is the mask of `--day`. */
export async function booked(tables, groups, { days = 0, ...given } = {}) {
  const settings = resolveGiven(meetupOptions, given);
  const { network } = await readVenueInput({ ...resolveGiven(inputOptions, tables), same: settings.same });
  const city = cityOf(network, settings, settings);
  const members = groups.map((ids) => ids.map((id) => network.userIds.indexOf(id)));
  const posed = poseMarket({ network, city }, members, settings, days);
  const model = new Model(city, resolveGiven(modelOptions, {}));
  const appraiser = new Appraiser(model, new Market(posed.terms), settings.meetupRule);
  const offers = groups.map((_, group) => appraiser.appraise(group));
  return book(posed, offers, settings.top).map((one) => ({ ...one, ids: one.venues.map(({ spot }) => spot.id) }));
}

export function positionsFrom(pairs) {
  return positionsOf({
    lat: Float64Array.from(pairs, ([lat]) => lat),
    lon: Float64Array.from(pairs, ([, lon]) => lon),
  });
}

/** A graph with an edge between every two of `count` points. */
export function completeGraph(count, similarity) {
  const points = [...Array(count).keys()];
  const edges = points.flatMap((a) => points.filter((b) => b !== a).map((b) => [a, b]));
  return {
    start: Int32Array.from({ length: count + 1 }, (_, point) => point * (count - 1)),
    items: Int32Array.from(edges, ([, b]) => b),
    weights: Float32Array.from(edges, ([a, b]) => similarity(a, b)),
  };
}
