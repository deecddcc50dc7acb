import type { Comparison, GroupsEvaluation, MethodsEvaluation, Tuning, UserExplanation } from '@convene/evaluate';
import { evaluateGroupsOptions, explainOptions, type TableSource, tuneOptions } from '@convene/settings';
import { type Call, resolveCall } from './call.ts';

export type { Comparison, GroupsEvaluation, MethodsEvaluation, Tuning, UserExplanation };

export type EvaluateGroupsOptions = Call<typeof evaluateGroupsOptions>;
export type TuneOptions = Call<typeof tuneOptions>;
export type ExplainOptions = Call<typeof explainOptions>;

/** Scores any groups, such as the `rows` from `group`, beside random ones. `compare` adds other weights and methods. */
export function evaluateGroups(
  options: EvaluateGroupsOptions & { readonly groups: TableSource },
): Promise<GroupsEvaluation>;
export function evaluateGroups(options: EvaluateGroupsOptions): Promise<GroupsEvaluation | MethodsEvaluation>;
export async function evaluateGroups(options: EvaluateGroupsOptions): Promise<GroupsEvaluation | MethodsEvaluation> {
  const { settings, control } = resolveCall(evaluateGroupsOptions, options);
  return (await import('../evaluate-groups.ts')).evaluateGroups(settings, control);
}

/** Searches the weights by silhouette. A candidate's `weights` can be passed to `group`. */
export async function tune(options: TuneOptions): Promise<Tuning> {
  const { settings, control } = resolveCall(tuneOptions, options);
  return (await import('../evaluate-groups.ts')).tune(settings, control);
}

/** Says why a user is in their group, as data and in `sentences`. It takes the options that the groups were made with. */
export async function explain(options: ExplainOptions): Promise<UserExplanation> {
  const { settings, control } = resolveCall(explainOptions, options);
  return (await import('../evaluate-groups.ts')).explain(settings, control);
}
