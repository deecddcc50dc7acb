import {
  bareTag,
  examples,
  type Lists,
  listAt,
  listCount,
  packLists,
  pickLists,
  plainText,
  shownTag,
  unpackLists,
} from '@convene/core';
import { ANY_COUNT, type CountClause, countClause } from '@convene/settings';
import type { Constraint, Quota, RuleInput, RuleKind, Shortcuts } from './rule.ts';

interface Counted {
  readonly clause: string;
  readonly ranges: CountClause['ranges'];
  /** Each user's tags among those that are counted. */
  readonly tags: Lists;
  readonly tagCount: number;
  /** By tag: what its holders are called. A part has no use for them. */
  readonly called: readonly Quota['called'][];
}

/** `host=yes` makes hosts. */
function calledBy(column: string, tag: string): Quota['called'] {
  if (/^(y|yes|true|x|1)$/i.test(tag) && /^[a-z]*[a-rt-x]$/i.test(column)) return { one: column, many: `${column}s` };
  return { one: `person with ${column}=${tag}`, many: `people with ${column}=${tag}` };
}

function stateOne({ answers, notes }: RuleInput, clause: string): Counted {
  const { column, tag: asked, ranges } = countClause(clause) as CountClause;
  const { tags, texts } = answers.tags('--count', column);
  if (asked === '*')
    return {
      clause,
      ranges,
      tags,
      tagCount: texts.length,
      called: texts.map((text) => calledBy(column, bareTag(text))),
    };
  const tag = texts.findIndex((text) => plainText(text) === plainText(asked));
  if (tag < 0)
    notes.push(
      `--count ${clause}: nobody who takes part has that tag. The column has ${examples(texts, shownTag) || 'none'}.`,
    );
  const only = packLists(unpackLists(tags).map((own) => (own.includes(tag) ? [0] : [])));
  return { clause, ranges, tags: only, tagCount: 1, called: [calledBy(column, asked)] };
}

/** How many more, or fewer, it would take for an allowed count. Up to `vacancies` more come free. */
function gapTo(ranges: Counted['ranges'], count: number, vacancies: number): number {
  let gap = Number.POSITIVE_INFINITY;
  for (let at = 0; at < ranges.length; at++)
    gap = Math.min(gap, Math.max(0, ranges[at][0] - count - vacancies, count - ranges[at][1]));
  return gap;
}

function breachOf({ ranges, tags: { start, items }, tagCount }: Counted): Constraint['breach'] {
  const counts = new Int32Array(tagCount);
  return (members, vacancies) => {
    for (let seat = 0; seat < members.length; seat++) {
      for (let at = start[members[seat]]; at < start[members[seat] + 1]; at++) counts[items[at]]++;
    }
    let breach = 0;
    let absent = counts.length;
    for (let seat = 0; seat < members.length; seat++) {
      for (let at = start[members[seat]]; at < start[members[seat] + 1]; at++) {
        if (counts[items[at]] === 0) continue;
        breach += gapTo(ranges, counts[items[at]], vacancies);
        counts[items[at]] = 0;
        absent--;
      }
    }
    return absent === 0 ? breach : breach + absent * gapTo(ranges, 0, vacancies);
  };
}

function shortcutsOf({ ranges, tags, tagCount, called }: Counted): Shortcuts {
  const least = ranges[0][0];
  const most = Math.max(...ranges.map(([, to]) => to));
  const fewest = Math.max(1, ranges.find(([, to]) => to > 0)?.[0] ?? 0);
  const firstTag = Int32Array.from({ length: listCount(tags) }, (_, user) =>
    tags.start[user] < tags.start[user + 1] ? tags.items[tags.start[user]] : -1,
  );
  const isAllowed = (count: number): number => (gapTo(ranges, count, 0) === 0 ? 1 : 0);
  const quotas = (users: Int32Array): Quota[] => {
    const holdersOf = new Map<number, number[]>();
    for (const user of users) {
      for (const tag of listAt(tags, user)) if (!holdersOf.get(tag)?.push(user)) holdersOf.set(tag, [user]);
    }
    // Tags that nobody here has matter only if every group needs them, and then one says it all.
    const absent = least > 0 ? called.findIndex((_, tag) => !holdersOf.has(tag)) : -1;
    if (absent >= 0) holdersOf.set(absent, []);
    return [...holdersOf]
      .sort(([a], [b]) => a - b)
      .map(([tag, holders]) => ({ holders, least, most, fewest, called: called[tag] }));
  };
  return {
    quotas,
    // Parts that happen to differ in their shares can all keep a rule such as "none, or two and more".
    ...((least > 0 || most < ANY_COUNT) && { spread: firstTag }),
    ...(most === 1 && { bar: (costs) => costs.barAlike(firstTag) }),
    ...(tagCount === 1 && {
      sieve: {
        bits: 2,
        keyOf: (user) => (firstTag[user] < 0 ? 1 : 2),
        open(members, openings) {
          let count = 0;
          for (let seat = 0; seat < members.length; seat++) count += firstTag[members[seat]] + 1;
          const ofOther = isAllowed(count) | (isAllowed(count + 1) << 1);
          const ofHolder = isAllowed(count - 1) | (isAllowed(count) << 1);
          for (let seat = 0; seat < members.length; seat++)
            openings[seat] = firstTag[members[seat]] < 0 ? ofOther : ofHolder;
        },
      },
    }),
  };
}

/** How many members of each group have a tag, or each of a column's tags. A blank has none. */
export const count: RuleKind<Counted> = {
  name: 'count',
  state: (input) => (input.settings.count ?? []).map((clause) => stateOne(input, clause)),
  slice: (data, members) => ({ ...data, tags: pickLists(data.tags, members), called: [] }),
  bind: (data) => ({
    kind: 'constraint',
    label: `--count ${data.clause}`,
    breach: breachOf(data),
    whyNot: (party) =>
      `${party.length > 1 ? 'must be together with people who fit' : 'fits'} no group within --count ${data.clause.split('=')[0]}`,
    shortcuts: shortcutsOf(data),
  }),
};
