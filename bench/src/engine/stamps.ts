// A step that does nothing says when it ran. All processes read the same monotonic clock.
export const STEPS = 10;

export interface Stamp {
  run: string;
  step: number;
  ms: number;
}

export function stamp(run: string, step: number): void {
  process.send!({ run, step, ms: Number(process.hrtime.bigint()) / 1e6 } satisfies Stamp);
}
