/** Runs the tasks of one key one after another, and those of different keys at once. */
export class KeyedMutex {
  private readonly lastTask = new Map<string, Promise<unknown>>();

  runExclusive<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    const result = (this.lastTask.get(key) ?? Promise.resolve()).then(task);
    // The caller gets a failure through `result`. The next task only needs to know that this one is over.
    const settled: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.lastTask.get(key) === settled && this.lastTask.delete(key));
    this.lastTask.set(key, settled);
    return result;
  }
}

/** Wraps `task` so that it never runs twice at once. All the calls made while it runs share its next execution. */
export function coalesced(task: () => Promise<void>): () => Promise<void> {
  let previous: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | null = null;
  return () => {
    next ??= previous.then(() => {
      next = null;
      return task();
    });
    // The callers get a failure through `next`.
    previous = next.catch(() => undefined);
    return next;
  };
}
