import { InputError, meansNothing, shownId } from '@convene/core';
import type { CATEGORIES, RoleOf } from '../columns/kinds.ts';
import { MAX_CATEGORY_DEPTH } from '../limits.ts';
import { type InputTable, RowError } from '../tables/input-table.ts';
import type { Rows } from '../tables/rows.ts';

/** A category's names from the first level down. */
export type Path = readonly string[];

/** Case and spaces do not make a new category. */
export function folded(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s/g, '');
}

/** Sorts a parent before its children. */
export function keyOf(path: Path): string {
  return path.map(folded).join('\n');
}

export function splitPath(text: string): Path {
  const names = text.split(text.includes('>') ? '>' : ':');
  return names.map((name) => name.trim().replace(/\s+/g, ' ')).filter(Boolean);
}

/** The `--categories` table, for looking up ids and names. */
export class CategoryTree {
  private readonly byId = new Map<string, Path>();
  private readonly byName = new Map<string, Path>();
  private readonly repeatedNames = new Set<string>();

  /** `entries` are all that it is made of. */
  constructor(readonly entries: readonly (readonly [path: Path, id: string])[]) {
    for (const [path, id] of entries) this.add(path, id);
  }

  private add(path: Path, id: string): void {
    if (id) this.byId.set(id, path);
    for (let depth = 1; depth <= path.length; depth++) {
      const name = folded(path[depth - 1]);
      const own = path.slice(0, depth);
      const known = this.byName.get(name) ?? own;
      if (keyOf(known) !== keyOf(own)) this.repeatedNames.add(name);
      const isFirst = depth < known.length || (depth === known.length && own.join('\n') <= known.join('\n'));
      if (isFirst) this.byName.set(name, own);
    }
  }

  hasName(text: string): boolean {
    return this.byId.has(text) || this.byName.has(folded(text));
  }

  withId(id: string): Path | undefined {
    return this.byId.get(id);
  }

  /** Looks up an id, a name, or the start of a path. A name that stands in several places is added to `doubtful`. */
  find(text: string, doubtful?: Set<string>): Path | undefined {
    const byId = this.byId.get(text);
    if (byId) return byId;
    const [name = '', ...below] = this.byName.has(folded(text)) ? [text] : splitPath(text);
    const path = this.byName.get(folded(name));
    if (path && path.length > 1 && this.repeatedNames.has(folded(name))) doubtful?.add(name);
    return path && [...path, ...below];
  }
}

type Role = RoleOf<typeof CATEGORIES>;

interface Entry {
  readonly id: string;
  readonly own: Path;
  readonly parent: string;
  readonly rows: Rows<Role>;
  readonly row: number;
}

async function readEntries(table: InputTable<Role>): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  await table.eachRow((rows, row) => {
    const { id, path, name, parent } = rows.cells;
    const isLinked = path.isBlank(row) && rows.file.layout.positions.has('parent');
    const text = (path.isBlank(row) ? name : path).text(row);
    const own = isLinked ? [text].filter(Boolean) : splitPath(text);
    if (own.length === 0) return table.ledger.setAside(rows, row, 'no name');
    const link = isLinked && !meansNothing(parent.text(row)) ? parent.text(row) : '';
    const entry = { id: id.text(row), own, parent: link, rows, row };
    const key = entry.id || keyOf(own);
    const known = entries.get(key) ?? entry;
    if (keyOf([known.parent, ...known.own]) !== keyOf([link, ...own])) {
      throw new RowError(
        row,
        `the category ${shownId(entry.id || text)} is listed twice, with different names or parents.`,
      );
    }
    entries.set(key, entry);
  });
  return entries;
}

export async function readCategoryTree(table: InputTable<Role>, notes: string[]): Promise<CategoryTree> {
  const entries = await readEntries(table);
  const byName = new Map<string, Entry[]>();
  for (const entry of entries.values()) {
    const key = keyOf(entry.own);
    if (!byName.get(key)?.push(entry)) byName.set(key, [entry]);
  }
  const parentOf = ({ parent }: Entry): Entry | undefined => {
    // A data frame writes whole parent ids as 7.0, because some are missing.
    const byId = entries.get(parent) ?? entries.get(parent.replace(/\.0$/, ''));
    const [found, another] = byId ? [byId] : (byName.get(folded(parent)) ?? []);
    if (another) throw new InputError(`${table.name}: several categories are called ${shownId(parent)}; link by id.`);
    return found;
  };
  const paths: [Path, string][] = [];
  let orphans = 0;
  for (const entry of entries.values()) {
    const chain = [entry];
    for (let above = parentOf(entry); above && chain.length <= MAX_CATEGORY_DEPTH; above = parentOf(above)) {
      if (chain.includes(above)) {
        const cycle = [...chain.slice(chain.indexOf(above)), above].map(({ own }) => shownId(own[own.length - 1]));
        throw await table.errorAt(above.rows, above.row, `the categories form a cycle: ${cycle.join(' → ')}.`);
      }
      chain.push(above);
    }
    const [top] = chain.reverse();
    // A parent with no row of its own is a first-level name, unless parents are ids.
    const path = [...(top.parent && !top.id ? [top.parent] : []), ...chain.flatMap(({ own }) => own)];
    if (top === entry && top.id && top.parent && !/^(0|-1)$/.test(top.parent)) orphans++;
    if (path.length > MAX_CATEGORY_DEPTH) {
      const message = `the category lies deeper than the limit of ${MAX_CATEGORY_DEPTH} levels, or in a cycle.`;
      throw await table.errorAt(entry.rows, entry.row, message);
    }
    paths.push([path, entry.id]);
  }
  if (orphans > 0) notes.push(`Categories taken as first-level, as their parent is not in ${table.name}: ${orphans}.`);
  return new CategoryTree(paths);
}
