// A view and its state live in the address after #, so that every link can be bookmarked.
import { useSyncExternalStore } from 'react';

export type Params = Readonly<Record<string, string | number | undefined>>;

export interface Route {
  readonly view: string;
  readonly params: Readonly<Record<string, string | undefined>>;
}

export function queryString(params: Params): string {
  const given = Object.entries(params).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : '';
}

export function linkTo(view: string, params: Params = {}): string {
  return `#/${view}${queryString(params)}`;
}

function routeOf(hash: string): Route {
  const [, view, query] = /^#?\/?([^?]*)(.*)$/s.exec(hash) as RegExpExecArray;
  return { view, params: Object.fromEntries(new URLSearchParams(query)) };
}

/** Changes the state of the view, without a step in the browser's history. */
export function amendRoute(changes: Params): void {
  const { view, params } = routeOf(location.hash);
  location.replace(linkTo(view, { ...params, ...changes }));
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useRoute(): Route {
  return routeOf(useSyncExternalStore(subscribe, () => location.hash));
}
