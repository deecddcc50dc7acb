import { counted, countedAmong, inColumns, withCommas } from '@convene/core';
import type { Evaluation, MeetupSummary, SuggestionSummary } from '@convene/jobs';
import type { RunSummary } from '@convene/jobs/recommend/run-summary';
import { setAsideLines } from './summary-text.ts';

function detailLines({ venues, privateVenues, clusters, tables, notes }: RunSummary): string[] {
  return [
    ...(venues > 0
      ? [`${counted(venues, 'venue')}, ${withCommas(privateVenues)} of them private and never recommended.`]
      : []),
    ...Object.entries(clusters).map(
      ([method, { count }]) => `${method.toUpperCase()} made ${counted(count, 'cluster')}.`,
    ),
    ...setAsideLines({ tables }).map((line) => `Set aside ${line}`),
    ...notes,
  ];
}

function report(headline: string, summary: RunSummary, remarks: (string | false)[] = []): string {
  const lines = [...remarks.filter(Boolean), ...detailLines(summary)].map((line) => `  ${line}`);
  return [`${headline} in ${summary.seconds.total.toFixed(1)} s.`, ...lines].join('\n');
}

export function suggestionText(summary: SuggestionSummary): string {
  const { users, suggestions, usersWithout } = summary;
  return report(`Made ${counted(suggestions, 'suggestion')} for ${counted(users, 'user')}`, summary, [
    usersWithout > 0 && `Found nothing for ${counted(usersWithout, 'user')}.`,
  ]);
}

export function meetupText(summary: MeetupSummary): string {
  const { groups, groupsWithout, groupsWithAbsence, venuesBooked } = summary;
  const headline = `Booked ${countedAmong(groups - groupsWithout, groups, 'group')} at ${counted(venuesBooked, 'venue')}`;
  return report(headline, summary, [
    groupsWithAbsence > 0 && `In ${counted(groupsWithAbsence, 'group')}, not everyone is free on the day.`,
  ]);
}

export function evaluationText(evaluation: Evaluation): string {
  const { users, toFind } = evaluation;
  return report(`Judged ${counted(users, 'user')} with ${withCommas(toFind)} to find`, evaluation);
}

const CATEGORIES_SHOWN = 12;
const percent = (share = 0): string => `${(100 * share).toFixed(1)}%`;

/** The mix of categories, with a column for each method. It is of the lists of ten, or else of the longest. */
function mixBlock(entries: [string, Evaluation['methods'][string]][]): string[][] {
  const judged = entries.map(([, lengths]) => lengths.find(({ at }) => at === 10) ?? lengths[lengths.length - 1]);
  const kinds = new Set(judged.flatMap(({ categories = [] }) => categories.map(({ category }) => category)));
  const rows = [...kinds]
    .slice(0, CATEGORIES_SHOWN)
    .map((kind) => [
      `  ${kind ?? 'no category'}`,
      ...judged.map(({ categories }) => percent(categories?.find(({ category }) => category === kind)?.share)),
    ]);
  return rows.length > 0
    ? [[`Categories in the top ${judged[0].at}`, ...entries.map(([method]) => method)], ...rows]
    : [];
}

/** A block for each length of list, with a line for each method. */
export function accuracyTable({ methods }: Evaluation): string {
  const entries = Object.entries(methods);
  const blocks = entries[0][1].map(({ at, categories }, index) => [
    [`Top ${at}`, 'precision', 'recall', 'NDCG', ...(categories ? ['coverage', 'head share', 'errands'] : [])],
    ...entries.map(([method, accuracies]) => {
      const { precision, recall, ndcg, coverage, headShare, errands } = accuracies[index];
      const variety = categories ? [coverage, headShare, errands].map(percent) : [];
      return [`  ${method}`, ...[precision, recall, ndcg].map((value) => value.toFixed(4)), ...variety];
    }),
  ]);
  return [...blocks, mixBlock(entries)]
    .filter(({ length }) => length > 0)
    .map((block) => inColumns(block).join('\n'))
    .join('\n\n');
}
