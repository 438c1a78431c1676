import { useEffect, useEffectEvent, useState } from 'react';
import { noticeSignOut } from './queries';
import { Stream } from './stream';

/** A burst of records is drawn once. */
const BATCH_MS = 40;

export interface Connection {
  /** It was open, or was tried, and is being tried again. */
  lost: boolean;
  error: Error | null;
}

/**
 * Follows a feed while the tab is in view. A browser has six connections to a server, so a hidden tab gives its own up.
 */
export function useStream(path: string | null, onMessages: (messages: unknown[]) => void): Connection {
  const [lost, setLost] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const received = useEffectEvent(onMessages);
  useEffect(() => {
    if (path === null) return;
    const failed = (cause: Error): void => {
      setError(cause);
      noticeSignOut(cause);
    };
    const stream = new Stream(path, { received, connected: (live) => setLost(!live), failed });
    let following = new AbortController();
    const syncWithVisibility = (): void => {
      following.abort();
      following = new AbortController();
      if (!document.hidden) void stream.follow(following.signal);
    };
    syncWithVisibility();
    document.addEventListener('visibilitychange', syncWithVisibility);
    return () => {
      document.removeEventListener('visibilitychange', syncWithVisibility);
      following.abort();
    };
  }, [path]);
  return { lost, error };
}

/** All the records of a feed so far. `read` gives null for a message to skip. A new `path` needs a new component. */
export function useFeed<Item>(path: string, read: (message: unknown) => Item | null): Connection & { items: Item[] } {
  const [items, setItems] = useState<Item[]>([]);
  const [batch] = useState<Item[]>([]);
  const connection = useStream(path, (messages) => {
    const fresh = messages.flatMap((message) => read(message) ?? []);
    if (batch.length === 0 && fresh.length > 0) {
      setTimeout(() => {
        const added = batch.splice(0);
        setItems((before) => before.concat(added));
      }, BATCH_MS);
    }
    for (const item of fresh) batch.push(item);
  });
  return { ...connection, items };
}

/** Calls `refresh` when `change` does: one call at a time, a pause after each, and always one after the last change. */
export function useRefresh(change: unknown, refresh: () => Promise<unknown>, pauseMs: number): void {
  const [seen, setSeen] = useState(change);
  const [busy, setBusy] = useState(false);
  const call = useEffectEvent(refresh);
  useEffect(() => {
    if (busy || seen === change) return;
    setSeen(change);
    setBusy(true);
    void call().finally(() => setTimeout(() => setBusy(false), pauseMs));
  }, [busy, seen, change, pauseMs]);
}
