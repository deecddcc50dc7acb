import type { Head } from '@convene/tables';
import { isStamp } from '../time/stamp.ts';
import { isNumber, isPosition, mostly } from './evidence.ts';
import { isBareMarker } from './list-markers.ts';

/** Which column, counted from 0, has each role. */
export type Positions<Role extends string> = Partial<Record<Role, number>>;

/** A kind of table, and how its columns are recognised. */
export interface TableKind<Role extends string = string> {
  /** As in the report, and as the prefix in `--columns`. */
  readonly name: string;
  /** Patterns for a header in lower case, with only its letters and digits. An earlier pattern outranks a later. */
  readonly roles: Readonly<Record<Role, readonly string[]>>;
  /** One role of each list must be there. */
  readonly required: readonly (readonly NoInfer<Role>[])[];
  /** The roles in a well-known layout that has no header, if these rows are in one. */
  readonly headerless?: (rows: Head, width: number) => Positions<NoInfer<Role>> | undefined;
  /** Roles that a line must reach, since one that ends before them was cut off. */
  readonly neverLeftOut?: readonly NoInfer<Role>[];
  /** Whether columns with no role are read too. */
  readonly keepsOthers?: boolean;
  /** Plain names that head a table of one column. Above more columns they are only a title. */
  readonly listHeading?: RegExp;
}

const ID = '(id|no|nr|number|key|uuid)';
const PERSON = '(user|member|person|participant|guest|attendee|customer|account|student|employee)';
const USER = [`user${ID}|uid|iduser`, 'user', `${PERSON}${ID}`, PERSON, `${PERSON}name|screenname|handle|login`];
const PLACE = '(venue|poi|place|loc|location|spot|business)';
const VENUE = [`${PLACE}${ID}|vid`, 'venue|poi|place|spot|business', 'loc|location', 'item(id)?'];
const CATEGORY = `${PLACE}?(category|categories|categ|cat)`;
const TIME = '(time|timestamp|datetime)';

const place = {
  lat: ['lat|latitude', `(${PLACE}|home|geo|gps|checkin)lat(itude)?|lat(itude)?deg(rees)?`],
  lon: ['lon|lng|long|longitude', `(${PLACE}|home|geo|gps|checkin)(lon|lng|long|longitude)|(lon|longitude)deg(rees)?`],
};

const venueFacts = {
  ...place,
  category: [`${CATEGORY}path`, `${CATEGORY}(name|label)?`, `${PLACE}type`, `${PLACE}?(tags|types)`],
  categoryId: [`${CATEGORY}(id|code)`],
};

export const CHECKINS = kind({
  name: 'checkins',
  roles: {
    user: USER,
    venue: VENUE,
    time: [
      `local(checkin|visit|start)?${TIME}|((checkin|visit|start)?(${TIME}|date)|(created|checkedin|visited)(at)?)local`,
      `(checkin|visit|event)?${TIME}|dateandtime`,
      `(utc|gmt|unix|epoch)${TIME}|(checkin)?${TIME}(utc|gmt|ms)|epoch(ms|seconds)?|utc|ts`,
      '(checkedin|checkin|visited)at|timeofday|when',
      'created(at)?(utc)?',
    ],
    /** Found by the header of `time`, or stated. */
    utc: [],
    date: ['localdate', '(checkin|visit|event|utc)?date'],
    offset: ['(timezone|tz|utc|gmt|time)?offset(in)?(min|mins|minutes|hours|seconds)?', 'timezone|tz'],
    ...venueFacts,
    name: [`${PLACE}name`],
  },
  required: [['user']],
  neverLeftOut: ['user', 'venue', 'time', 'date', 'offset', 'lat', 'lon'],
  headerless(rows, width) {
    if (width === 5 && mostly(rows, (row) => isStamp(row[1]) && isPosition(row[2], row[3]))) {
      return { user: 0, time: 1, lat: 2, lon: 3, venue: 4 }; // SNAP
    }
    if (width === 8 && mostly(rows, (row) => isPosition(row[4], row[5]) && isNumber(row[6], 900) && isStamp(row[7]))) {
      return { user: 0, venue: 1, categoryId: 2, category: 3, lat: 4, lon: 5, offset: 6, time: 7 }; // TSMC2014
    }
  },
});

/** Check-ins whose user is in the name of their file. */
export const OWN_CHECKINS: typeof CHECKINS = {
  ...CHECKINS,
  roles: { ...CHECKINS.roles, user: [] },
  required: [['venue', 'name', 'time', 'date', 'lat', 'category']],
};

