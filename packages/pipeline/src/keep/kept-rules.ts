import { giveWay, RuleSet, type StatedRule } from '@convene/grouping';
import type { EarlierRun, Problem } from '../problem.ts';

export function isSoftBond(rule: StatedRule): boolean {
  return rule.isSoft === true && ['together', 'pin'].includes(rule.kind);
}

/** The problem with the soft parties of some users let go, and their pins too if those are soft. */
export function releasing(problem: Problem, users: ReadonlySet<number>): Problem {
  const { rules, pins } = problem;
  const unpins = pins && rules.some(({ kind, isSoft }) => kind === 'pin' && isSoft);
  return {
    ...problem,
    rules: giveWay(rules, users),
    pins: unpins ? { ...pins, groupOf: pins.groupOf.map((pin, user) => (users.has(user) ? -1 : pin)) } : pins,
  };
}

/** Only a hard rule moves anyone, so a soft party that the earlier run did not seat as one is let go. */
export function keptProblem(whole: Problem, { groupOf, names, waited }: EarlierRun): Problem {
  const problem = { ...whole, rules: whole.rules.filter(({ kind }) => kind !== 'keep') };
  const { users, rules, pins } = problem;
  if (!rules.some(isSoftBond)) return problem;
  const isElsewhere = (user: number): boolean =>
    pins !== undefined &&
    pins.groupOf[user] >= 0 &&
    groupOf[user] >= 0 &&
    pins.names[pins.groupOf[user]] !== names[groupOf[user]];
  const unmet = new RuleSet(rules, groupOf.length).partiesAmong(users).filter((party) => {
    const known = party.filter((user) => groupOf[user] >= 0 || waited[user]);
    return known.some((user) => groupOf[user] !== groupOf[known[0]] || isElsewhere(user));
  });
  return releasing(problem, new Set(unmet.flat()));
}
