import type { MemberLists } from '@convene/core';
import { usersByLabel } from '@convene/grouping';
import { linkList, neighbourGraph, planAreas, Run, type StepInput } from '@convene/pipeline';
import { ThreadPool } from '@convene/threads';
import type { Trials } from '../trial/trials.ts';

/** A full eigendecomposition takes time by the cube of this. */
export const MOST_SPECTRAL_USERS = 1200;

/** A run in which every group is a part, so that its neighbour graph is built however few the users are. */
class DirectRun extends Run {
  override partCount(users: number): number {
    return Math.ceil(users / this.groupSize);
  }
}

/** The group of each member of the sample, by one task. */
async function labelsBy<Step extends 'cut' | 'plainMedoids'>(
  run: Run,
  name: string,
  step: Step,
  inputOf: (seed: number) => StepInput<Step>,
): Promise<Int32Array> {
  let groupOf: Int32Array = new Int32Array(0);
  await run.perform({
    name,
    step,
    pieces: [name],
    usersIn: () => run.problem.users.length,
    inputOf: (_, seed) => inputOf(seed),
    accept(_, labels) {
      groupOf = labels as Int32Array;
    },
  });
  return groupOf;
}

/** The three methods that the grouping paper compares itself with. Two of them cut Convene's own neighbour graph. */
export async function baselineGroups(
  trials: Trials,
): Promise<Record<'k-way' | 'k-medoids' | 'spectral', MemberLists | null>> {
  const { people, sizes, space } = trials;
  const { runner, signal } = trials.context;
  const pool = new ThreadPool('baseline-thread.js', 1);
  try {
    const run = new DirectRun(trials.problem(), { runner, signal });
    const graph = await neighbourGraph(run, planAreas(run).areas);
    const contraction = graph.contraction(
      0,
      Array.from(people, (_, at) => [at]),
    );
    const count = sizes.length;

    const labels = await Promise.all([
      labelsBy(run, 'k-way', 'cut', (seed) => ({ ...contraction, options: { sizes, seed } })),
      labelsBy(run, 'k-medoids', 'plainMedoids', (seed) => ({ slice: space.slice(people), count, seed })),
      people.length > MOST_SPECTRAL_USERS
        ? null
        : pool.run<Int32Array>('spectral', { links: linkList(contraction), count }, signal),
    ]);
    const [direct, medoids, spectral] = labels.map(
      (groupOf) => groupOf && trials.asUsers(usersByLabel(groupOf).values()),
    );
    return { 'k-way': direct, 'k-medoids': medoids, spectral };
  } finally {
    await pool.close();
  }
}
