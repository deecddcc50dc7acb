import type { MemberLists } from '@convene/core';
import { usersByLabel } from '@convene/grouping';
import { type Contraction, linkList, neighbourGraph, planAreas, Run } from '@convene/pipeline';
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

async function kWay(run: Run, contraction: Contraction, sizes: readonly number[]): Promise<Int32Array> {
  let groupOf: Int32Array = new Int32Array(0);
  await run.perform({
    name: 'k-way',
    step: 'cut',
    pieces: [contraction],
    usersIn: () => contraction.vertexWeights.length,
    inputOf: (_, seed) => ({ ...contraction, options: { sizes, seed } }),
    accept(_, partOf) {
      groupOf = partOf;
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
      Array.from(people, (_, at) => ({ members: [at] })),
    );
    const count = sizes.length;
    const forMedoids = { slice: space.slice(people), count, seed: run.seedFor('k-medoids') };
    const labels = await Promise.all([
      kWay(run, contraction, sizes),
      pool.run<Int32Array>('plainMedoids', forMedoids, signal),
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
