/** Many lists of integers in two arrays (compressed sparse rows): list `i` is `items[start[i] .. start[i + 1])`. */
export interface Lists {
  readonly start: Int32Array;
  readonly items: Int32Array;
}

/** Lists with a number beside each item, such as sparse vectors. */
export interface AmountLists extends Lists {
  readonly amounts: Float32Array;
}

export function listCount(lists: Lists): number {
  return lists.start.length - 1;
}

export function listLength(lists: Lists, index: number): number {
  return lists.start[index + 1] - lists.start[index];
}

/** A view of one list. Hot loops index `items` directly, which allocates nothing. */
export function listAt(lists: Lists, index: number): Int32Array {
  return lists.items.subarray(lists.start[index], lists.start[index + 1]);
}

export function packLists(lists: readonly ArrayLike<number>[]): Lists {
  const start = new Int32Array(lists.length + 1);
  for (let index = 0; index < lists.length; index++) start[index + 1] = start[index] + lists[index].length;
  const items = new Int32Array(start[lists.length]);
  for (let index = 0; index < lists.length; index++) items.set(lists[index], start[index]);
  return { start, items };
}

export function unpackLists(lists: Lists): Int32Array[] {
  return Array.from({ length: listCount(lists) }, (_, index) => listAt(lists, index));
}

