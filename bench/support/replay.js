/**
 * The seconds that a recorded run would take on so many threads. A batch starts when the one before has ended and the
 * coordinator has done its own work. Its tasks come as fast as the coordinator and Redis fed them, and each goes to the
 * first free thread. With `cores`, all processes share that many. The network costs nothing.
 */
export function replay({ batches, after }, threads, cores = Number.POSITIVE_INFINITY) {
  return batches.reduce((total, { before, seconds, feeding, redis, worker }) => {
    const freeAt = new Array(threads).fill(0);
    for (const [index, length] of seconds.entries()) {
      const first = freeAt.indexOf(Math.min(...freeAt));
      freeAt[first] = Math.max(freeAt[first], (index * Math.max(feeding, redis)) / seconds.length) + length;
    }
    return total + before + Math.max(...freeAt, (feeding + redis + worker) / cores);
  }, after);
}
