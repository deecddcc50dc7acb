import { type Random, sum } from '@convene/core';
import type { Run } from '../run.ts';
import type { Area } from './areas.ts';

type Party = readonly number[];

/**
 * Those who get the area's seats. Who waits is drawn by lot among the lowest claims, never by how well they would fit.
 * Those who waited last time are drawn last. The lot leaves each quota enough holders, and not too many.
 */
export function seatByLot(run: Run, { members, sizes, quotas }: Omit<Area, 'seated'>, random: Random): Int32Array {
  const { claimToSeat, pins } = run.problem;
  const turnOf = (party: Party): number =>
    Math.max(...party.map((user) => (pins && pins.groupOf[user] >= 0 ? 2 : Number(run.comesFirst(user)))));
  const claimOf = (party: Party): number => Math.max(...party.map((user) => claimToSeat?.[user] ?? 0));
  const drawn = random
    .shuffle(run.rules.partiesAmong(members))
    .sort((a, b) => turnOf(a) - turnOf(b) || claimOf(a) - claimOf(b));
  const left = quotas.map(({ holders }) => holders.length);
  const quotasOf = new Map<number, number[]>();
  for (const [quota, { holders }] of quotas.entries()) {
    for (const user of holders) quotasOf.set(user, [...(quotasOf.get(user) ?? []), quota]);
  }
  const toWait = members.length - sum(sizes);
  const waiting = new Set<number>();
  const drawWhere = (mayWait: (held: number[]) => boolean): void => {
    for (const party of drawn) {
      if (waiting.size + party.length > toWait || waiting.has(party[0])) continue;
      const held = party.flatMap((user) => quotasOf.get(user) ?? []);
      if (!mayWait(held)) continue;
      for (const user of party) waiting.add(user);
      for (const quota of held) left[quota]--;
    }
  };
  const canBeSpared = (held: number[]): boolean =>
    held.every(
      (quota) => left[quota] - held.filter((other) => other === quota).length >= sizes.length * quotas[quota].least,
    );
  drawWhere((held) => held.some((quota) => left[quota] > sizes.length * quotas[quota].most) && canBeSpared(held));
  drawWhere(canBeSpared);
  drawWhere(() => true);
  return members.filter((user) => !waiting.has(user));
}
