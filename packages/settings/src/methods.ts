import { choice, variant } from './option.ts';

export const GROUPING_METHODS = ['refined', 'paper'] as const;
export const PLACE_METHODS = ['blend', 'rc', 'dcc', 'popular'] as const;
export const PEOPLE_METHODS = ['blend', 'rc', 'dcc'] as const;

export type PlaceMethod = (typeof PLACE_METHODS)[number];
export type PeopleMethod = (typeof PEOPLE_METHODS)[number];

const ALL_METHODS = [...GROUPING_METHODS, ...PLACE_METHODS, ...PEOPLE_METHODS];

/** A command's `--method`. In shared settings it passes over the methods that only other commands have. */
export function methodChoice<const Method extends string>(
  help: string,
  methods: readonly [Method, ...Method[]],
): ReturnType<typeof choice<Method>> {
  const isAmong = (words: readonly unknown[], given: unknown): boolean => words.includes(given);
  return variant(choice(help, methods), {
    isForOthers: (given) => isAmong(ALL_METHODS, given) && !isAmong(methods, given),
  });
}
