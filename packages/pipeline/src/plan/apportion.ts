// Decides which area each of the people who could join any is planned in.
import { sum } from '@convene/core';
import type { Run } from '../run.ts';

type Party = readonly number[];

/** Only so many sets, the largest, take people in. */
const MOST_TAKERS = 64;
/** A set suits a party if it could sit with one of this many of the set's people. */
const MATES_TRIED = 48;

interface Taker {
  readonly members: number[];
  /** How many it had of its own. */
  readonly own: number;
  /** For each quota that every group needs, how many groups its holders are enough for. */
  readonly hosted: number[];
}

interface Mover {
  readonly party: Party;
  /** As `hosted`. */
  readonly hosts: readonly number[];
  readonly suiting: readonly number[];
}

function leastBy<Item>(items: readonly Item[], key: (item: Item) => number): Item {
  return items.reduce((best, item) => (key(item) < key(best) ? item : best));
}

/** For each quota that every group needs, how much of one group's need some users meet. */
function hostingOf(run: Run, everyone: Int32Array): (users: Party) => number[] {
  const needed = run.rules.allConstraints
    .flatMap(({ shortcuts }) => shortcuts.quotas?.(everyone) ?? [])
    .filter(({ least }) => least > 0)
    .map(({ holders, least }) => ({ holders: new Set(holders), least }));
  return (users) => needed.map(({ holders, least }) => users.filter((user) => holders.has(user)).length / least);
}

/** How large each set should become with `free` more people: whole groups, for idle hosts first, and else in proportion. */
function targetsFor(takers: readonly Taker[], free: number, size: number): number[] {
  const sizes = takers.map(({ members }) => members.length);
  const usualShare = free / sum(sizes);
  const toNextGroup = (at: number): number => size - (sizes[at] % size);
  const shareAfter = (at: number): number => (sizes[at] + toNextGroup(at)) / takers[at].own - 1;
  const hasIdleHosts = (at: number): boolean =>
    takers[at].hosted.length > 0 && takers[at].hosted.every((groups) => groups * size > sizes[at]);
  for (let left = free; left > 0; ) {
    // Nobody is sent where such people would come to outnumber the locals, as in a hamlet.
    const fitting = [...takers.keys()].filter(
      (at) => toNextGroup(at) <= left && (hasIdleHosts(at) || shareAfter(at) <= Math.max(1, usualShare)),
    );
    const hosting = fitting.filter(hasIdleHosts);
    const at = fitting.length > 0 ? leastBy(hosting.length > 0 ? hosting : fitting, shareAfter) : 0;
    const added = Math.min(left, toNextGroup(at));
    sizes[at] += added;
    left -= added;
  }
  return sizes;
}

/** The positions of the sets that have someone whom the party could sit with, or of all if none has. */
function suitingOf(run: Run, takers: readonly Taker[], party: Party): number[] {
  const all = [...takers.keys()];
  const suiting = all.filter((at) => {
    const { members, own } = takers[at];
    for (let turn = 0; turn < Math.min(own, MATES_TRIED); turn++)
      if (run.couldMeet(members[(party[0] + turn) % own], party, true)) return true;
    return false;
  });
  return suiting.length > 0 ? suiting : all;
}

/**
 * Adds the parties to the sets, in place, each to one that suits it. Hosts go where tables lack them, and the rest make
 * up whole groups.
 */
export function apportion(run: Run, sets: number[][], parties: readonly Party[]): void {
  const { groupSize } = run;
  const hosting = hostingOf(run, Int32Array.from([...sets, ...parties].flat()));
  const takers: Taker[] = sets
    .toSorted((a, b) => b.length - a.length)
    .slice(0, MOST_TAKERS)
    .map((members) => ({ members, own: members.length, hosted: hosting(members) }));
  /** Sends each to the set that `choose` gives, and returns those for whom it gives none. */
  const send = (among: readonly Mover[], choose: (mover: Mover) => number | undefined): Mover[] =>
    among.filter((mover) => {
      const at = choose(mover);
      if (at === undefined) return true;
      takers[at].members.push(...mover.party);
      for (const [quota, groups] of mover.hosts.entries()) takers[at].hosted[quota] += groups;
      return false;
    });
  const shortestOfHosts = ({ hosts, suiting }: Mover, sizeOf: (at: number) => number): number | undefined => {
    const quota = hosts.findIndex((groups) => groups > 0);
    if (quota < 0) return undefined;
    const spare = (at: number): number => takers[at].hosted[quota] - Math.round(sizeOf(at) / groupSize);
    const shortest = leastBy(suiting, spare);
    return spare(shortest) < 0 ? shortest : undefined;
  };
  const sizeNow = (at: number): number => takers[at].members.length;

  const movers = parties
    .map((party) => ({ party, hosts: hosting(party), suiting: suitingOf(run, takers, party) }))
    .sort((a, b) => b.party.length - a.party.length || a.suiting.length - b.suiting.length);
  const free = send(movers, ({ suiting }) => (suiting.length === 1 ? suiting[0] : undefined));
  const unneeded = send(free, (mover) => shortestOfHosts(mover, sizeNow));
  const targets = targetsFor(takers, sum(unneeded.map(({ party }) => party.length)), groupSize);
  const guests = send(unneeded, (mover) => shortestOfHosts(mover, (at) => targets[at]));
  send(guests, ({ suiting }) => leastBy(suiting, (at) => sizeNow(at) - targets[at]));
}