export const VENUES = kind({
  name: 'venues',
  roles: {
    venue: [...VENUE, 'id'],
    ...venueFacts,
    name: [`${PLACE}name`, 'name|title'],
    tables: ['tables', '(free|available|numberof)tables|tables(free|available)'],
    days: ['days', 'weekdays|(open|opening)days|daysopen'],
    slots: ['slots', 'slot|timeslots?'],
  },
  required: [['venue'], ['lat', 'category', 'categoryId', 'name', 'tables']],
});

export const CATEGORIES = kind({
  name: 'categories',
  roles: {
    id: [`${CATEGORY}(id|code)`, 'id|code'],
    path: [`(${CATEGORY}|full)?path|hierarchy|${CATEGORY}label`],
    name: [`${CATEGORY}name`, `name|label|title|child|sub${CATEGORY}`, CATEGORY],
    parent: [`parent(${CATEGORY})?(id|code)`, `parent(${CATEGORY})?(name)?`, CATEGORY],
  },
  required: [['path', 'name']],
  headerless(rows, width) {
    const ids = new Set(rows.map((row) => row[0]));
    if (width >= 3 && rows.some((row) => ids.has(row[2]))) return { id: 0, name: 1, parent: 2 };
    if (width <= 2 && rows.some((row) => /[>:]/.test(row[width - 1])))
      return width === 1 ? { path: 0 } : { id: 0, path: 1 };
  },
});

const NAMED = [
  '(full)?name',
  'email(address)?',
  '(whatis|whats)?your(full)?name',
  '(whatis|whats)?youremail(address)?',
];
const SOMEONE = [...USER, 'id', ...NAMED];

export const USERS = kind({
  name: 'users',
  roles: {
    user: SOMEONE,
    /** The second half of an id that stands in two columns. */
    surname: [],
    ...place,
    freeDays: ['free(week)?days?|daysfree', 'availabledays|daysavailable'],
  },
  required: [['user']],
  headerless(rows, width) {
    if (width === 1) return { user: 0 };
    if (width === 2 && rows.length > 0 && rows.every(([marker, name]) => isBareMarker(marker) && name))
      return { user: 1 };
  },
  keepsOthers: true,
  listHeading: new RegExp(
    `^((${PERSON}|(full)?name|email)(s|list)|people|who|(your|first)name|roster|invitees|signups|teilnehmer(innen|liste)?|gäste(liste)?|namen|vorname|noms?|invités|nombres?|invitados)$`,
  ),
});

const END = `(${PERSON}|friend|partner|node|name|email|id|uid)?(id)?`;

/** Friendships, and the pairs of a rule. */
export function pairsKind(name: string): TableKind<'user' | 'friend'> {
  return {
    name,
    roles: {
      user: [
        `${END}(?<=.)(1|a|one)(id)?|(from|source|src|start|first|follower)${END}`,
        ...USER,
        ...(name === 'friends' ? ['id'] : []),
        ...NAMED,
      ],
      friend: [
        `${END}(?<=.)(2|b|two)(id)?|(to|target|dst|end|second|followee)${END}`,
        `(friend|other|partner|buddy|contact|with)${END}`,
        '(friend|contact|connection)(s|ids|s?list|sids?)|following|follows|knows',
        'spouse|plusone|avoids?|(keep)?apart(from)?|(not|together)with',
      ],
    },
    required: [['user'], ['friend']],
    headerless: (_, width) => (width === 2 ? { user: 0, friend: 1 } : undefined),
  };
}

const PAIRS = pairsKind('pairs');

/** The organiser's scores for pairs, or the output of `convene people`. */
export const AFFINITY = kind({
  name: 'affinity',
  roles: {
    user: [...PAIRS.roles.user, 'rater|wisher'],
    friend: [...PAIRS.roles.friend, `${PERSON}${ID}?|rated|wish(es)?`],
    score: ['score|affinity', 'rating|weight|value'],
  },
  required: [['user'], ['friend']],
  headerless: (_, width) => (width === 3 ? { user: 0, friend: 1, score: 2 } : PAIRS.headerless?.([], width)),
});

export const GROUPS = kind({
  name: 'groups',
  roles: {
    user: SOMEONE,
    group: [`group(${ID}|name)?`, `(cluster|team|table|part|partition)(${ID}|name)?`, 'label'],
    reason: ['reason'],
    round: [`round${ID}?`],
  },
  required: [['user'], ['group']],
});

export const ALL_KINDS: readonly TableKind[] = [
  CHECKINS,
  VENUES,
  CATEGORIES,
  USERS,
  GROUPS,
  pairsKind('friends'),
  PAIRS,
  AFFINITY,
];

/** Infers the roles. */
function kind<Role extends string>(definition: TableKind<Role>): TableKind<Role> {
  return definition;
}

export type RoleOf<Kind> = Kind extends TableKind<infer Role> ? Role : never;
