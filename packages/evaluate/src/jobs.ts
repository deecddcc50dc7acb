// Whole jobs, from files or rows to a result. The commands and the library both call these.
import { type Control, counted, InputError, type InputReport, listed, type Network, shownId } from '@convene/core';
import { readNetwork } from '@convene/ingest';
import {
  findGroups,
  numberGroups,
  participantsOf,
  poseProblem,
  type RunContext,
  withEmbeddedRunner,
} from '@convene/pipeline';
import type { EvaluateGroupsSettings, ExplainSettings, TuneSettings } from '@convene/settings';
import type { BySignal, Signal, SignalSpace } from '@convene/similarity';
import { usableProcessors } from '@convene/threads';
import { arrangementOf, readArrangement } from './arrangement.ts';
import { type Comparison, compare } from './compare/compare.ts';
import { Explainer } from './explain/explainer.ts';
import type { Explanation } from './explain/explanation.ts';
import { type GroupsReport, reportOn } from './score/report.ts';
import { Trials } from './trial/trials.ts';
import { tuneWeights, type WeightSearch } from './tune/tune.ts';

/** What every result says of its input. */
export interface InputFacts {
  /** Of the result's format. */
  readonly version: 1;
  /** The weights in use, after missing signals gave theirs to the others. */
  readonly weights: BySignal;
  readonly missingSignals: readonly Signal[];
  /** The rows read and set aside, by table. */
  readonly tables: InputReport['tables'];
  readonly notes: readonly string[];
}

export type GroupsEvaluation = InputFacts & GroupsReport & { readonly comparison?: Comparison };
/** What `compare` gives without `groups`. */
export type MethodsEvaluation = InputFacts & { readonly comparison: Comparison };
export type Tuning = InputFacts & WeightSearch;
export type UserExplanation = InputFacts & Explanation;

function inputFacts({ report }: Network, { weights, signals }: SignalSpace, notes: readonly string[] = []): InputFacts {
  const setAside = Object.entries(report.tables)
    .filter(([, rows]) => rows.setAside > 0)
    .map(([table, rows]) => `Set aside ${counted(rows.setAside, 'row')} of ${table}; convene check shows why.`);
  const missing = signals.missing.length > 0 ? [`The input has no ${listed(signals.missing, 'or')} signal.`] : [];
  return {
    version: 1,
    weights,
    missingSignals: signals.missing,
    tables: report.tables,
    notes: [...report.notes, ...setAside, ...missing, ...notes],
  };
}

function read(settings: TuneSettings | ExplainSettings | EvaluateGroupsSettings, control: Control): Promise<Network> {
  return readNetwork(settings, { signal: control.signal, onProgress: control.onProgress, threads: settings.threads });
}

export async function evaluateGroups(
  settings: EvaluateGroupsSettings,
  control: Control = {},
): Promise<GroupsEvaluation | MethodsEvaluation> {
  const { groups, threads } = settings;
  if (groups === undefined && !settings.compare) throw new InputError('Give --groups FILE, or --compare, or both.');
  const network = await read(settings, control);
  const people = participantsOf(network, settings);
  const { space } = people;
  const compareMethods = (): Promise<Comparison> =>
    withEmbeddedRunner(threads, control, async (context) => compare(new Trials(people, settings, context)));
  if (groups === undefined) return { ...inputFacts(network, space), comparison: await compareMethods() };

  const arrangement = await readArrangement(groups, network.userIds, people, settings, { signal: control.signal });
  return {
    ...inputFacts(network, space, arrangement.notes),
    ...(await reportOn(space, arrangement, settings, control)),
    ...(settings.compare && { comparison: await compareMethods() }),
  };
}

export function tune(settings: TuneSettings, control: Control = {}): Promise<Tuning> {
  const { threads = usableProcessors() } = settings;
  return withEmbeddedRunner(threads, control, async (context) => {
    const network = await read(settings, control);
    const people = participantsOf(network, settings);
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
  const network = await read(settings, control);
  const { userIds } = network;
  const user = userIds.indexOf(settings.user);
  if (user < 0)
    throw new InputError(`The input has no user ${JSON.stringify(settings.user)}.${hintAt(settings.user, userIds)}`);
  const { problem, tables, excused } = await poseProblem(network, settings, control);
  const { space, users, rules } = problem;
  const makeGroups = async (context: RunContext) => {
    const { groups, unplaced } = await findGroups(problem, context);
    const named = numberGroups(groups, tables).map(({ number, members }) => ({ name: String(number), members }));
    return arrangementOf(named, new Map([...excused, ...unplaced]), userIds.length);
  };
  const arrangement =
    settings.groups === undefined
      ? await withEmbeddedRunner(settings.threads, control, makeGroups)
      : await readArrangement(settings.groups, userIds, { users, excused }, settings, { signal: control.signal });
  return {
    ...inputFacts(network, space, [...tables.notes, ...arrangement.notes]),
    ...new Explainer({ network, space, users, arrangement, rules, seed: settings.seed }).explain(user),
  };
}
