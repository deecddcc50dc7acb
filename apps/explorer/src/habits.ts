import { categoriesAtLevel, categoryText, type Network, WEEKDAYS } from '@convene/core';
import { freeDays, visitsByDay } from '@convene/similarity';
import type { Taste, Week } from './answers.ts';
import { rounded } from './rounded.ts';

const TASTES_SHOWN = 6;

/** What kinds of place people go to, and on which days. */
export class Habits {
  private readonly kindOf: Int32Array;
  private readonly freeDays: Uint8Array;
  private readonly cityShares: Map<number, { share: number }>;

  /** Kinds of place are the categories at `level`. */
  constructor(
    private readonly network: Network,
    level: number,
  ) {
    this.kindOf = categoriesAtLevel(network.categories, level);
    this.freeDays = freeDays(visitsByDay(network.checkins), network.roster);
    this.cityShares = this.sharesAmong(network.userIds.keys());
  }

  week(user: number): Week {
    const { start, weekday } = this.network.checkins;
    const checkins = WEEKDAYS.map(() => 0);
    for (const day of weekday.subarray(start[user], start[user + 1])) if (day >= 0) checkins[day]++;
    return { checkins, free: WEEKDAYS.map((_, day) => Boolean(this.freeDays[user] & (1 << day))) };
  }

  /** The greatest share first. */
  tastes(users: readonly number[]): Taste[] {
    return [...this.sharesAmong(users)]
      .sort(([kindA, a], [kindB, b]) => b.share - a.share || kindA - kindB)
      .slice(0, TASTES_SHOWN)
      .map(([kind, { share, people }]) => ({
        name: categoryText(this.network.categories, kind),
        share: rounded(share),
        cityShare: rounded(this.cityShares.get(kind)?.share ?? 0),
        people,
      }));
  }

  /** Each user counts alike, so that one busy member does not speak for a group. */
  private sharesAmong(users: Iterable<number>): Map<number, { share: number; people: number }> {
    const { start, category } = this.network.checkins;
    const shares = new Map<number, { share: number; people: number }>();
    let counted = 0;
    for (const user of users) {
      const known = category.subarray(start[user], start[user + 1]).filter((node) => node >= 0);
      const counts = new Map<number, number>();
      for (const node of known) counts.set(this.kindOf[node], (counts.get(this.kindOf[node]) ?? 0) + 1);
      for (const [kind, count] of counts) {
        const { share, people } = shares.get(kind) ?? { share: 0, people: 0 };
        shares.set(kind, { share: share + count / known.length, people: people + 1 });
      }
      if (known.length > 0) counted++;
    }
    for (const entry of shares.values()) entry.share /= counted;
    return shares;
  }
}
