/** Runs the tasks of one key one after another. */
export class KeyedMutex {
  private readonly last = new Map<string, Promise<unknown>>();

  take<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    const turn = (this.last.get(key) ?? Promise.resolve()).then(task);
    const over: Promise<unknown> = turn
      .catch(() => undefined)
      .then(() => this.last.get(key) === over && this.last.delete(key));
    this.last.set(key, over);
    return turn;
  }
}

/** Gives a function that runs `task` once for all the calls made while its previous run was under way. */
export function coalesced(task: () => Promise<void>): () => Promise<void> {
  let previous: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | null = null;
  return () => {
    next ??= previous.then(() => {
      next = null;
      return task();
    });
    previous = next.catch(() => undefined);
    return next;
  };
}
