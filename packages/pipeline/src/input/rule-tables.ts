import { type Control, counted, InputError, shownId } from '@convene/core';
import type { Pairs, RuleInput } from '@convene/grouping';
import type { InputSettings, PairRuleSettings, TableSource } from '@convene/settings';

/** What the tables of pairs and of earlier groups say, in user numbers. */
export interface RuleTables extends Pick<RuleInput, 'together' | 'apart' | 'previous' | 'continuity' | 'keepMargin'> {
  readonly waited: Uint8Array;
  readonly claimToSeat: Int32Array;
  /** The name of each group of the latest earlier run, by its label in `previous`. */
  readonly lastNames: readonly string[];
  readonly notes: readonly string[];
}

type Settings = PairRuleSettings & Partial<InputSettings>;

const IDS_SHOWN = 5;

class RuleReader {
  readonly notes: string[] = [];
  private numberOf?: Map<string, number>;

  constructor(
    private readonly userIds: readonly string[],
    private readonly users: Int32Array,
    private readonly settings: Settings,
    private readonly control: Control,
  ) {}

  /** The number of someone who takes part, or -1. */
  private find(id: string): number {
    this.numberOf ??= new Map(Array.from(this.users, (user) => [this.userIds[user], user]));
    return this.numberOf.get(id) ?? -1;
  }

  async pairs(option: 'together' | 'apart'): Promise<Pairs | undefined> {
    const source = this.settings[option];
    if (source === undefined) return undefined;
    const { readPairs } = await import('@convene/ingest');
    const table = await readPairs(source, this.settings, this.control);
    const first: number[] = [];
    const second: number[] = [];
    const strangers = new Map<string, number>();
    for (let row = 0; row < table.first.length; row++) {
      const ids = [table.first[row], table.second[row]];
      const [user, other] = ids.map((id) => this.find(id));
      for (const id of ids) if (this.find(id) < 0 && !strangers.has(id)) strangers.set(id, row);
      // A pair with oneself says nothing, as in a list of friends.
      if (user < 0 || other < 0 || user === other) continue;
      first.push(user);
      second.push(other);
    }
    const shown = [...strangers].slice(0, IDS_SHOWN).map(([id, row]) => `${shownId(id)} (${table.where(row)})`);
    this.noteStrangers(`--${option}`, strangers.size, shown);
    return { first: Int32Array.from(first), second: Int32Array.from(second) };
  }

  async earlierRun(
    source: TableSource,
    isLatest: boolean,
  ): Promise<{ groupOf: Int32Array; names: string[]; waited: Uint8Array }> {
    const { readGroups } = await import('@convene/ingest');
    const table = await readGroups(source, this.settings, this.control);
    const groupOf = new Int32Array(this.userIds.length).fill(-1);
    const waited = new Uint8Array(this.userIds.length);
    const labels = new Map<string, number>();
    const strangers: string[] = [];
    for (const [row, id] of table.user.entries()) {
      const user = this.find(id);
      const name = table.group[row];
      if (user < 0) strangers.push(id);
      else if (name === null) waited[user] = 1;
      else {
        if (!labels.has(name)) labels.set(name, labels.size);
        const label = labels.get(name) ?? -1;
        if (groupOf[user] >= 0 && groupOf[user] !== label) {
          throw new InputError(
            `${table.where(row)}: ${shownId(id)} is in two groups. Give each earlier run its own --previous.`,
          );
        }
        groupOf[user] = label;
      }
    }
    // People leave, so older runs are expected to name strangers.
    if (isLatest)
      this.noteStrangers(
        '--previous',
        strangers.length,
        strangers
          .sort()
          .slice(0, IDS_SHOWN)
          .map((id) => shownId(id)),
      );
    return { groupOf, names: [...labels.keys()], waited };
  }

  private noteStrangers(option: string, count: number, shown: string[]): void {
    if (count === 0) return;
    const ids = counted(count, 'id that matches', 'ids that match');
    this.notes.push(
      `${option} has ${ids} nobody who takes part: ${shown.join(', ')}${count > shown.length ? ', …' : '.'}`,
    );
  }
}

/** Each file that a pattern matches is a run of its own. */
async function oneForEachRun(previous: readonly TableSource[]): Promise<TableSource[]> {
  const expanded = previous.map(async (source) =>
    typeof source === 'string' ? (await import('@convene/ingest')).expandPattern(source) : [source],
  );
  return (await Promise.all(expanded)).flat();
}

/**
 * One for each run in which the user waited: with the same seed every week, the lot alone would fall on the same people.
 * A place in a group that is kept outweighs them all.
 */
function claimsToSeats(
  runs: readonly { groupOf: Int32Array; waited: Uint8Array }[],
  userCount: number,
  keeps: boolean,
): Int32Array {
  const claims = new Int32Array(userCount);
  for (const { waited } of runs) for (let user = 0; user < userCount; user++) claims[user] += waited[user];
  const kept = keeps ? runs.at(-1)?.groupOf : undefined;
  return kept ? claims.map((claim, user) => (kept[user] >= 0 ? claim + runs.length : claim)) : claims;
}

export async function readRuleTables(
  userIds: readonly string[],
  users: Int32Array,
  settings: Settings,
  control: Control,
): Promise<RuleTables> {
  const reader = new RuleReader(userIds, users, settings, control);
  const together = await reader.pairs('together');
  const apart = await reader.pairs('apart');
  const runs = [];
  const sources = await oneForEachRun(settings.previous);
  for (const [at, source] of sources.entries()) runs.push(await reader.earlierRun(source, at === sources.length - 1));
  if (settings.continuity && runs.length === 0)
    reader.notes.push('--continuity did nothing, as there is no earlier run.');
  return {
    together,
    apart,
    previous: runs.map(({ groupOf }) => groupOf),
    continuity: settings.continuity,
    keepMargin: settings.keepMargin,
    waited: runs.at(-1)?.waited ?? new Uint8Array(userIds.length),
    claimToSeat: claimsToSeats(runs, userIds.length, settings.continuity === 'keep'),
    lastNames: runs.at(-1)?.names ?? [],
    notes: reader.notes,
  };
}
