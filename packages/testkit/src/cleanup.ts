type Step = () => unknown;

/** Registers a step that undoes something, such as stopping a server. */
export type Defer = (step: Step) => void;

/**
 * Has `hook`, which is Jest's `afterEach` or `afterAll`, run the deferred steps, newest first.
 * Every step runs even if the test failed, timed out, or another step threw, so that nothing stays open.
 */
export function useCleanup(hook: (run: () => Promise<void>) => void): Defer {
  const steps: Step[] = [];
  hook(async () => {
    const errors: unknown[] = [];
    for (const step of steps.splice(0).reverse()) {
      try {
        await step();
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
  });
  return (step) => void steps.push(step);
}
