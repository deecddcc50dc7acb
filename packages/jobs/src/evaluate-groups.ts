// The jobs that judge groups: scoring, comparing, tuning and explaining.
import {
  type Control,
  counted,
  type Grouping,
  InputError,
  listed,
  type Network,
  shownId,
  withCommas,
} from '@convene/core';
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
import { LARGEST_JUDGED, reportOnRules, verdictOnTables } from '@convene/evaluate/rules';
import { type Input, readInput } from '@convene/ingest';
import type { EvaluateGroupsSettings, ExplainSettings, TuneSettings } from '@convene/settings';
import { usableProcessors, withEmbeddedRunner } from '@convene/threads';
import { solve } from './group.ts';
import { matchGroups } from './problem/match-groups.ts';
import { type Participants, participantsOf } from './problem/participants.ts';
import { type PosedNetwork, poseNetwork } from './problem/pose.ts';

function inputFacts(
  { report }: Network,
  { space: { weights, missing: missingSignals }, lacking, notes: ofOptions }: Participants,
  notes: readonly string[] = [],
): InputFacts {
  const setAside = Object.entries(report.tables)
    .filter(([, rows]) => rows.setAside > 0)
    .map(([table, rows]) => `Set aside ${counted(rows.setAside, 'row')} of ${table}; convene check shows why.`);
  const missing = lacking.length > 0 ? [`The input has no ${listed(lacking, 'or')} signal.`] : [];
  return {
    version: 1,
    weights,
    missingSignals,
    tables: report.tables,
    notes: [...report.notes, ...setAside, ...missing, ...ofOptions, ...notes],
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
  const [grouping] = await withEmbeddedRunner(threads, control, (context) => solve(posed, context));
  return { grouping, notes: [] };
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
  const compareMethods = (people: Participants): Promise<Comparison> =>
    withEmbeddedRunner(threads, control, async (context) => compare(new Trials(people, settings, context)));
  if (groups === undefined) {
    const people = participantsOf(input, settings);
    return { ...inputFacts(network, people), comparison: await compareMethods(people) };
  }

  // The file's groups have the sizes that they have, so no party is too large to be judged.
  const size = Math.max(network.userIds.length, settings.minSize);
  const posed = poseNetwork(input, { ...settings, size, sizes: undefined, remainder: 'spread' });
  const { grouping, unknown, notes } = matchGroups(groups, network.userIds, posed);
  const unjudged = grouping.groups.some(({ users }) => users.length > LARGEST_JUDGED)
    ? [
        `Groups of over ${withCommas(LARGEST_JUDGED)} are not held against the rules${settings.sizes ? ', other than --sizes' : ''}.`,
      ]
    : [];
  const { rules, softRules } = reportOnRules(posed, grouping, String);
  return {
    ...inputFacts(network, posed, [...notes, ...unjudged]),
    ...(await reportOn(posed, grouping, settings, control)),
    rules: settings.sizes ? [...rules, verdictOnTables(grouping, settings.sizes)] : rules,
    softRules,
    unknown: unknown.length,
    ...(settings.compare && { comparison: await compareMethods(posed) }),
  };
}

export function tune(settings: TuneSettings, control: Control = {}): Promise<Tuning> {
  const { threads = usableProcessors() } = settings;
  return withEmbeddedRunner(threads, control, async (context) => {
    const input = await readInput(settings, control);
    const { network } = input;
    const people = participantsOf(input, settings);
    const search = await tuneWeights(new Trials(people, settings, context), settings, threads);
    return { ...inputFacts(network, people), ...search };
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
  if (network.roster?.filter?.leftOut.has(settings.user) && !network.roster.listed[user])
    throw new InputError(`${JSON.stringify(settings.user)} does not take part: --where leaves their row out.`);
  if (user < 0)
    throw new InputError(`The input has no user ${JSON.stringify(settings.user)}.${hintAt(settings.user, userIds)}`);
  const posed = poseNetwork(input, settings);
  const { grouping, notes } = await givenOrMade(input, posed, settings.threads, control);
  return {
    ...inputFacts(network, posed, notes),
    ...new Explainer({ ...posed, grouping, seed: settings.seed }).explain(user),
  };
}
