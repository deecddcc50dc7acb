import { listAt } from '@convene/core';
import type { Run } from '../run.ts';
import { apportion } from './apportion.ts';

// Someone who would be alone gets the most similar of this many people who float.
const COMPANIONS_TRIED = 32;

/** Takes from `free`, and returns, a companion for someone whom the rules leave nobody else. */
function takeCompanion(run: Run, user: number, free: number[]): number | undefined {
  let best: number | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (let at = Math.max(0, free.length - COMPANIONS_TRIED); at < free.length; at++) {
    const distance = run.rules.admits([free[at], user]) ? run.space.roughDistance(user, free[at]) : least;
    if (distance < least) [best, least] = [at, distance];
  }
  return best === undefined ? undefined : free.splice(best, 1)[0];
}

/**
 * Shares out among the sets those who could join any of them. They are planned with their party, or else with someone
 * who would be alone, or else with a friend, or else where they are needed.
 */
export function anchor(run: Run, sets: Int32Array[], floating: Int32Array): Int32Array[] {
  if (floating.length === 0) return sets;
  if (sets.length === 0) return [floating];
  const { space, rules } = run;
  const setOf = new Map<number, number>();
  for (const [index, set] of sets.entries()) for (const user of set) setOf.set(user, index);

  const ownSet = (user: number): number | undefined => {
    const party = rules.partyOf(user);
    const known = [...party, ...space.ties.slice(0, 1).flatMap((friends) => [...listAt(friends, party[0])])];
    return setOf.get(known.find((other) => setOf.has(other)) ?? -1);
  };
  const planned = new Map(Array.from(floating, (user) => [user, ownSet(user)]));
  const isSingle = (user: number): boolean => rules.partyOf(user).length === 1;
  // Companions are taken from the end, so those with a friend to go to come first.
  const free = run
    .randomFor('companions', floating[0])
    .shuffle(Array.from(floating).filter(isSingle))
    .sort((a, b) => Number(planned.get(a) === undefined) - Number(planned.get(b) === undefined));
  for (const [index, [user, other]] of sets.entries()) {
    if (other !== undefined || !isSingle(user) || run.fullOnly) continue;
    const companion = takeCompanion(run, user, free);
    if (companion !== undefined) planned.set(companion, index);
  }
  const joined = sets.map((set) => Array.from(set));
  const loose: number[] = [];
  for (const [user, set] of planned) (set === undefined ? loose : joined[set]).push(user);
  apportion(run, joined, run.randomFor('apportion', floating[0]).shuffle(rules.partiesAmong(loose)));
  return joined.map((set) => Int32Array.from(set).sort());
}
