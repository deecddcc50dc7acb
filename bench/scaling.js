// Splits a run's processor time into what only the coordinator can do and what runs as tasks, and models more workers.
//   CONVENE_SHARED=DIR node bench/scaling.js [--users 1000000]
// Tasks run one at a time on this thread, so that each one's processor time can be told from the rest.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { load } from './support/load.js';
import { inputOf, rounded, WORK } from './support/processes.js';

const WORKER_COUNTS = [1, 8, 64];
const THREADS_PER_WORKER = 2;
const GROWTHS = [1, 10];

const { values } = parseArgs({ options: { users: { type: 'string', default: '1000000' } } });
const users = Number(values.users);
const { checkins, friends } = inputOf('foursquare-nyc', users);
const convene = await load(
  '@convene/pipeline',
  '@convene/ingest',
  '@convene/jobs/group',
  '@convene/settings',
  '@convene/tables',
);

function processorSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const batches = [];
let wallInTasks = 0;
const runner = {
  async run(batch) {
    const seconds = [];
    for (let index = 0; index < batch.count; index++) {
      const task = batch.build(index);
      const [before, started] = [processorSeconds(), performance.now()];
      const result = convene.runTask(task);
      seconds.push(processorSeconds() - before);
      wallInTasks += (performance.now() - started) / 1000;
      batch.accept(index, result);
    }
    batches.push({
      name: batch.name,
      total: seconds.reduce((sum, each) => sum + each),
      longest: Math.max(...seconds),
      tasks: seconds.length,
    });
  },
};

const [before, started] = [processorSeconds(), performance.now()];
const settings = convene.resolveGiven(convene.groupOptions, { checkins, friends });
const { table } = await convene.groupInput(await convene.readInput(settings), settings, {
  runner,
});
await convene.writeTable(table, join(WORK, 'groups.csv'));
const all = processorSeconds() - before;
const coordinatorWall = (performance.now() - started) / 1000 - wallInTasks;
const coordinator = batches.reduce((rest, { total }) => rest - total, all);

console.table(
  batches.map((batch) => ({ ...batch, total: rounded(batch.total, 1), longest: rounded(batch.longest, 2) })),
);
console.log(`Processor time: ${all.toFixed(1)} s in all, of which the coordinator's is ${coordinator.toFixed(1)} s.`);
console.log(
  `The coordinator's share is ${(coordinator / all).toFixed(3)}; the target is at most 0.333. It takes ${coordinatorWall.toFixed(1)} s.`,
);

/** The coordinator's time, plus each batch shared evenly among the threads but never quicker than its longest task. */
function modelled(workers, growth) {
  const threads = workers * THREADS_PER_WORKER;
  return batches.reduce(
    (sum, { total, longest }) => sum + Math.max((growth * total) / threads, longest),
    growth * coordinatorWall,
  );
}
console.log(
  `\nA model, not a measurement: seconds with workers of ${THREADS_PER_WORKER} threads, and a network that costs nothing.`,
);
console.table(
  GROWTHS.map((growth) => ({
    users: growth * users,
    ...Object.fromEntries(
      WORKER_COUNTS.map((workers) => [`${workers} workers`, Math.round(modelled(workers, growth))]),
    ),
  })),
);
