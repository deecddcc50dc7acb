import { type Draft, roomIn } from '../draft.ts';
import { SMALLEST_GROUP } from '../sizes.ts';
import { seatByChain, seatInNewGroup, seatInPlaceOfAnother } from './chains.ts';
import { seatExhaustively } from './exhaustive.ts';
import type { Floor, Party } from './floor.ts';

/** Keeps as much of a group as the rules allow, from its largest and most central parties on. Returns the rest. */
function evict(floor: Floor, draft: Draft): Party[] {
  const { members } = draft;
  if (!floor.rules.objector(members)) return [];
  const parties = floor.rules
    .partiesAmong(members)
    .map((party) => ({ party, cost: floor.costTo(party, members) }))
    .sort((a, b) => b.party.length - a.party.length || a.cost - b.cost);
  const evicted: Party[] = [];
  draft.members = [];
  for (const { party } of parties) {
    if (floor.rules.admitsAll(party, draft.members)) draft.members.push(...party);
    else evicted.push(party);
  }
  return evicted;
}

/** Those who waited last time first, and then the largest parties, which are the hardest to seat. */
function inTurn(floor: Floor, parties: Party[]): Party[] {
  return parties.toSorted((a, b) => Number(floor.hasWaited(b)) - Number(floor.hasWaited(a)) || b.length - a.length);
}

/** Returns the parties that are left standing. */
function seatEach(floor: Floor, parties: Party[], seat: (party: Party) => boolean): Party[] {
  return inTurn(floor, parties).filter((party) => !seat(party));
}

function disband(floor: Floor, draft: Draft): Party[] {
  floor.remove(draft);
  return floor.rules.partiesAmong(draft.members);
}

function shortGroups(floor: Floor): Draft[] {
  return floor.drafts.filter((draft) => roomIn(draft) > 0).sort((a, b) => a.members.length - b.members.length);
}

/** Disbands each short group whose members all find seats in the others. */
function consolidate(floor: Floor): void {
  for (const draft of shortGroups(floor)) {
    const roomElsewhere = floor.drafts.reduce((room, other) => room + roomIn(other), -roomIn(draft));
    if (roomIn(draft) === 0 || roomElsewhere < draft.members.length) continue;
    floor.tentatively(() => disband(floor, draft).every((party) => seatByChain(floor, party)));
  }
}

/** Places everyone who can be placed, in smaller groups where need be. */
function seatInAnyGroup(floor: Floor, parties: Party[]): Party[] {
  // Each party starts a group if it must, which the next may join. Those that nobody joins are disbanded again.
  for (const party of inTurn(floor, parties)) if (!seatByChain(floor, party)) floor.open(party);
  const lonely = floor.drafts
    .filter((draft) => draft.members.length < SMALLEST_GROUP)
    .flatMap((draft) => disband(floor, draft));
  const standing = seatEach(floor, lonely, (party) => seatByChain(floor, party) || seatInNewGroup(floor, party));
  consolidate(floor);
  return seatEach(floor, standing, (party) => seatByChain(floor, party));
}

/** Fills the fullest groups from the emptiest, until none runs short. */
function keepFullGroups(floor: Floor, parties: Party[]): Party[] {
  const standing = [...parties];
  for (let [emptiest] = shortGroups(floor); emptiest; [emptiest] = shortGroups(floor)) {
    standing.push(...seatEach(floor, disband(floor, emptiest), (party) => seatByChain(floor, party)));
  }
  return standing;
}

/**
 * Makes a part's groups obey the hard rules, and seats those in `standing`. It prefers the planned sizes, then smaller
 * groups, and leaves people out only when it finds no way at all. Whoever is in no draft afterwards is unplaced.
 */
export function repair(floor: Floor, standing: readonly number[]): void {
  const planned = floor.drafts.map((draft) => draft.seats).sort((a, b) => b - a);
  const evicted = [...floor.rules.partiesAmong(standing), ...floor.drafts.flatMap((draft) => evict(floor, draft))];
  if (evicted.length === 0 && shortGroups(floor).length === 0) return;

  let unseated = seatInAnyGroup(floor, evicted);
  if (floor.terms.fullOnly) unseated = keepFullGroups(floor, unseated);
  for (const party of unseated) if (floor.hasWaited(party)) seatInPlaceOfAnother(floor, party);
  seatExhaustively(floor, planned);
}
