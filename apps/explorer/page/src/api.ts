import { keepPreviousData, QueryClient, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Answers } from '../../src/answers.ts';
import { type Params, queryString } from './route.ts';

// The data never changes while the server runs. A machine that is offline still reaches its own server.
export const queryClient = new QueryClient({
  defaultOptions: { queries: { staleTime: Number.POSITIVE_INFINITY, retry: false, networkMode: 'always' } },
});

/** The server has answered that there is no such thing, so asking again will not help. */
export class Refused extends Error {}

export function apiUrl(name: string, params: Params = {}): string {
  // From the origin and path alone: fetch refuses an address that holds a name and password.
  return new URL(`api/${name}${queryString(params)}`, location.origin + location.pathname).href;
}

export async function ask<Name extends keyof Answers>(name: Name, params?: Params): Promise<Answers[Name]> {
  const response = await fetch(apiUrl(name, params)).catch(() => {
    throw new Error('The explorer does not answer. Is convene explore still running?');
  });
  if (response.ok) return response.json();
  if ([400, 404].includes(response.status)) throw new Refused((await response.json()).message);
  throw new Error(`The explorer answered with status ${response.status}.`);
}

/** With `keep`, the last answer stays until the next has come. */
export function useAnswer<Name extends keyof Answers>(
  name: Name,
  params: Params = {},
  { keep = false, enabled = true } = {},
): UseQueryResult<Answers[Name]> {
  return useQuery({
    queryKey: [name, params],
    queryFn: () => ask(name, params),
    placeholderData: keep ? keepPreviousData : undefined,
    enabled,
  });
}
