import { DisjointSets, labelsOf } from '@convene/core';
import { type Draft, earlierMeetings, membersOf, repeatsIn, usersByLabel } from '@convene/grouping';
import type { Attempt } from '../attempt.ts';
import { patienceFor } from '../effort.ts';
import type { Run } from '../run.ts';

/** Among more people, annealing finds everyone enough strangers by itself. */
const MOST_SPREAD = 1200;

/** People who share groups only among themselves, in any round, with their groups in each. */
interface Circle {
  readonly members: number[];
  readonly rounds: Draft[][];
}

function circlesOf({ space, problem }: Run, attempts: readonly Attempt[]): Circle[] {
  const sets = new DisjointSets(space.size);
  for (const { plan, drafts } of attempts)
    for (const { members } of [...plan.areas, ...drafts]) for (const user of members) sets.join(members[0], user);
  const circleOf = Int32Array.from({ length: space.size }, (_, user) => sets.find(user));
  const circles = new Map<number, Circle>();
  for (const [label, members] of usersByLabel(circleOf, problem.users))
    if (members.length <= MOST_SPREAD) circles.set(label, { members, rounds: attempts.map(() => []) });
  for (const [round, { drafts }] of attempts.entries())
    for (const draft of drafts) circles.get(circleOf[draft.members[0]])?.rounds[round].push(draft);
  return [...circles.values()].filter(({ rounds }) => rounds.some(({ length }) => length > 1));
}

/**
 * Where annealing has left pairs who meet again, searches for rounds with fewer, and changes the groups in place.
 * The run's rules avoid only the meetings before the first round.
 */
export async function spreadMeetings(run: Run, attempts: readonly Attempt[]): Promise<void> {
  const { runs } = earlierMeetings(run.problem.rules);
  if (runs.length + attempts.length < 2) return;
  const planned = attempts.map(({ drafts }) => labelsOf(membersOf(drafts), run.space.size));
  const hasRepeats = ({ rounds }: Circle): boolean =>
    rounds.some((drafts, round) => repeatsIn(membersOf(drafts), [...runs, ...planned.slice(0, round)]) > 0);
  const circles = circlesOf(run, attempts).filter(hasRepeats);
  await run.perform({
    name: 'spread',
    step: 'spread',
    pieces: circles,
    usersIn: ({ members }) => members.length * attempts.length,
    inputOf({ members, rounds }, seed) {
      const position = new Map(members.map((user, at) => [user, at]));
      return {
        ...run.partOf(Int32Array.from(members), seed),
        rounds: rounds.map((drafts) =>
          drafts.map((draft) => draft.members.map((user) => position.get(user) as number)),
        ),
        patience: patienceFor(run.problem, members.length, attempts.length, circles.length),
      };
    },
    accept({ members, rounds }, spread) {
      for (const [round, drafts] of rounds.entries())
        for (const [at, draft] of drafts.entries())
          draft.members = spread[round][at].map((position) => members[position]);
    },
  });
}
