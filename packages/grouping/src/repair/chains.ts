import { BARRED } from '@convene/kernels';
import { type Draft, roomIn, without } from '../draft.ts';
import { SMALLEST_GROUP } from '../sizes/sizes.ts';
import type { Party, RepairState } from './repair-state.ts';

/** A party that would need a seat, once those before it in the chain have each taken the next one's. */
interface Link {
  readonly party: Party;
  readonly displaced?: { readonly from: Draft; readonly by: Link };
}

// A party tries to displace someone in this many of its nearest groups that would have it.
const GROUPS_TRIED = 10;
// Bounds a search, in pairs of members looked at within each group tried: any part at size 6, less for larger groups.
const PAIR_BUDGET = 80_000;
// Looking for a companion takes a pass over the part, so only the first few in the chains do.
const COMPANION_SEARCHES = 40;

function chainUses(link: Link, draft: Draft): boolean {
  return link.displaced !== undefined && (link.displaced.from === draft || chainUses(link.displaced.by, draft));
}

/** Everyone in the chain takes the seat of the next, which leaves the last to be seated by the caller. */
function shift({ party, displaced }: Link): void {
  if (!displaced) return;
  displaced.from.members = [...without(displaced.from.members, party), ...displaced.by.party];
  shift(displaced.by);
}

/** The parties of a group that are not yet reached, and whose seats the link's party could take. */
function displaceable({ rules }: RepairState, { party }: Link, draft: Draft, unreached: readonly Party[]): Party[] {
  return unreached.filter((other) => {
    const growth = party.length - other.length;
    if (growth > roomIn(draft) || (growth < 0 && draft.members.length + growth < SMALLEST_GROUP)) return false;
    return rules.admits(party, without(draft.members, other));
  });
}

/** Everyone whom the party could displace, directly or through others, by the shortest chain first. */
function* chainsFrom(state: RepairState, party: Party, reached = new Uint8Array(state.costs.size)): Generator<Link> {
  const links: Link[] = [{ party }];
  reached[party[0]] = 1;
  yield links[0];
  if (state.looksLeft <= 0) return;
  state.looksLeft -= state.costs.size;
  let groups = state.drafts.map((draft) => ({
    draft,
    unreached: state.rules.partiesAmong(draft.members).filter((other) => !reached[other[0]]),
    cost: 0,
  }));
  for (const [turn, link] of links.entries()) {
    if (turn > PAIR_BUDGET / state.terms.spareSeats ** 2 + 2 || state.looksLeft <= 0) return;
    state.looksLeft -= groups.length;
    groups = groups.filter(({ unreached }) => unreached.length > 0);
    const inReach = groups.filter(({ draft }) => state.couldJoin(link.party, draft) && !chainUses(link, draft));
    for (const group of inReach) group.cost = state.costTo(link.party, group.draft.members);
    let tried = 0;
    for (const group of inReach.sort((a, b) => a.cost - b.cost)) {
      state.looksLeft -= group.unreached.length * group.draft.members.length;
      const found = displaceable(state, link, group.draft, group.unreached);
      if (found.length === 0) continue;
      group.unreached = group.unreached.filter((other) => !found.includes(other));
      for (const other of found) {
        reached[other[0]] = 1;
        links.push({ party: other, displaced: { from: group.draft, by: link } });
        yield links[links.length - 1];
      }
      if (++tried === GROUPS_TRIED) break;
    }
  }
}

/** Gives a party a free seat, moving others along as needed: an augmenting path. Returns false if it finds none. */
export function seatByChain(state: RepairState, party: Party): boolean {
  const open = state.drafts.filter((draft) => roomIn(draft) > 0);
  if (open.length === 0) return false;
  const reached = state.deadEnds.slice();
  for (const link of chainsFrom(state, party, reached)) {
    if (link.displaced) state.looksLeft -= open.length;
    const draft = state.bestOpening(link.party, open, (candidate) => !chainUses(link, candidate));
    if (!draft) continue;
    shift(link);
    draft.members = [...draft.members, ...link.party];
    state.forgetDeadEnds();
    return true;
  }
  state.deadEnds.set(reached);
  return false;
}

/** The nearest seated party whose group can spare it: one that makes a group of `members`, or else could lead to one. */
function findCompanion(state: RepairState, members: Party): { party: Party; from: Draft } | undefined {
  let best: { party: Party; from: Draft } | undefined;
  let least = Number.POSITIVE_INFINITY;
  state.looksLeft -= state.costs.size;
  for (const from of state.drafts) {
    for (const party of state.rules.partiesAmong(from.members)) {
      const vacancies = state.seatsToOpen - members.length - party.length;
      let cost = state.costTo(members, party);
      if (cost >= least || vacancies < 0 || !state.rules.admits(party, members, vacancies)) continue;
      if (!state.isGroup([...members, ...party])) cost += BARRED * members.length;
      if (cost < least && state.isGroup(without(from.members, party))) [best, least] = [{ party, from }, cost];
    }
  }
  return best;
}

/** Makes a group round the party, from people whom other groups can spare. */
function gatherRound(state: RepairState, party: Party): boolean {
  const members = [...party];
  while (!state.isGroup(members)) {
    const companion = findCompanion(state, members);
    if (!companion) return false;
    companion.from.members = without(companion.from.members, companion.party);
    members.push(...companion.party);
  }
  return state.open(members);
}

/** Starts a further group, for the party or for someone whom it displaces. Returns false if nobody would join it. */
export function seatInNewGroup(state: RepairState, party: Party): boolean {
  if (state.seatsToOpen === 0) return false;
  let searches = 0;
  for (const link of chainsFrom(state, party)) {
    if (searches++ === COMPANION_SEARCHES) break;
    const isSeated = state.tentatively(() => {
      shift(link);
      return gatherRound(state, link.party);
    });
    if (isSeated) return true;
  }
  return false;
}

/** Seats a party that waited last time in place of one as large that did not, if it can. */
export function seatInPlaceOfAnother(state: RepairState, party: Party): void {
  for (const link of chainsFrom(state, party)) {
    if (state.hasWaited(link.party) || link.party.length !== party.length) continue;
    shift(link);
    return;
  }
}
