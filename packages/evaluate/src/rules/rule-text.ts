import { counted, type GroupName, listed, withCommas } from '@convene/core';
import { printable } from '../printable.ts';
import type { RuleReport, RuleVerdict } from './rule-report.ts';

const GROUPS_NAMED = 12;
const MEAN_DIGITS = 4;

function verdictText({ rule, soft, brokenBy }: RuleVerdict<GroupName>): string {
  const names = brokenBy.slice(0, GROUPS_NAMED).map(String);
  if (brokenBy.length > names.length) names.push(`${withCommas(brokenBy.length - names.length)} more`);
  const groups = `${brokenBy.length > 1 ? 'groups' : 'group'} ${listed(names)}`;
  const verdict = brokenBy.length === 0 ? 'kept' : `${soft ? 'missed' : 'broken'} by ${groups}`;
  return `${rule}${soft ? ' (soft)' : ''}: ${verdict}`;
}

function tallyText(tally: Record<string, number>): string {
  if ('lowestMean' in tally) {
    const rounded = (mean: number): number =>
      Math.abs(mean) >= 10 ** MEAN_DIGITS ? Math.round(mean) : Number(mean.toPrecision(MEAN_DIGITS));
    const [lowest, highest] = [tally.lowestMean, tally.highestMean].map(rounded);
    return lowest === highest ? `each group's mean is ${lowest}` : `the groups' means run from ${lowest} to ${highest}`;
  }
  return listed(
    Object.entries(tally).map(([key, count]) => {
      const plural = key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      return counted(count, plural.replace('pairs', 'pair'), plural);
    }),
  );
}

/** A line for each rule and each aim. */
export function ruleLines({ rules, softRules }: RuleReport<GroupName>): string[] {
  const aims = Object.entries(softRules).map(([label, tally]) => `${label}: ${tallyText(tally)}`);
  return [...rules.map(verdictText), ...aims].map(printable);
}
