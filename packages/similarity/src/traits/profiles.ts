import {
  type AmountLists,
  type Checkins,
  grown,
  listCount,
  listLength,
  type Roster,
  sortRange,
  type TagColumn,
  WEEKDAYS,
} from '@convene/core';

/** Each user's TF-IDF vector of length 1, sparse: sorted terms, with `amounts` beside them. */
export interface Profiles extends AmountLists {
  readonly termCount: number;
}

type Idf = 'smooth' | 'paper';

/** `tally` adds a user's count of each term to `counts`, and lists in `terms` those that it raised from 0. */
type Tally = (user: number, counts: Int32Array, terms: Int32Array) => number;

const USUAL_TERMS = 10;

function countTerms(userCount: number, termCount: number, tally: Tally): Profiles {
  const counts = new Int32Array(termCount);
  const terms = new Int32Array(termCount);
  const start = new Int32Array(userCount + 1);
  // Room that is never written to takes no memory, and spares most runs a copy.
  let items = new Int32Array(Math.min(termCount, USUAL_TERMS) * userCount);
  let amounts = new Float32Array(items.length);
  for (let user = 0; user < userCount; user++) {
    const distinct = tally(user, counts, terms);
    const first = start[user];
    start[user + 1] = first + distinct;
    if (first + distinct > items.length) {
      items = grown(items, first + distinct);
      amounts = grown(amounts, items.length);
    }
    sortRange(terms, 0, distinct);
    for (let at = 0; at < distinct; at++) {
      items[first + at] = terms[at];
      amounts[first + at] = counts[terms[at]];
      counts[terms[at]] = 0;
    }
  }
  const used = start[userCount];
  return { start, items: items.subarray(0, used), amounts: amounts.subarray(0, used), termCount };
}

/** Equation 1 of the grouping paper, in place. Rarity is judged among the users marked in `counted`. */
function weighByRarity(profiles: Profiles, counted: Uint8Array, idf: Idf): Profiles {
  const { start, items, amounts } = profiles;
  const usersWith = new Float64Array(profiles.termCount);
  let users = 0;
  for (let user = 0; user < counted.length; user++) {
    if (!counted[user]) continue;
    users++;
    for (let at = start[user]; at < start[user + 1]; at++) usersWith[items[at]]++;
  }
  const rarity = usersWith.map((having) => Math.log10((idf === 'paper' ? 0 : 1) + (users || 1) / (having || 1)));
  for (let user = 0; user < counted.length; user++) {
    let squares = 0;
    for (let at = start[user]; at < start[user + 1]; at++) squares += (amounts[at] * rarity[items[at]]) ** 2;
    const scale = squares > 0 ? 1 / Math.sqrt(squares) : 0;
    for (let at = start[user]; at < start[user + 1]; at++) amounts[at] *= rarity[items[at]] * scale;
  }
  return profiles;
}

/** `atLevel` gives the category that each counts as. */
export function visitsByCategory({ start, category }: Checkins, atLevel: Int32Array): AmountLists {
  const { termCount: _, ...visits } = countTerms(start.length - 1, atLevel.length, (user, counts, terms) => {
    let distinct = 0;
    for (let row = start[user]; row < start[user + 1]; row++) {
      if (category[row] >= 0 && counts[atLevel[category[row]]]++ === 0) terms[distinct++] = atLevel[category[row]];
    }
    return distinct;
  });
  return visits;
}

/** One layer of each user's weighted category hierarchy. A term is a category. It uses up `visits`. */
export function tasteProfiles(visits: AmountLists, termCount: number, counted: Uint8Array, idf: Idf): Profiles {
  return weighByRarity({ ...visits, termCount }, counted, idf);
}

/** A term is a tag, which counts once. Rarity is judged among those who have any. */
export function tagProfiles({ tags, texts }: TagColumn, idf: Idf): Profiles {
  const hasAny = Uint8Array.from({ length: listCount(tags) }, (_, user) => Number(listLength(tags, user) > 0));
  const amounts = new Float32Array(tags.items.length).fill(1);
  return weighByRarity({ start: tags.start, items: tags.items, amounts, termCount: texts.length }, hasAny, idf);
}

/** A term is a weekday. Stated free days count once each, in place of the check-ins. */
export function dayProfiles(visits: Int32Array, roster: Roster | undefined, counted: Uint8Array, idf: Idf): Profiles {
  const profiles = countTerms(counted.length, WEEKDAYS.length, (user, counts, terms) => {
    const stated = roster?.freeDays[user] ?? 0;
    let distinct = 0;
    for (let day = 0; day < WEEKDAYS.length; day++) {
      counts[day] = stated ? (stated >> day) & 1 : visits[WEEKDAYS.length * user + day];
      if (counts[day] > 0) terms[distinct++] = day;
    }
    return distinct;
  });
  return weighByRarity(profiles, counted, idf);
}
