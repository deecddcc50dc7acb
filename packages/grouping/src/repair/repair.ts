import { type Draft, roomIn } from '../draft.ts';

import { seatByChain, seatInNewGroup, seatInPlaceOfAnother } from './chains.ts';
import { seatExhaustively } from './exhaustive.ts';
import type { Party, RepairState } from './repair-state.ts';

/** Keeps as much of a group as the rules allow, from its largest and most central parties on. Returns the rest. */
function evict(state: RepairState, draft: Draft): Party[] {
  const { members } = draft;
  if (state.rules.admits(members)) return [];
  const parties = state.rules
    .partiesAmong(members)
    .map((party) => ({ party, cost: state.costTo(party, members) }))
    .sort((a, b) => b.party.length - a.party.length || a.cost - b.cost);
  const evicted: Party[] = [];
  draft.members = [];
  for (const { party } of parties) {
    const vacancies = roomIn(draft) - party.length;
    if (vacancies >= 0 && state.rules.admits(party, draft.members, vacancies)) draft.members.push(...party);
    else evicted.push(party);
  }
  return evicted;
}

/** Those who waited last time first, and then the largest parties, which are the hardest to seat. */
function inTurn(state: RepairState, parties: Party[]): Party[] {
  return parties.toSorted((a, b) => Number(state.hasWaited(b)) - Number(state.hasWaited(a)) || b.length - a.length);
}

/** Returns the parties that are left standing. */
function seatEach(state: RepairState, parties: Party[], seat: (party: Party) => boolean): Party[] {
  return inTurn(state, parties).filter((party) => !seat(party));
}

function disband(state: RepairState, draft: Draft): Party[] {
  state.remove(draft);
  return state.rules.partiesAmong(draft.members);
}

function shortGroups(state: RepairState): Draft[] {
  return state.drafts.filter((draft) => roomIn(draft) > 0).sort((a, b) => a.members.length - b.members.length);
}

/** Disbands each short group whose members all find seats in the others. */
function consolidate(state: RepairState): void {
  for (const draft of shortGroups(state)) {
    const roomElsewhere = state.drafts.reduce((room, other) => room + roomIn(other), -roomIn(draft));
    if (roomIn(draft) === 0 || roomElsewhere < draft.members.length) continue;
    state.tentatively(() => disband(state, draft).every((party) => seatByChain(state, party)));
  }
}

/** Places everyone who can be placed, in smaller groups where need be. */
function seatInAnyGroup(state: RepairState, parties: Party[]): Party[] {
  // Each party starts a group if it must, which the next may join. Those that nobody joins are disbanded again.
  const refused = seatEach(state, parties, (party) => seatByChain(state, party) || state.open(party));
  const lonely = state.drafts
    .filter((draft) => !state.isGroup(draft.members))
    .flatMap((draft) => disband(state, draft));
  const standing = seatEach(
    state,
    [...lonely, ...refused],
    (party) => seatByChain(state, party) || seatInNewGroup(state, party),
  );
  if (!state.terms.isOnHand) consolidate(state);
  const unseated = seatEach(state, standing, (party) => seatByChain(state, party));
  const narrow = state.drafts.filter(({ seats }) => seats < state.terms.spareSeats);
  if (unseated.length === 0 || narrow.length === 0 || state.terms.isOnHand) return unseated;
  // Groups that were planned small, as they are where hosts abound, may grow to the usual size before anyone is left out.
  const planned = narrow.map(({ seats }) => seats);
  for (const draft of narrow) draft.seats = state.terms.spareSeats;
  state.forgetDeadEnds();
  const leftOut = seatEach(state, unseated, (party) => seatByChain(state, party));
  for (const [at, draft] of narrow.entries()) draft.seats = Math.max(planned[at], draft.members.length);
  return leftOut;
}

/** Fills the fullest groups from the emptiest, until none runs short. */
function keepFullGroups(state: RepairState, parties: Party[]): Party[] {
  const standing = [...parties];
  for (let [emptiest] = shortGroups(state); emptiest; [emptiest] = shortGroups(state)) {
    standing.push(...seatEach(state, disband(state, emptiest), (party) => seatByChain(state, party)));
  }
  return standing;
}

/**
 * Makes a part's groups obey the hard rules, and seats those in `standing`. It prefers the planned sizes, then smaller
 * groups, and leaves people out only when it finds no way at all. Whoever is in no draft afterwards is unplaced.
 */
export function repair(state: RepairState, standing: readonly number[]): void {
  const planned = state.drafts.map((draft) => draft.seats).sort((a, b) => b - a);
  const evicted = [...state.rules.partiesAmong(standing), ...state.drafts.flatMap((draft) => evict(state, draft))];
  if (evicted.length === 0 && shortGroups(state).length === 0) return;

  let unseated = seatInAnyGroup(state, evicted);
  if (state.terms.fullOnly) unseated = keepFullGroups(state, unseated);
  for (const party of unseated) if (state.hasWaited(party)) seatInPlaceOfAnother(state, party);
  seatExhaustively(state, planned);
}
