// Calls one library function in a process of its own: node call-library.js NAME JSON

const DIMENSIONS = 4;
const STEPS = [2, 3, 5, 7].map(Math.sqrt);

/** Points spread evenly through a cube, with the straight-line distance. */
function pointsInCube(count) {
  const points = Float64Array.from(
    { length: DIMENSIONS * count },
    (_, at) => (Math.floor(at / DIMENSIONS) * STEPS[at % DIMENSIONS]) % 1,
  );
  const distance = (a, b) => {
    let squares = 0;
    for (let axis = 0; axis < DIMENSIONS; axis++)
      squares += (points[DIMENSIONS * a + axis] - points[DIMENSIONS * b + axis]) ** 2;
    return Math.sqrt(squares);
  };
  return { ids: Array.from({ length: count }, (_, id) => String(id)), distance };
}

const [name, json] = process.argv.slice(2);
const options = JSON.parse(json);
const { [name]: call } = await import('../../dist/index.js');
await call(name === 'groupByDistance' ? pointsInCube(options.users) : options);
