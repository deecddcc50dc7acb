// Run by bench/partition.js in a process of its own, so that the first seed meets code that is not yet compiled.
import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';

const { module, graph, sizes, seeds } = deserialize(readFileSync(process.argv[2]));
const { cutWeight, partitionGraph } = await import(module);

const runs = seeds.map((seed) => {
  const began = performance.now();
  const partOf = partitionGraph(graph, { sizes, seed });
  const seconds = (performance.now() - began) / 1000;
  const missing = [...sizes];
  for (const part of partOf) missing[part]--;
  return { seconds, cut: cutWeight(graph, partOf), isExact: missing.every((count) => count === 0) };
});
console.log(JSON.stringify(runs));
