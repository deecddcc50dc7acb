import { isBlankSign, meansNothing, numberIn, plainText, splitTags } from './cell-text.ts';
import { countEach } from './counting.ts';
import { InputError } from './errors.ts';
import { type Lists, listAt, packLists } from './lists.ts';
import type { Roster, RosterRole } from './network.ts';
import { bareWords, shownId, shownTag } from './quoting.ts';
import { counted } from './wording.ts';

/** Equal cells have equal labels, and a blank is -1. */
export interface LabelColumn {
  readonly name: string;
  readonly labels: Int32Array;
}

export interface TagColumn {
  readonly name: string;
  /** Each user's tags, sorted. Tags are numbered from the commonest down. */
  readonly tags: Lists;
  /** Each tag as most people wrote it. */
  readonly texts: readonly string[];
}

/** A blank is NaN. */
export interface NumberColumn {
  readonly name: string;
  readonly values: Float64Array;
}

const AS_POSITION = 'a position, and not as answers. To keep homes close, give --max-km.';
const READ_AS: Record<RosterRole, string> = {
  user: "people's ids, and not as answers.",
  lat: AS_POSITION,
  lon: AS_POSITION,
  freeDays: 'free days, and not as answers. For a day that suits the whole group, give --common-day.',
};

/** The entry with just that header, or else with one that differs only in case, width and spacing. */
function underHeader<Value>(byHeader: Iterable<[string, Value]>, name: string): [string, Value] | undefined {
  const entries = [...byHeader];
  return (
    entries.find(([header]) => header === name) ?? entries.find(([header]) => plainText(header) === plainText(name))
  );
}

/** The header and cells of the column that an option names. */
export function rosterColumn<Cells>(
  roster: (Pick<Roster, 'roles'> & { readonly columns: ReadonlyMap<string, Cells> }) | undefined,
  option: string,
  name: string,
): [string, Cells] {
  if (!roster) throw new InputError(`${option} ${name} names a column of --users, which was not given.`);
  const found = underHeader(roster.columns, name);
  if (found) return found;
  const [, role] = underHeader(roster.roles ?? [], name) ?? [];
  if (role) throw new InputError(`${option} ${name}: this column of --users is read as ${READ_AS[role]}`);
  const known = [...roster.columns.keys()].map(bareWords).join(', ') || 'none';
  throw new InputError(`${option} ${name}: --users has no such column. Its further columns are: ${known}.`);
}

function addUp(texts: Iterable<readonly [text: string, times: number]>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [text, times] of texts) counts.set(text, (counts.get(text) ?? 0) + times);
  return counts;
}

/** The commonest first, and equals by their text, so that the order of the rows makes no difference. */
function ranked(counts: Map<string, number>): string[] {
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1)).map(([text]) => text);
}

/** The roster's further columns, as signals and rules read them. Whoever does not take part is blank in all of them. */
export class Answers {
  /** For each column that has been read, by its header, how many of those who take part left it blank. */
  readonly blanks = new Map<string, number>();

  constructor(
    private readonly roster: Roster | undefined,
    private readonly userIds: readonly string[],
    private readonly users: Int32Array,
    private readonly notes: string[],
  ) {}

  tags(option: string, name: string): TagColumn {
    const [header, cells] = rosterColumn(this.roster, option, name);
    const written = countEach(Array.from(this.users, (user) => cells[user]));
    for (const cell of written.keys()) if (isBlankSign(cell)) written.delete(cell);
    const spellings = addUp(
      [...written].flatMap(([cell, times]) => splitTags(cell).map((tag) => [tag, times] as const)),
    );
    const plains = ranked(addUp([...spellings].map(([tag, times]) => [plainText(tag), times] as const)));
    const numberOf = new Map(plains.map((plain, tag) => [plain, tag]));
    const tagOf = (text: string): number => numberOf.get(plainText(text)) ?? -1;
    const texts: string[] = [];
    for (const text of ranked(spellings)) texts[tagOf(text)] ??= text;
    const tagsOf = new Map(
      [...written.keys()].map((cell) => [cell, Int32Array.from(new Set(splitTags(cell).map(tagOf))).sort()]),
    );
    const lists = new Array<ArrayLike<number>>(this.userIds.length).fill([]);
    for (const user of this.users) lists[user] = tagsOf.get(cells[user]) ?? [];
    this.countBlanks(header, (user) => lists[user].length === 0);
    return { name, tags: packLists(lists), texts };
  }

  /** Cells are equal if they have the same tags. */
  labels(option: string, name: string): LabelColumn & { readonly hasSeveralTags: boolean } {
    const { tags } = this.tags(option, name);
    const labelOf = new Map([['', -1]]);
    const labels = new Int32Array(this.userIds.length).fill(-1);
    for (const user of this.users) {
      const key = listAt(tags, user).join();
      if (!labelOf.has(key)) labelOf.set(key, labelOf.size - 1);
      labels[user] = labelOf.get(key) ?? -1;
    }
    return { name, labels, hasSeveralTags: [...labelOf.keys()].some((key) => key.includes(',')) };
  }

  /** For an option that has no use for tags. */
  numbers(option: string, name: string): NumberColumn {
    const { column, odd, firstOdd } = this.readNumbers(option, name, true);
    if (odd > 0) throw new InputError(`${option} ${name} needs a column of numbers, but ${firstOdd}.`);
    return column;
  }

  /** Numbers, if every filled cell is one. */
  numbersOrTags(option: string, name: string): NumberColumn | TagColumn {
    const { column, filled, odd, firstOdd } = this.readNumbers(option, name, false);
    if (odd === 0) return column;
    if (2 * odd < filled || this.readNumbers(option, name, true).odd === 0) {
      this.notes.push(`${option} ${name} compares tags, and not numbers, because ${firstOdd}.`);
    }
    return this.tags(option, name);
  }

  private readNumbers(
    option: string,
    name: string,
    mayHaveComma: boolean,
  ): { column: NumberColumn; filled: number; odd: number; firstOdd: string } {
    const [header, cells] = rosterColumn(this.roster, option, name);
    const values = new Float64Array(this.userIds.length).fill(Number.NaN);
    const filled = this.users.filter((user) => !meansNothing(cells[user]));
    for (const user of filled) values[user] = numberIn(cells[user], mayHaveComma);
    const odd = filled.filter((user) => Number.isNaN(values[user]));
    this.countBlanks(header, (user) => Number.isNaN(values[user]));
    const more = odd.length > 1 ? `, and ${counted(odd.length - 1, 'other has', 'others have')} no number either` : '';
    const firstOdd = odd.length > 0 ? `${shownId(this.userIds[odd[0]])} has ${shownTag(cells[odd[0]])}${more}` : '';
    return { column: { name, values }, filled: filled.length, odd: odd.length, firstOdd };
  }

  private countBlanks(header: string, isBlank: (user: number) => boolean): void {
    this.blanks.set(header, this.users.filter(isBlank).length);
  }
}
