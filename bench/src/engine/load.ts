import type { ChildProcess } from 'node:child_process';
import { median } from '../figures';
import { type Stamp, STEPS } from './stamps';

/** Something that does runs of ten steps, which `worker` stamps. */
export interface Engine {
  worker: ChildProcess;
  submit(): Promise<unknown>;
  /** Resolves once every run that was submitted is stored as complete. */
  settled(): Promise<void>;
  stop(): Promise<void>;
}

export interface EngineSpeed {
  handOffMs: number;
  stepsPerSecond: number;
}

/** Does `runs` runs, `atOnce` at a time: the last step of one submits the next. */
export async function drive(engine: Engine, { runs, atOnce }: { runs: number; atOnce: number }): Promise<EngineSpeed> {
  const latest = new Map<string, number>();
  const handOffs: number[] = [];
  const started = performance.now();
  await new Promise<void>((resolve, reject) => {
    let [submitted, finished] = [0, 0];
    const submit = () => void (submitted++ < runs && engine.submit().catch(reject));
    engine.worker.on('message', ({ run, step, ms }: Stamp) => {
      if (step > 1) handOffs.push(ms - latest.get(run)!);
      latest.set(run, ms);
      if (step < STEPS) return;
      if (++finished === runs) resolve();
      submit();
    });
    for (let slot = 0; slot < atOnce; slot++) submit();
  }).finally(() => engine.worker.removeAllListeners('message'));
  const seconds = (performance.now() - started) / 1000;
  await engine.settled();
  if (handOffs.length !== runs * (STEPS - 1)) throw new Error('A step was skipped or done twice.');
  return { handOffMs: median(handOffs), stepsPerSecond: (runs * STEPS) / seconds };
}
