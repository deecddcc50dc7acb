import { counted, inColumns, withCommas } from '@convene/core';
import type { Evaluation, MeetupSummary, SuggestionSummary } from '@convene/jobs';
import type { RunSummary } from '@convene/jobs/recommend/run-summary';
import { setAsideLines } from './summary-text.ts';

function detailLines({ venues, privateVenues, clusters, tables, notes }: RunSummary): string[] {
  return [
    `${counted(venues, 'venue')}, ${withCommas(privateVenues)} of them private and never recommended.`,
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
  const { groups, groupsWithout, groupsWithAbsence } = summary;
  return report(`Planned meetups for ${counted(groups, 'group')}`, summary, [
    groupsWithout > 0 && `Found no venue for ${counted(groupsWithout, 'group')}.`,
    groupsWithAbsence > 0 && `In ${counted(groupsWithAbsence, 'group')}, not everyone is free on the day.`,
  ]);
}

export function evaluationText(evaluation: Evaluation): string {
  const { users, toFind } = evaluation;
  return report(`Judged ${counted(users, 'user')} with ${withCommas(toFind)} to find`, evaluation);
}

/** A block for each length of list, with a line for each method. */
export function accuracyTable({ methods }: Evaluation): string {
  const entries = Object.entries(methods);
  const blocks = entries[0][1].map(({ at }, index) => [
    [`Top ${at}`, 'precision', 'recall', 'NDCG'],
    ...entries.map(([method, accuracies]) => {
      const { precision, recall, ndcg } = accuracies[index];
      return [`  ${method}`, ...[precision, recall, ndcg].map((value) => value.toFixed(4))];
    }),
  ]);
  return blocks.map((block) => inColumns(block).join('\n')).join('\n\n');
}
