import { sequence } from './lists.ts';

/** Union-find. A set is named by its least member, so names do not depend on the order of joining. */
export class DisjointSets {
  private readonly parent: Int32Array;

  constructor(size: number) {
    this.parent = sequence(size);
  }

  find(member: number): number {
    const { parent } = this;
    let root = member;
    for (; parent[root] !== root; root = parent[root]) parent[root] = parent[parent[root]];
    return root;
  }

  join(a: number, b: number): void {
    const rootA = this.find(a);
    const rootB = this.find(b);
    this.parent[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
  }
}
