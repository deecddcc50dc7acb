import type { Grouping } from '@convene/core';
import type { SizeRule } from '@convene/grouping';
import type { RuleVerdict } from './rule-report.ts';

/**
 * The largest groups take the largest tables, and a group that finds none to hold it breaks `--sizes`.
 * Of groups of one size, the earlier chooses first.
 */
export function verdictOnTables({ groups }: Grouping, sizes: NonNullable<SizeRule['sizes']>): RuleVerdict {
  const stock = sizes.map((tables) => ({ ...tables })).sort((a, b) => a.size - b.size);
  const seated = new Set<string>();
  for (const { group, users } of groups.toSorted((a, b) => b.users.length - a.users.length)) {
    const largest = stock.at(-1);
    if (!largest || largest.size < users.length) continue;
    seated.add(group);
    if (--largest.count === 0) stock.pop();
  }
  return {
    rule: `--sizes ${sizes.map(({ size, count }) => (count > 1 ? `${size}x${count}` : size)).join()}`,
    soft: false,
    brokenBy: groups.map(({ group }) => group).filter((group) => !seated.has(group)),
  };
}