/** 0, 1, 2, … up to but not including `count`. */
export function sequence(count: number): Int32Array {
  const numbers = new Int32Array(count);
  for (let index = 0; index < count; index++) numbers[index] = index;
  return numbers;
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

/** A counting sort: list `k` holds, in rising order, every index whose label is `k`. Negative labels are left out. */
export function indexesByLabel(labels: ArrayLike<number>, labelCount: number): Lists {
  const start = new Int32Array(labelCount + 1);
  for (let index = 0; index < labels.length; index++) if (labels[index] >= 0) start[labels[index] + 1]++;
  for (let label = 0; label < labelCount; label++) start[label + 1] += start[label];
  const next = start.slice(0, labelCount);
  const items = new Int32Array(start[labelCount]);
  for (let index = 0; index < labels.length; index++) if (labels[index] >= 0) items[next[labels[index]]++] = index;
  return { start, items };
}

/** The position of `item` in `lists.items`, within a list that is sorted, or -1. */
export function findInList({ start, items }: Lists, index: number, item: number): number {
  let low = start[index];
  let high = start[index + 1] - 1;
  while (low <= high) {
    const middle = (low + high) >>> 1;
    if (items[middle] === item) return middle;
    if (items[middle] < item) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

// Up to here, sorting by insertion beats making a view and calling the native sort.
const SHORT_RANGE = 24;

export function sortRange(items: Int32Array, from: number, to: number): void {
  if (to - from > SHORT_RANGE) items.subarray(from, to).sort();
  else {
    for (let next = from + 1; next < to; next++) {
      const item = items[next];
      let at = next;
      for (; at > from && items[at - 1] > item; at--) items[at] = items[at - 1];
      items[at] = item;
    }
  }
}

/** Gives each distinct item a small number, and says for each position its number and whose list it is in. */
export function renumberItems({ start, items }: Lists): {
  numbers: Int32Array;
  numberOf: Map<number, number>;
  owner: Int32Array;
} {
  const numberOf = new Map<number, number>();
  const numbers = new Int32Array(items.length);
  const owner = new Int32Array(items.length);
  for (let list = 0; list + 1 < start.length; list++) {
    for (let at = start[list]; at < start[list + 1]; at++) {
      let number = numberOf.get(items[at]);
      if (number === undefined) {
        number = numberOf.size;
        numberOf.set(items[at], number);
      }
      numbers[at] = number;
      owner[at] = list;
    }
  }
  return { numbers, numberOf, owner };
}

/** The lists of `indexes`, in that order. */
export function pickLists<Picked extends Lists>(
  lists: Picked,
  indexes: Int32Array,
): Picked extends AmountLists ? AmountLists : Lists {
  const { start: fromStart, items: fromItems, amounts: beside } = lists as Partial<AmountLists> & Lists;
  const start = new Int32Array(indexes.length + 1);
  for (let at = 0; at < indexes.length; at++)
    start[at + 1] = start[at] + fromStart[indexes[at] + 1] - fromStart[indexes[at]];
  const items = new Int32Array(start[indexes.length]);
  const amounts = beside && new Float32Array(items.length);
  for (let at = 0; at < indexes.length; at++) {
    for (let to = start[at], from = fromStart[indexes[at]], end = start[at + 1]; to < end; to++, from++) {
      items[to] = fromItems[from];
      if (amounts) amounts[to] = beside[from];
    }
  }
  return (amounts ? { start, items, amounts } : { start, items }) as AmountLists;
}

export function pickNumbers(values: Float64Array, indexes: Int32Array): Float64Array {
  const picked = new Float64Array(indexes.length);
  for (let at = 0; at < indexes.length; at++) picked[at] = values[indexes[at]];
  return picked;
}

/** Calls `visit` once for each pair of `members` that is in the undirected lists, with their positions and its place in `items`. */
export function eachPairAmong(
  lists: Lists,
  members: Int32Array,
  visit: (first: number, second: number, at: number) => void,
): void {
  const { start, items } = lists;
  const position = new Map<number, number>();
  for (let at = 0; at < members.length; at++) if (listLength(lists, members[at]) > 0) position.set(members[at], at);
  for (const [member, first] of position) {
    for (let at = start[member]; at < start[member + 1] && items[at] < member; at++) {
      const second = position.get(items[at]);
      if (second !== undefined) visit(first, second, at);
    }
  }
}

/** All 0 between calls. A new one for each call would cost by the whole graph, however few its vertices that are wanted. */
let places = new Int32Array(0);

function placesFor({ start }: Lists): Int32Array {
  if (places.length < start.length) places = new Int32Array(start.length);
  return places;
}

/** Some vertices, and then each other vertex that is in one of their lists. */
export function withNeighbours(lists: Lists, vertices: Int32Array): Int32Array {
  const { start, items } = lists;
  const isMet = placesFor(lists);
  for (const vertex of vertices) isMet[vertex] = 1;
  const others: number[] = [];
  for (const vertex of vertices) {
    for (let at = start[vertex]; at < start[vertex + 1]; at++) {
      if (isMet[items[at]] === 0) others.push(items[at]);
      isMet[items[at]] = 1;
    }
  }
  const all = joinNumbers(Int32Array, [vertices, others]);
  for (const vertex of all) isMet[vertex] = 0;
  return all;
}

/** The undirected lists among some of their vertices, who are then known by their position. Each list is sorted. */
export function listsAmong(lists: AmountLists, vertices: Int32Array): AmountLists {
  const { start, items, amounts } = lists;
  const place = placesFor(lists);
  for (let at = 0; at < vertices.length; at++) place[vertices[at]] = at + 1;
  const next = new Int32Array(vertices.length + 1);
  for (let at = 0; at < vertices.length; at++) {
    let count = next[at];
    for (let from = start[vertices[at]], end = start[vertices[at] + 1]; from < end; from++)
      if (place[items[from]] > 0) count++;
    next[at + 1] = count;
  }
  const length = next[vertices.length];
  const among = { start: next.slice(), items: new Int32Array(length), amounts: new Float32Array(length) };
  // Each vertex is added to the lists of its neighbours in turn, which leaves them sorted.
  for (let at = 0; at < vertices.length; at++) {
    for (let from = start[vertices[at]], end = start[vertices[at] + 1]; from < end; from++) {
      const other = place[items[from]] - 1;
      if (other < 0) continue;
      among.items[next[other]] = at;
      among.amounts[next[other]++] = amounts[from];
    }
  }
  for (const vertex of vertices) place[vertex] = 0;
  return among;
}

/** The indexes of some loads, gathered in order into sets of up to `most` in all. A greater load is a set of its own. */
export function gatherUpTo(most: number, loads: readonly number[]): number[][] {
  const sets: number[][] = [];
  let total = Number.POSITIVE_INFINITY;
  for (const [index, load] of loads.entries()) {
    if (total + load > most) {
      sets.push([]);
      total = 0;
    }
    sets[sets.length - 1].push(index);
    total += load;
  }
  return sets;
}

/** Some typed arrays, end to end. */
export function joinNumbers<Numbers extends { set(list: ArrayLike<number>, offset: number): void }>(
  Kind: new (length: number) => Numbers,
  lists: readonly ArrayLike<number>[],
): Numbers {
  const joined = new Kind(lists.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const list of lists) {
    joined.set(list, at);
    at += list.length;
  }
  return joined;
}

/** How many items two sorted lists share. The time follows the shorter, so a huge list costs little. */
export function countShared(lists: Lists, a: number, b: number): number {
  if (listLength(lists, a) > listLength(lists, b)) return countShared(lists, b, a);
  let shared = 0;
  for (let at = lists.start[a]; at < lists.start[a + 1]; at++) if (findInList(lists, b, lists.items[at]) >= 0) shared++;
  return shared;
}

/** Sorts each list and drops its repeats, in place. */
export function sortDistinct({ start, items }: Lists): Lists {
  let kept = 0;
  for (let index = 0, from = 0; index + 1 < start.length; index++) {
    const to = start[index + 1];
    sortRange(items, from, to);
    for (let at = from; at < to; at++) if (at === from || items[at] !== items[at - 1]) items[kept++] = items[at];
    start[index + 1] = kept;
    from = to;
  }
  return { start, items: items.subarray(0, kept) };
}

/** Each vertex's sorted neighbours. Repeated pairs, in either direction, count once; loops are dropped. */
export function undirectedLists(vertexCount: number, first: ArrayLike<number>, second: ArrayLike<number>): Lists {
  const start = new Int32Array(vertexCount + 1);
  for (let pair = 0; pair < first.length; pair++) {
    if (first[pair] === second[pair]) continue;
    start[first[pair] + 1]++;
    start[second[pair] + 1]++;
  }
  for (let vertex = 0; vertex < vertexCount; vertex++) start[vertex + 1] += start[vertex];
  const next = start.slice(0, vertexCount);
  const items = new Int32Array(start[vertexCount]);
  for (let pair = 0; pair < first.length; pair++) {
    if (first[pair] === second[pair]) continue;
    items[next[first[pair]]++] = second[pair];
    items[next[second[pair]]++] = first[pair];
  }
  return sortDistinct({ start, items });
}
