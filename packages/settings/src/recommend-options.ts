import { z } from 'zod';
import { clusterRunOptions } from './cluster-options.ts';
import { roundOption, ruleOptions } from './grouping-options.ts';
import { inputOptions } from './input-options.ts';
import { methodChoice, PEOPLE_METHODS, PLACE_METHODS } from './methods.ts';
import {
  choice,
  decimal,
  names,
  numberFromText,
  option,
  type Settings,
  text,
  toggle,
  variant,
  wholeNumber,
} from './option.ts';
import { seedOption, threadsOption } from './run-options.ts';
import { similarityOptions } from './similarity-options.ts';
import { TABLE_RULE, table, tableSource } from './table-source.ts';

/** The longest list of suggestions. */
export const MAX_TOP = 100;

const categoryNames = (help: string): ReturnType<typeof names> => names(help, 'the name or path of a category', 'NAME');

/** Who takes part, and which venues are private. */
export const cityOptions = {
  minVisitors: wholeNumber('a venue with fewer different visitors is private', 1, 1_000_000, 3),
  privateCategory: categoryNames('a category that is private, as residences are'),
  minCheckins: similarityOptions.minCheckins,
  homeCell: similarityOptions.homeCell,
};

/** The constants of RC and DCC. */
export const paperOptions = {
  rcRadius: decimal('RC: venues within this many metres are neighbours', 0, 2000, 50),
  rcMinVenues: wholeNumber('RC: the venues within the radius, itself included, that make a venue dense', 1, 1000, 3),
  dccNeighbours: wholeNumber('DCC: how many similar venues each venue is linked to', 1, 100, 8),
  dccPreference: decimal(
    'DCC: the quantile of linked similarities taken as preference; more gives more clusters',
    0,
    1,
    0.5,
  ),
  dccDamping: decimal('DCC: the share of each message that is kept from the iteration before', 0.5, 0.99, 0.7),
  dccIterations: wholeNumber('DCC: the most iterations of affinity propagation', 1, 10_000, 200),
  layerDecay: decimal('the weight of each layer of the tree, as a share of the finer layer below it', 0, 1, 0.5),
  similarUsers: wholeNumber('how many similar users vote for places', 1, 1000, 50),
};

/** Everything that decides a fitted model. */
export const modelOptions = { ...cityOptions, ...paperOptions, ...seedOption };

const top = wholeNumber('suggestions for each user', 1, MAX_TOP, 10);

const METHOD_HELP = 'blend is the most accurate; rc and dcc compare users on clusters of venues';

export const placeListOptions = { method: methodChoice(METHOD_HELP, PLACE_METHODS), top };
export const peopleListOptions = { method: methodChoice(METHOD_HELP, PEOPLE_METHODS), top };

/** Which kinds of venue are suggested. */
export const venueChoiceOptions = {
  category: categoryNames('only venues of this category, such as Food or Restaurant'),
  avoidCategory: categoryNames('never venues of this category'),
  anyPlace: toggle('any public venue, errands such as stations and offices too'),
};

/** How groups are booked. */
export const meetupChoiceOptions = {
  top: wholeNumber('venues for each group: the booking, and then alternatives', 1, MAX_TOP, 3),
  ...venueChoiceOptions,
  tables: wholeNumber('groups that a venue takes at one time, unless --venues has this column', 1, 1_000_000, 2),
  day: names('book only on these weekdays, such as Fri, Mon-Thu or weekends', 'a weekday', 'DAYS'),
  slot: text('take the time from the tags that a group shares in this column of --users', 'COLUMN'),
  same: variant(ruleOptions.same, { help: 'a group and its venue agree on this column of --users and --venues' }),
  meetupRule: choice("a group's liking: fair counts the least pleased most; the others take the mean or the lowest", [
    'fair',
    'average',
    'least-misery',
  ]),
  maxKm: variant(ruleOptions.maxKm, {
    help: "no venue is further from any member's home; none lifts the limit",
  }),
};

export const meetupGroupsOption = {
  groups: option(tableSource.clone(), {
    help: 'the groups, with the columns group and user',
    rule: TABLE_RULE,
    value: 'FILE',
    path: true,
  }),
  ...roundOption,
};

const listLengthsOption = option(z.array(z.int().min(1).max(MAX_TOP)).min(1).default([5, 10, 20]), {
  help: 'the lengths of list to judge (default: 5,10,20)',
  rule: `a list of whole numbers from 1 to ${MAX_TOP}, such as 5,10,20`,
  value: 'LIST',
  fromText: (typed) => typed.split(',').map(numberFromText),
});

export const placeJudgingOptions = {
  at: listLengthsOption,
  trainShare: decimal("the share of each user's check-ins, the earliest, that methods learn from", 0.05, 0.95, 0.8),
};

export const peopleJudgingOptions = {
  at: listLengthsOption,
  truth: table('friendships that formed later, in two columns such as user,friend'),
  heldOutShare: decimal('without --truth, the share of the friendships to hide and find again', 0.05, 0.95, 0.2),
};

/** What every method needs to be fitted from files. */
const recommenderOptions = { ...inputOptions, ...modelOptions, ...threadsOption };
/** What lists need besides the input. */
export const placeListingOptions = { ...modelOptions, ...placeListOptions, ...venueChoiceOptions };
export const peopleListingOptions = { ...modelOptions, ...peopleListOptions };
export const placesOptions = { ...recommenderOptions, ...placeListingOptions, ...clusterRunOptions };
export const peopleOptions = { ...recommenderOptions, ...peopleListingOptions, ...clusterRunOptions };
/** What meetups need besides the input and the groups. */
export const meetupOptions = { ...cityOptions, ...seedOption, ...threadsOption, ...meetupChoiceOptions };
export const meetupsOptions = { ...inputOptions, ...meetupGroupsOption, ...meetupOptions, ...clusterRunOptions };
export const evaluatePlacesOptions = { ...recommenderOptions, ...placeJudgingOptions, ...venueChoiceOptions };
export const evaluatePeopleOptions = { ...recommenderOptions, ...peopleJudgingOptions };

export type CitySettings = Settings<typeof cityOptions>;
export type ModelSettings = Settings<typeof modelOptions>;
export type VenueChoiceSettings = Settings<typeof venueChoiceOptions>;
export type MeetupSettings = Settings<typeof meetupOptions>;
export type PlaceListSettings = Settings<typeof placeListingOptions>;
export type PeopleListSettings = Settings<typeof peopleListingOptions>;
export type PlacesSettings = Settings<typeof placesOptions>;
export type PeopleSettings = Settings<typeof peopleOptions>;
export type MeetupsSettings = Settings<typeof meetupsOptions>;
export type EvaluatePlacesSettings = Settings<typeof evaluatePlacesOptions>;
export type EvaluatePeopleSettings = Settings<typeof evaluatePeopleOptions>;
