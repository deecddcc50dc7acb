// The sizes that kept groups, and new ones beside them, may have.
import { holdFast, SMALLEST_GROUP, seatsListed, type TableSizes } from '@convene/grouping';
import { type Area, planAreas } from '../plan/areas.ts';
import type { EarlierRun } from '../problem.ts';
import type { Run } from '../run.ts';
import { commonest } from './kept-areas.ts';

interface KeptGroup {
  readonly area: number;
  readonly label: number;
  readonly members: readonly number[];
}

/** Rules leave groups of many sizes. If this share have one size, and none is much larger, that size was asked for. */
const EVEN_SHARE = 0.8;

/** Gives out tables: as many as are wanted by `--size`, or those that `--sizes` lists. */
export class TableStock {
  /** The seats of the listed tables that nobody has, from the smallest up. */
  private readonly spare: number[] | undefined;
  private readonly binds = new Map<number, boolean>();
  /** Nothing shows that the earlier run was planned for a smaller size, so a small group had some other reason. */
  private readonly isSameSize: boolean;

  constructor(
    private readonly run: Run,
    private readonly areas: readonly Area[],
    private readonly earlier: EarlierRun,
  ) {
    const { sizeRule, problem, groupSize } = run;
    this.spare = sizeRule.sizes
      ?.filter(({ size }) => size >= sizeRule.minSize)
      .flatMap(({ size, count }) => new Array<number>(Math.min(count, problem.users.length)).fill(size))
      .sort((a, b) => a - b);
    const usual = commonest(earlier.sizes) ?? groupSize;
    const alike = earlier.sizes.filter((size) => size === usual).length;
    const isEven =
      alike >= Math.max(3, EVEN_SHARE * earlier.sizes.length) && earlier.sizes.every((size) => size <= usual + 1);
    this.isSameSize = usual >= groupSize - 1 || !isEven;
  }

  /** The list of spare tables, as `--sizes` has it. */
  get listed(): { size: number; count: number }[] | undefined {
    return this.spare?.map((size) => ({ size, count: 1 }));
  }

  /** For a new group. Nothing, if no listed table is left. */
  take(area: number): TableSizes | undefined {
    if (!this.spare) return this.bySize(area);
    const seats = this.spare.pop();
    return seats === undefined ? undefined : this.atTable(seats);
  }

  giveBack({ most }: TableSizes): void {
    this.spare?.splice(this.spare.findLastIndex((seats) => seats <= most) + 1, 0, most);
  }

  /** The sizes of each group of the earlier run, or nothing for one that has no table. */
  forKept(groups: readonly KeptGroup[]): (TableSizes | undefined)[] {
    const { run, earlier } = this;
    if (this.spare) return this.atListedTables(groups);
    // A soft rule that is held makes areas of its own, and may have called for other sizes.
    const { areas: held } =
      run.rules.softConstraints.length > 0
        ? planAreas(run.withProblem({ ...run.problem, rules: holdFast(run.problem.rules) }))
        : { areas: [] };
    const heldSizes = new Set(held.flatMap(({ sizes }) => sizes));
    return groups.map(({ area, label }) => {
      const sizes = this.bySize(area);
      const before = earlier.sizes[label];
      const isAllowed = heldSizes.has(before) || (before < sizes.least && this.hadReason(area));
      if (!isAllowed) return sizes;
      return {
        ...sizes,
        least: Math.max(sizes.fewest, Math.min(sizes.least, before)),
        most: Math.max(sizes.most, before),
      };
    });
  }

  /** The largest groups take the largest tables. */
  private atListedTables(groups: readonly KeptGroup[]): (TableSizes | undefined)[] {
    const { run, earlier } = this;
    // A list with a seat for each person is the one kind that a run may have had to stray from.
    const isExact = seatsListed(run.sizeRule.sizes ?? []) === run.problem.users.length;
    const before = (at: number): number => earlier.sizes[groups[at].label];
    const order = [...groups.keys()].sort(
      (a, b) => groups[b].members.length - groups[a].members.length || before(b) - before(a),
    );
    const sizes = new Array<TableSizes | undefined>(groups.length);
    for (const at of order) {
      const { area, members } = groups[at];
      const fits = members.length <= (this.spare?.at(-1) ?? 0);
      const strayed =
        isExact &&
        !fits &&
        before(at) <= run.groupSize &&
        (this.areas.length > 1 ? this.isSameSize : this.hadReason(area));
      sizes[at] = strayed ? this.atTable(before(at)) : this.take(area);
    }
    return sizes;
  }

  private hadReason(area: number): boolean {
    const { members, floating } = this.areas[area];
    if (!this.binds.has(area)) this.binds.set(area, floating.length > 0 || this.run.rules.canBind(members));
    return this.isSameSize && this.binds.get(area) === true;
  }

  private atTable(seats: number): TableSizes {
    return { fewest: SMALLEST_GROUP, least: Math.min(seats, this.run.sizeRule.minSize), usual: seats, most: seats };
  }

  /** One short or one over, or as far from the size as a fresh run of these people would be. */
  private bySize(area: number): TableSizes {
    const { groupSize: usual, fullOnly, sizeRule } = this.run;
    if (fullOnly) return { fewest: usual, least: usual, usual, most: usual };
    const { sizes } = this.areas[area];
    const [largest, smallest] = [sizes.at(0) ?? usual, sizes.at(-1) ?? usual];
    const stray = Math.max(1, usual - smallest, largest - usual);
    const most = Math.max(largest, sizeRule.remainder === 'spread' ? usual + 1 : usual);
    return { fewest: SMALLEST_GROUP, least: Math.max(sizeRule.minSize, usual - stray), usual, most };
  }
}
