import {
  type Control,
  counted,
  findInList,
  InputError,
  type Lists,
  listLength,
  packLists,
  Stopwatch,
  sequence,
  undirectedLists,
  unpackLists,
  type VenueNetwork,
  whoTakesPart,
} from '@convene/core';
import { type Input, type PairRows, readVenueInput } from '@convene/ingest';
import {
  type Accuracy,
  accuracyAt,
  COMPONENT_NAMES,
  chosenVenues,
  cityOf,
  componentsFor,
  hideFriendships,
  type SuggestionSpec,
  splitByTime,
  type Variety,
  varietyAt,
} from '@convene/recommend';
import {
  type EvaluatePeopleSettings,
  type EvaluatePlacesSettings,
  modelOptions,
  PEOPLE_METHODS,
  PLACE_METHODS,
  pickSettings,
  type VenueChoiceSettings,
  venueChoiceOptions,
} from '@convene/settings';
import { withEmbeddedRunner } from '@convene/threads';
import { type RunSummary, runSummary } from './run-summary.ts';
import { RunningModel } from './running-model.ts';
import { requireVenues } from './venue-cells.ts';

export interface Evaluation extends RunSummary {
  /** The users who have something to find. */
  readonly users: number;
  /** How many venues or friends they have to find, in all. */
  readonly toFind: number;
  /** By method, one entry for each length of list. Only places have a variety. */
  readonly methods: Readonly<Record<string, readonly (Accuracy & Partial<Variety>)[]>>;
}

/** What the methods may learn from, and what they should find for each user. */
interface Holdout {
  readonly training: VenueNetwork;
  readonly truth: Lists;
  /** Only for places. */
  readonly choice?: VenueChoiceSettings;
  readonly settings: object;
  readonly notes?: readonly string[];
}

function evaluate(
  specs: readonly SuggestionSpec[],
  settings: EvaluatePlacesSettings | EvaluatePeopleSettings,
  control: Control,
  holdOut: (input: Input<VenueNetwork>) => Holdout,
): Promise<Evaluation> {
  return withEmbeddedRunner(settings.threads, control, async (context) => {
    const stopwatch = new Stopwatch();
    const input = await readVenueInput(settings, control);
    const { network } = input;
    stopwatch.lap('read');
    const { training, truth, choice, notes, settings: holdoutSettings } = holdOut(input);
    // Who takes part is settled on the whole input, not on what the split leaves.
    const takesPart = whoTakesPart(network, settings.minCheckins);
    const everyone = sequence(takesPart.length).filter((user) => takesPart[user]);
    const users = everyone.filter((user) => listLength(truth, user) > 0);
    if (users.length === 0) {
      const missing = choice ? 'a new venue of the wanted kinds among their latest check-ins' : 'a friend to find';
      throw new InputError(`There is nothing to judge: no user has ${missing}.`);
    }
    const city = { ...cityOf(training, settings, choice), takesPart };
    const model = new RunningModel(context, city, pickSettings(settings, modelOptions));
    await model.fit(COMPONENT_NAMES.filter((name) => specs.some((spec) => componentsFor(spec).includes(name))));
    stopwatch.lap('fit');
    const lengths = [...new Set(settings.at)].sort((a, b) => a - b);
    const methods: Record<string, Evaluation['methods'][string]> = {};
    // Variety is a matter of everyone's lists, whether or not they have something to find.
    const asked = choice ? everyone : users;
    for (const spec of specs) {
      const chunks = await model.suggest(spec, asked, Math.max(...lengths));
      const lists = chunks.flatMap((chunk) => unpackLists(chunk.lists));
      const [all, judged] = [lists, lists.filter((_, at) => listLength(truth, asked[at]) > 0)].map(packLists);
      methods[spec.method] = lengths.map((at) => ({
        ...accuracyAt(at, users, judged, truth),
        ...(choice && varietyAt(at, all, city)),
      }));
      stopwatch.lap(spec.method);
    }
    const used = { at: lengths, ...holdoutSettings, ...choice, ...model.fitted.settings };
    return {
      users: users.length,
      toFind: users.reduce((sum, user) => sum + listLength(truth, user), 0),
      methods,
      ...runSummary(network, model.fitted, { settings: used, seconds: stopwatch.seconds(), notes }),
    };
  });
}

/** Trains every method on each user's earliest check-ins, and looks for the new outings among the rest. */
export function evaluatePlaces(settings: EvaluatePlacesSettings, control: Control = {}): Promise<Evaluation> {
  const { trainShare } = settings;
  const specs = PLACE_METHODS.map((method) => ({ kind: 'places', method }) as const);
  return evaluate(specs, settings, control, ({ network }) => {
    requireVenues(network);
    if (network.checkins.time.every(Number.isNaN)) {
      throw new InputError('The check-ins have no times, so they cannot be split into earlier and later ones.');
    }
    const choice = pickSettings(settings, venueChoiceOptions);
    const { training, discovered } = splitByTime(network, trainShare, chosenVenues(network, choice));
    return { training, truth: discovered, choice, settings: { trainShare } };
  });
}

/** Leaves out the pairs that no method could suggest: those who are friends already, or are not users. */
function laterFriendships(network: VenueNetwork, { first, second }: PairRows): Holdout {
  const numberOf = new Map(network.userIds.map((id, user) => [id, user]));
  const pairs = first
    .map((id, row) => [numberOf.get(id) ?? -1, numberOf.get(second[row]) ?? -1])
    .filter(([a, b]) => a >= 0 && b >= 0 && findInList(network.friends, a, b) < 0);
  const truth = undirectedLists(
    network.userIds.length,
    pairs.map(([a]) => a),
    pairs.map(([, b]) => b),
  );
  const leftOut = first.length - pairs.length;
  const notes = [`Left out ${counted(leftOut, 'pair')} of the truth: friends already, or not among the users.`];
  return { training: network, truth, settings: {}, notes: leftOut > 0 ? notes : [] };
}

/** Looks for the friendships of `truth`, or else for a share of the known ones, which are hidden from the methods. */
export function evaluatePeople(settings: EvaluatePeopleSettings, control: Control = {}): Promise<Evaluation> {
  const { heldOutShare, seed } = settings;
  const specs = [...PEOPLE_METHODS, 'popular' as const].map((method) => ({ kind: 'people', method }) as const);
  return evaluate(specs, settings, control, ({ network, idTables: { truth } }) => {
    if (truth) return laterFriendships(network, truth);
    if (network.friends.items.length === 0) {
      throw new InputError('There is nothing to judge: give friendships with --friends or --truth.');
    }
    const { kept, hidden } = hideFriendships(network.friends, network.userIds.length, heldOutShare, seed);
    return { training: { ...network, friends: kept }, truth: hidden, settings: { heldOutShare } };
  });
}
