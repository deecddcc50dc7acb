// One switch for every map. It is kept nowhere, so no link or earlier visit can make the page call outside.
import { useSyncExternalStore } from 'react';

let isOn = false;
const listeners = new Set<() => void>();

function subscribe(onChange: () => void): () => void {
  listeners.add(onChange);
  return () => listeners.delete(onChange);
}

export function switchStreetTiles(on: boolean): void {
  isOn = on;
  for (const listener of listeners) listener();
}

export function useStreetTiles(): boolean {
  return useSyncExternalStore(subscribe, () => isOn);
}
