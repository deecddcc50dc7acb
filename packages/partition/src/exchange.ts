import type { Bounds, Partition } from './partition.ts';

/** How many other parts a part tries as partners, and as go-betweens. */
const MOST_PARTNERS = 48;
const MOST_GO_BETWEENS = 8;
const MOST_ROUNDS = 8;
/** How many net weights one search for an exchange may reach. */
const MOST_SUMS = 512;
/** Once searches have taken this many steps, the case is likely hopeless, and each part tries only two partners. */
const PATIENT_STEPS = 2_000_000;

/** A part's vertices by their weight. */
type Stock = Map<number, number[]>;
/** The weights of the vertices that change sides: positive for those given, negative for those taken. */
type Exchange = number[];

/**
 * Closes the gaps that single moves cannot, by exchanging sets of vertices, such as two 3s for a 5.
 * This is bin packing, so it may fail, but it never leaves the parts further from their bounds.
 */
export function exchangeToFit(partition: Partition, bounds: Bounds): void {
  if (partition.violation(bounds) === 0) return;
  const search = new ExchangeSearch(partition, bounds);
  for (let round = 0; round < MOST_ROUNDS; round++) if (!search.runRound()) break;
}

class ExchangeSearch {
  private readonly partition: Partition;
  private readonly bounds: Bounds;
  private readonly stocks: Stock[];
  private steps = 0;

  constructor(partition: Partition, bounds: Bounds) {
    this.partition = partition;
    this.bounds = bounds;
    this.stocks = Array.from(bounds.sizes, () => new Map());
    for (let vertex = 0; vertex < partition.partOf.length; vertex++) this.shelfOf(vertex).push(vertex);
  }

  /** Returns whether the parts came nearer to their bounds. */
  runRound(): boolean {
    const before = this.partition.violation(this.bounds);
    for (let part = 0; part < this.stocks.length; part++) {
      if (this.miss(part) === 0) continue;
      const isPatient = this.steps < PATIENT_STEPS;
      const partners = this.partnersOf(part, isPatient ? MOST_PARTNERS : 2);
      for (const partner of partners) this.trade(part, partner);
      if (isPatient) this.tradeThroughOthers(part, partners);
    }
    return this.partition.violation(this.bounds) < before;
  }

  /** How far the part is, or would be after a change, above its bounds (positive) or below them (negative). */
  private miss(part: number, change = 0): number {
    const weight = this.partition.partWeights[part] + change;
    return weight - Math.min(this.bounds.most[part], Math.max(this.bounds.least[part], weight));
  }

  /** Parts that are off their size the other way come first. Near numbers tend to be near in the graph. */
  private partnersOf(part: number, count: number): number[] {
    const { sizes } = this.bounds;
    const opposite: number[] = [];
    const others: number[] = [];
    for (let step = 1; step < sizes.length && opposite.length < count; step++) {
      const other = (part + step) % sizes.length;
      if (this.miss(part) * (this.partition.partWeights[other] - sizes[other]) < 0) opposite.push(other);
      else if (others.length < count && this.miss(other) !== 0) others.push(other);
    }
    return [...opposite, ...others].slice(0, count);
  }

  /** Makes the exchange that leaves the pair nearest to their bounds. On a tie, it gathers their misses in one. */
  private trade(part: number, partner: number): void {
    if (this.miss(part) === 0) return;
    const exchange = this.bestExchange(part, partner, (net) => {
      const own = Math.abs(this.miss(part, -net));
      const theirs = Math.abs(this.miss(partner, net));
      return own + theirs + (own > 0 && theirs > 0 ? 0.5 : 0);
    });
    this.carryOut(exchange, part, partner);
  }

  /** Hands the whole miss to a part that has other weights in stock, if that one can then get rid of it. */
  private tradeThroughOthers(part: number, partners: number[]): void {
    const partCount = this.stocks.length;
    for (let step = 1; step < partCount && step <= MOST_GO_BETWEENS && this.miss(part) !== 0; step++) {
      const between = (part + step) % partCount;
      if (this.miss(between) !== 0) continue;
      const owed = this.miss(part);
      const exchange = this.bestExchange(part, between, (net) => (net === owed ? 0 : 1));
      if (exchange.length === 0) continue;
      const handed = this.carryOut(exchange, part, between);
      const weightBefore = this.partition.partWeights[between];
      for (const partner of partners.slice(0, MOST_GO_BETWEENS)) this.trade(between, partner);
      if (this.miss(between) !== 0 && this.partition.partWeights[between] === weightBefore) {
        for (const vertex of handed) this.move(vertex, this.partition.partOf[vertex] === part ? between : part);
      }
    }
  }

  /** A breadth-first search over net weights, so the exchange of least cost that it returns has few vertices. */
  private bestExchange(giver: number, taker: number, costOf: (net: number) => number): Exchange {
    const supply = new Map<number, number>();
    for (const [weight, vertices] of this.stocks[giver]) supply.set(weight, vertices.length);
    for (const [weight, vertices] of this.stocks[taker]) supply.set(-weight, vertices.length);
    let heaviest = 0;
    for (const weight of supply.keys()) heaviest = Math.max(heaviest, Math.abs(weight));
    const widest = Math.abs(this.miss(giver)) + heaviest;
    const reached = new Map<number, Exchange>([[0, []]]);
    let best = 0;
    for (const [net, exchange] of reached) {
      if (costOf(net) < costOf(best)) best = net;
      if (costOf(best) === 0) break;
      for (const [weight, count] of supply) {
        this.steps++;
        if (reached.size >= MOST_SUMS) break;
        if (Math.abs(net + weight) > widest || reached.has(net + weight)) continue;
        if (exchange.filter((used) => used === weight).length < count) reached.set(net + weight, [...exchange, weight]);
      }
    }
    return reached.get(best) as Exchange;
  }

  /** For each weight, moves the vertex that adds least to the cut. Returns the vertices. */
  private carryOut(exchange: Exchange, giver: number, taker: number): number[] {
    return exchange.map((weight) => {
      const [from, to] = weight > 0 ? [giver, taker] : [taker, giver];
      let chosen = -1;
      let bestGain = -Infinity;
      for (const vertex of this.stocks[from].get(Math.abs(weight)) as number[]) {
        const { weightTo } = this.partition.linksOf(vertex);
        if (weightTo[to] - weightTo[from] > bestGain) {
          bestGain = weightTo[to] - weightTo[from];
          chosen = vertex;
        }
      }
      this.move(chosen, to);
      return chosen;
    });
  }

  private move(vertex: number, to: number): void {
    const shelf = this.shelfOf(vertex);
    shelf.splice(shelf.indexOf(vertex), 1);
    this.partition.move(vertex, to);
    this.shelfOf(vertex).push(vertex);
  }

  private shelfOf(vertex: number): number[] {
    const stock = this.stocks[this.partition.partOf[vertex]];
    const weight = this.partition.graph.vertexWeights[vertex];
    if (!stock.has(weight)) stock.set(weight, []);
    return stock.get(weight) as number[];
  }
}
