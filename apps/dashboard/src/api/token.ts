// The bearer token, which all tabs of this origin share.
import { useSyncExternalStore } from 'react';

const KEY = 'slipway.token';

export const currentToken = (): string | null => localStorage.getItem(KEY);

export function setToken(token: string | null): void {
  if (token === null) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, token);
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
}

function subscribe(changed: () => void): () => void {
  addEventListener('storage', changed);
  return () => removeEventListener('storage', changed);
}

export const useToken = (): string | null => useSyncExternalStore(subscribe, currentToken);
