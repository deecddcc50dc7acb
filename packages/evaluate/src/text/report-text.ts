import { counted, countedAmong, listed, withCommas } from '@convene/core';
import { printable } from '../printable.ts';
import type { GroupsEvaluation, MethodsEvaluation } from '../results.ts';
import { ruleLines } from '../rules/rule-text.ts';
import { comparisonText } from './comparison-text.ts';
import { figure, page, presentSignals, textTable } from './layout.ts';

const REASONS_SHOWN = 10;

function overview({ users, groups, sizes, alone, unplaced, unplacedBy }: GroupsEvaluation): string {
  const placed = countedAmong(users - unplaced, users, 'user');
  const bySize = listed(Object.entries(sizes).map(([size, count]) => `${withCommas(count)} of ${size}`));
  const reasons = Object.entries(unplacedBy).map(([reason, count]) => `  ${withCommas(count)}: ${printable(reason)}`);
  const unshown = reasons.splice(REASONS_SHOWN).length;
  return [
    `${placed} in ${counted(groups, 'group')}${groups > 0 ? `: ${bySize}` : ''}.`,
    ...(alone + unplaced > 0
      ? [`With no mate, and in no mean: ${withCommas(alone)} alone, ${withCommas(unplaced)} unplaced.`]
      : []),
    ...reasons,
    ...(unshown > 0 ? [`  and ${counted(unshown, 'other reason')}`] : []),
  ].join('\n');
}

function measures(evaluation: GroupsEvaluation): string {
  const { random, silhouette, distancesSampled } = evaluation;
  const both = [evaluation, random];
  const distances = (label: string, [own, byLot]: (number | null | undefined)[]): string[] => [
    label,
    figure(own, 4),
    figure(byLot, 4),
    figure(byLot ? (own ?? 0) / byLot : null, 2),
  ];
  const signals = presentSignals(evaluation);
  const table = textTable('Against random groups of the same sizes', [
    ['', 'these', 'random', 'ratio'],
    distances(
      'Mean distance',
      both.map(({ meanDistance }) => meanDistance),
    ),
    ...signals.map((signal) =>
      distances(
        `  ${signal}`,
        both.map(({ bySignal }) => bySignal?.[signal]),
      ),
    ),
    ['Silhouette', ...both.map((measured) => figure(measured.silhouette?.value, 4)), ''],
    ...(random.widestKm > 0 ? [['Widest pair, km', ...both.map(({ widestKm }) => figure(widestKm, 1)), '']] : []),
  ]);
  return [
    table,
    distancesSampled && '  The groups are large, so the distances are from a seeded sample of their pairs.',
    silhouette?.sampled &&
      `  The silhouette is from a seeded sample of ${counted(silhouette.users, 'user')}; its standard error is ${figure(silhouette.standardError, 4)}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

function reportText(evaluation: GroupsEvaluation): string {
  const worst = evaluation.worstGroups.map(({ group, size, meanDistance }) => [
    group,
    withCommas(size),
    figure(meanDistance, 4),
  ]);
  const rules = ruleLines(evaluation);
  return page(
    overview(evaluation),
    rules.length > 0 && ['Rules', ...rules].join('\n  '),
    evaluation.meanDistance !== null && measures(evaluation),
    worst.length > 0 && textTable('Worst groups', [['group', 'size', 'mean distance'], ...worst]),
  );
}

/** The measures of a groups file, the comparison of methods, or both. */
export function evaluationText(evaluation: GroupsEvaluation | MethodsEvaluation): string {
  const { comparison } = evaluation;
  return page(
    'groups' in evaluation && reportText(evaluation),
    comparison ? comparisonText(comparison, evaluation) : null,
  );
}
