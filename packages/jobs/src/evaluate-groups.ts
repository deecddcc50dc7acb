// The jobs that judge groups: scoring, comparing, tuning and explaining.
import { type Control, counted, type Grouping, InputError, listed, type Network, shownId } from '@convene/core';
import {
  type Comparison,
  compare,
  Explainer,
  type GroupsEvaluation,
  type InputFacts,
  type MethodsEvaluation,
  reportOn,
  Trials,
  type Tuning,
  tuneWeights,
  type UserExplanation,
} from '@convene/evaluate';
import { type Input, readInput } from '@convene/ingest';
import type { EvaluateGroupsSettings, ExplainSettings, TuneSettings } from '@convene/settings';
import type { SignalSpace } from '@convene/similarity';
import { usableProcessors, withEmbeddedRunner } from '@convene/threads';
import { solve } from './group.ts';
import { matchGroups } from './problem/match-groups.ts';
import { participantsOf } from './problem/participants.ts';
import { type PosedNetwork, poseNetwork } from './problem/pose.ts';

function inputFacts(
  { report }: Network,
  { weights, missing: missingSignals }: SignalSpace,
  notes: readonly string[] = [],
): InputFacts {
  const setAside = Object.entries(report.tables)
    .filter(([, rows]) => rows.setAside > 0)
    .map(([table, rows]) => `Set aside ${counted(rows.setAside, 'row')} of ${table}; convene check shows why.`);
  const missing = missingSignals.length > 0 ? [`The input has no ${listed(missingSignals, 'or')} signal.`] : [];
  return {
    version: 1,
    weights,
    missingSignals,
    tables: report.tables,
    notes: [...report.notes, ...setAside, ...missing, ...notes],
  };
}

/** The groups of `--groups`, or else those that `group` would make. */
export async function givenOrMade(
  { idTables: { groups } }: Input,
  posed: PosedNetwork,
  threads: number | undefined,
  control: Control,
): Promise<{ grouping: Grouping; notes: readonly string[] }> {
  if (groups) return matchGroups(groups, posed.network.userIds, posed);
  return { grouping: await withEmbeddedRunner(threads, control, (context) => solve(posed, context)), notes: [] };
}

export async function evaluateGroups(
  settings: EvaluateGroupsSettings,
  control: Control = {},
): Promise<GroupsEvaluation | MethodsEvaluation> {
  const { threads } = settings;
  if (settings.groups === undefined && !settings.compare)
    throw new InputError('Give --groups FILE, or --compare, or both.');
  const input = await readInput(settings, control);
  const { network } = input;
  const { groups } = input.idTables;
  const people = participantsOf(input, settings);
  const { space } = people;
  const compareMethods = (): Promise<Comparison> =>
    withEmbeddedRunner(threads, control, async (context) => compare(new Trials(people, settings, context)));
  if (groups === undefined) return { ...inputFacts(network, space), comparison: await compareMethods() };

  const { grouping, unknown, notes } = matchGroups(groups, network.userIds, people);
  return {
    ...inputFacts(network, space, notes),
    ...(await reportOn(people, grouping, settings, control)),
    unknown: unknown.length,
    ...(settings.compare && { comparison: await compareMethods() }),
  };
}

export function tune(settings: TuneSettings, control: Control = {}): Promise<Tuning> {
  const { threads = usableProcessors() } = settings;
  return withEmbeddedRunner(threads, control, async (context) => {
    const input = await readInput(settings, control);
    const { network } = input;
    const people = participantsOf(input, settings);
    const search = await tuneWeights(new Trials(people, settings, context), settings, threads);
    return { ...inputFacts(network, people.space), ...search };
  });
}

/** Points to an id that holds the one asked for, as a full name holds a first name, or else to any. */
function hintAt(asked: string, userIds: readonly string[]): string {
  const near = userIds.find((id) => id.toLowerCase().includes(asked.toLowerCase()));
  if (near !== undefined) return ` Did you mean ${shownId(near)}?`;
  return userIds.length > 0 ? ` Its ids look like ${shownId(userIds[0])}.` : '';
}

export async function explain(settings: ExplainSettings, control: Control = {}): Promise<UserExplanation> {
  const input = await readInput(settings, control);
  const { network } = input;
  const { userIds } = network;
  const user = userIds.indexOf(settings.user);
  if (user < 0)
    throw new InputError(`The input has no user ${JSON.stringify(settings.user)}.${hintAt(settings.user, userIds)}`);
  const posed = poseNetwork(input, settings);
  const { grouping, notes } = await givenOrMade(input, posed, settings.threads, control);
  return {
    ...inputFacts(network, posed.space, [...posed.notes, ...notes]),
    ...new Explainer({ ...posed, grouping, seed: settings.seed }).explain(user),
  };
}
