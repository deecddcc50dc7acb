import { type Categories, examples, meansNothing } from '@convene/core';
import type { Cells } from '@convene/tables';
import { Dictionary } from '../cells/dictionary.ts';
import { MAX_CATEGORY_DEPTH } from '../limits.ts';
import { keyOfTags, pathsAmong, tagsIn, type Written } from './category-tags.ts';
import { type CategoryTree, keyOf, type Path, splitPath } from './category-tree.ts';

export const NO_CATEGORY = -1;
export const TOO_DEEP = -2;
export const TOO_DEEP_CAUSE = `a category deeper than ${MAX_CATEGORY_DEPTH} levels`;

export type CategoryCells = Readonly<Record<'category' | 'categoryId', Cells>>;

/** What a reader of one block has met. */
export interface CategoriesMet {
  /** By code, from its first code on. */
  readonly written: readonly Written[];
  readonly unknown: readonly string[];
  readonly doubtful: readonly string[];
}

/** Gives each way of writing a category a code, and in the end builds the tree of those that were used. */
export class CategoryReader {
  /** By code. */
  private readonly written: Written[] = [];
  private readonly names = { cells: new Dictionary(), codes: [] as number[] };
  private readonly ids = { cells: new Dictionary(), codes: [] as number[] };
  /** Names that were read only as labels, and so cause no note. */
  private readonly labels = { cells: new Dictionary(), codes: [] as number[] };
  private readonly unknown = new Set<string>();
  private readonly doubtful = new Set<string>();

  private readonly adopted = new Map<string, number>();

  /** The codes before `firstCode` are those of another reader, which will adopt this one's. */
  constructor(
    readonly tree?: CategoryTree,
    private readonly firstCode = 0,
  ) {}

  get codeCount(): number {
    return this.firstCode + this.written.length;
  }

  met(): CategoriesMet {
    return { written: this.written, unknown: [...this.unknown], doubtful: [...this.doubtful] };
  }

  /** Gives this reader's code for each category that another has met. */
  adopt({ written, unknown, doubtful }: CategoriesMet): number[] {
    for (const name of unknown) this.unknown.add(name);
    for (const name of doubtful) this.doubtful.add(name);
    return written.map((cell) => {
      const key = JSON.stringify(cell);
      if (!this.adopted.has(key)) this.adopted.set(key, this.written.push(cell) - 1);
      return this.adopted.get(key) as number;
    });
  }

  /** A code, `NO_CATEGORY` or `TOO_DEEP`. An id that the tree knows outranks the name beside it. */
  read(columns: CategoryCells, row: number): number {
    const known = this.byId(columns, row);
    if (known !== NO_CATEGORY) return known;
    const { category, categoryId } = columns;
    const written = category.isBlank(row) ? categoryId : category;
    if (written.isBlank(row)) return NO_CATEGORY;
    const { cells, codes } = this.names;
    const entry = cells.add(written, row);
    if (entry === codes.length) codes.push(this.codeOfText(written.text(row), true));
    return codes[entry];
  }

  /** What the id alone says, if the tree knows it. */
  byId({ categoryId }: CategoryCells, row: number): number {
    if (!this.tree || categoryId.isBlank(row)) return NO_CATEGORY;
    const { cells, codes } = this.ids;
    const entry = cells.add(categoryId, row);
    if (entry === codes.length) {
      const { tree } = this;
      const text = categoryId.text(row);
      codes.push(this.codeOf((tree.withId(text) ? [text] : tagsIn(text).texts).map((id) => tree.withId(id) ?? [])));
    }
    return codes[entry];
  }

  /** What the row would say if the tree did not know its id. */
  byName({ category, categoryId }: CategoryCells, row: number): number {
    const written = category.isBlank(row) ? categoryId : category;
    const { cells, codes } = this.labels;
    const entry = cells.add(written, row);
    if (entry === codes.length) codes.push(this.codeOfText(written.text(row), false));
    return codes[entry];
  }

  /** Sorts as the category does, so that a choice between two codes need not depend on which came first. */
  keyOf(code: number): string {
    return code < 0 ? '' : keyOfTags(this.written[code]);
  }

  /** Builds the tree, and turns the codes into its nodes in place. */
  finish(codes: Int32Array, notes: string[]): Categories {
    const isUsed = new Uint8Array(this.written.length);
    for (let at = 0; at < codes.length; at++) if (codes[at] >= 0) isUsed[codes[at]] = 1;
    const { categories, nodeOfCode } = this.treeOf((code) => isUsed[code] === 1);
    for (let at = 0; at < codes.length; at++) if (codes[at] >= 0) codes[at] = nodeOfCode[codes[at]];
    if (this.unknown.size > 0) {
      notes.push(`Categories that --categories does not have, taken as first-level: ${examples([...this.unknown])}.`);
    }
    if (this.doubtful.size > 0) {
      const names = examples([...this.doubtful]);
      notes.push(`Names that --categories has in several places, taken as the highest of them: ${names}.`);
    }
    return categories;
  }

  treeOf(isWanted: (code: number) => boolean): { categories: Categories; nodeOfCode: Int32Array } {
    const nodes = new Map<string, { name: string; parent: string }>();
    const paths = this.written.map(pathsAmong(this.written.filter((_, code) => isWanted(code))));
    for (const path of paths.filter((_, code) => isWanted(code))) {
      let parent = '';
      for (const name of path) {
        const key = parent ? `${parent}\n${keyOf([name])}` : keyOf([name]);
        // Of several spellings the first in sorted order is shown, whichever was met first.
        if (name <= (nodes.get(key)?.name ?? name)) nodes.set(key, { name, parent });
        parent = key;
      }
    }
    const sorted = [...nodes].sort(([a], [b]) => (a < b ? -1 : 1));
    const numbers = new Map(sorted.map(([key], node) => [key, node]));
    return {
      categories: {
        names: sorted.map(([, { name }]) => name),
        parent: Int32Array.from(sorted, ([, { parent }]) => numbers.get(parent) ?? -1),
      },
      nodeOfCode: Int32Array.from(paths, (path) => numbers.get(keyOf(path)) ?? NO_CATEGORY),
    };
  }

  private codeOfText(text: string, isNoted: boolean): number {
    const { tree } = this;
    const pathOf = (name: string): Path => {
      if (meansNothing(name)) return [];
      const known = tree?.find(name, isNoted ? this.doubtful : undefined);
      if (tree && !known && isNoted) this.unknown.add(name);
      return known ?? splitPath(name);
    };
    const { texts, isSure } = tagsIn(text);
    // A tree that knows the whole cell, or a part of it, settles whether it is a list.
    if (!isSure && tree?.hasName(text)) return this.codeOf([pathOf(text)]);
    if (isSure || texts.some((name) => tree?.find(name))) return this.codeOf(texts.map(pathOf));
    return this.codeOf(
      texts.map((name) => (meansNothing(name) ? [] : splitPath(name))),
      pathOf(text),
    );
  }

  private codeOf(paths: readonly Path[], whole?: Path): number {
    const tags = paths.filter((path) => path.length > 0);
    if (tags.length === 0) return NO_CATEGORY;
    if (tags.some((path) => path.length > MAX_CATEGORY_DEPTH)) return TOO_DEEP;
    return this.firstCode + this.written.push({ whole, tags }) - 1;
  }
}
