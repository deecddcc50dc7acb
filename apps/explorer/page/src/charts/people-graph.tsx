import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { type ReactNode, useMemo, useState } from 'react';
import type { Suggestions } from '../../../src/answers.ts';
import { linkTo } from '../route.ts';

const RADIUS = { self: 17, suggested: 13, friend: 8 };
const TICKS = 300;
const LONGEST_LABEL = 12;
const MARGIN = 44;
const LEAST_SIDE = 340;

interface Node {
  id: string;
  kind: keyof typeof RADIUS;
  rank?: number;
  x: number;
  y: number;
}

interface Edge {
  source: Node;
  target: Node;
  kind: 'suggestion' | 'friendship';
}

/** Runs the forces to rest at once, so the same answer always gives the same picture. */
function layOut(self: string, { people, friends, friendships }: Suggestions): { nodes: Node[]; edges: Edge[] } {
  const centre = { id: self, kind: 'self', fx: 0, fy: 0 };
  const suggested = people.map(({ id }, at) => ({ id, kind: 'suggested', rank: at + 1 }));
  const nodes = [centre, ...suggested, ...friends.map((id) => ({ id, kind: 'friend' }))] as Node[];
  // The simulation puts the nodes in place of their ids.
  const edges = [
    ...people.map(({ id }) => ({ source: self, target: id, kind: 'suggestion' })),
    ...friendships.map(([source, target]) => ({ source, target, kind: 'friendship' })),
  ] as unknown as Edge[];
  const links = forceLink<Node, Edge>(edges)
    .id(({ id }) => id)
    .distance(({ kind, target }) => (kind === 'friendship' ? 90 : 100 + (70 * (target.rank ?? 0)) / people.length))
    .strength(({ kind }) => (kind === 'friendship' ? 0.15 : 0.7));
  forceSimulation(nodes)
    .force('links', links)
    .force('repel', forceManyBody().strength(-320))
    .force('labels', forceCollide(34))
    .force('across', forceX().strength(0.01))
    .force('down', forceY().strength(0.05))
    .stop()
    .tick(TICKS);
  return { nodes, edges };
}

function viewBoxOf(nodes: readonly Node[]): string {
  const [[left, width], [top, height]] = (['x', 'y'] as const).map((axis) => {
    const [least, most] = [Math.min, Math.max].map((pick) => pick(...nodes.map((node) => node[axis])));
    const side = Math.max(LEAST_SIDE, most - least + 2 * MARGIN);
    return [(least + most - side) / 2, side];
  });
  return `${left} ${top} ${width} ${height}`;
}

function shortened(id: string): string {
  const letters = [...id];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : id;
}

export function PeopleGraph(props: { self: string; suggestions: Suggestions; method?: string }): ReactNode {
  const { self, suggestions, method } = props;
  const { nodes, edges } = useMemo(() => layOut(self, suggestions), [self, suggestions]);
  const [pointed, setPointed] = useState<string>();
  return (
    <svg className="graph" viewBox={viewBoxOf(nodes)} aria-label="The suggested people, and their friendships">
      {edges.map(({ source, target, kind }) => (
        <line
          key={JSON.stringify([source.id, target.id])}
          className={kind}
          data-faded={pointed !== undefined && pointed !== source.id && pointed !== target.id}
          {...{ x1: source.x, y1: source.y, x2: target.x, y2: target.y }}
        />
      ))}
      {nodes.map(({ id, kind, rank, x, y }) => (
        <a
          key={id}
          href={linkTo('person', { id, method })}
          className={kind}
          onPointerEnter={() => setPointed(id)}
          onPointerLeave={() => setPointed(undefined)}
          onFocus={() => setPointed(id)}
          onBlur={() => setPointed(undefined)}
        >
          <title>{id}</title>
          <circle cx={x} cy={y} r={RADIUS[kind]} />
          <text className="order" x={x} y={y}>
            {rank}
          </text>
          <text className="label" x={x} y={y + RADIUS[kind] + 11}>
            {shortened(id)}
          </text>
        </a>
      ))}
    </svg>
  );
}
