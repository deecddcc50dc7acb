import { execFileSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';

/** Writes a graph of unit vertices in the format of METIS. Edges of weight 1 throughout are written without weights. */
export function writeMetisGraph(path, { start, items, edgeWeights }) {
  const isWeighted = edgeWeights.some((weight) => weight !== 1);
  const file = openSync(path, 'w');
  writeSync(file, `${start.length - 1} ${items.length / 2} ${isWeighted ? '001' : '000'}\n`);
  for (let vertex = 0; vertex + 1 < start.length; vertex++) {
    let line = '';
    for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) {
      line += isWeighted ? `${items[edge] + 1} ${edgeWeights[edge]} ` : `${items[edge] + 1} `;
    }
    writeSync(file, `${line}\n`);
  }
  closeSync(file);
}

/** Runs gpmetis on its defaults. `seconds` is the partitioning time that it reports, without reading and writing. */
export function runGpmetis(path, partCount, seed) {
  const report = execFileSync('gpmetis', [`-seed=${seed}`, path, String(partCount)], { encoding: 'utf8' });
  return {
    seconds: Number(report.match(/Partitioning:\s+([\d.]+)/)[1]),
    partOf: Int32Array.from(readFileSync(`${path}.part.${partCount}`, 'utf8').trim().split('\n'), Number),
  };
}
