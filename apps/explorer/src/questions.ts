import { z } from 'zod';
import { type Answers, GROUP_ORDERS, METHODS } from './answers.ts';
import type { Scene } from './scene.ts';
import { backdrop } from './views/city-map.ts';
import { clusterMaps, venueView } from './views/clusters.ts';
import { groupView } from './views/group.ts';
import { groupList, unplacedList } from './views/lists.ts';
import { overview } from './views/overview.ts';
import { personView, suggestionsView } from './views/person.ts';
import { searcher } from './views/search.ts';

/** A question that has no answer. Fastify takes the status from `statusCode`. */
export class Refusal extends Error {
  constructor(
    readonly statusCode: 400 | 404,
    message: string,
  ) {
    super(message);
  }
}

const querySchema = z.object({
  id: z.string().optional(),
  dot: z.coerce.number().optional(),
  text: z.string().default(''),
  page: z.coerce.number().int().min(1).default(1),
  order: z.enum(GROUP_ORDERS).default('name'),
  method: z.enum(METHODS).default('blend'),
});

export type Query = z.output<typeof querySchema>;

export function readQuery(given: unknown): Query {
  const { data, error } = querySchema.safeParse(given);
  if (error)
    throw new Refusal(400, `The link has a wrong ${error.issues[0].path.join('.')}. ${error.issues[0].message}.`);
  return data;
}

function found(index: number | undefined, kind: string, id: unknown): number {
  if (index === undefined) throw new Refusal(404, `There is no ${kind} “${id}” in this data.`);
  return index;
}

export function groupIn({ groupByName }: Scene, { id = '' }: Query): number {
  return found(groupByName.get(id), 'group', id);
}

export type Answerers = { readonly [Name in keyof Answers]: (query: Query) => Answers[Name] };

/** Works out at once the answers that cover the whole city, so that no view waits for them. */
export function answerersFor(scene: Scene): Answerers {
  const { atlas, userById } = scene;
  const userIn = ({ id = '' }: Query): number => found(userById.get(id), 'person', id);
  const venueIn = ({ id = '', dot }: Query): number =>
    found(dot === undefined ? atlas.find(id) : atlas.dots[dot], 'public venue', dot ?? id);
  const ready = { overview: overview(scene), backdrop: backdrop(scene), clusters: clusterMaps(scene) };
  const search = searcher(scene);
  return {
    overview: () => ready.overview,
    backdrop: () => ready.backdrop,
    clusters: () => ready.clusters,
    groups: ({ order, page }) => groupList(scene, order, page),
    unplaced: ({ page }) => unplacedList(scene, page),
    group: (query) => groupView(scene, groupIn(scene, query)),
    person: (query) => personView(scene, userIn(query)),
    suggestions: (query) => suggestionsView(scene, userIn(query), query.method),
    venue: (query) => venueView(scene, venueIn(query)),
    search: ({ text }) => search(text),
  };
}
