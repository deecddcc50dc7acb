/** The category tree. Nodes are numbered by sorted path, so a parent comes before its children. */
export interface Categories {
  /** The node's own name, without its ancestors'. */
  readonly names: readonly string[];
  /** -1 for a first-level category. */
  readonly parent: Int32Array;
}

/** The category's names from the first level down. */
export function categoryPath({ names, parent }: Categories, category: number): string[] {
  const path: string[] = [];
  for (let node = category; node >= 0; node = parent[node]) path.unshift(names[node]);
  return path;
}

/** The path as users write it: `Food > Bakery`. */
export function categoryText(categories: Categories, category: number): string {
  return categoryPath(categories, category).join(' > ');
}

/** Maps each category to its ancestor at `level`, counted from 1, or to itself if it lies no deeper. */
export function categoriesAtLevel({ parent }: Pick<Categories, 'parent'>, level: number): Int32Array {
  const depth = new Int32Array(parent.length);
  const ancestor = new Int32Array(parent.length);
  for (let node = 0; node < parent.length; node++) {
    depth[node] = parent[node] < 0 ? 1 : depth[parent[node]] + 1;
    ancestor[node] = depth[node] <= level ? node : ancestor[parent[node]];
  }
  return ancestor;
}
