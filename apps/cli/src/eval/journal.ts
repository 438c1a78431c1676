// What an evaluation has done so far. It is saved at each step, so that the same command goes on from there.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BadInput, Expectation, messageOf } from '@slipway/contracts';
import { Skipped, type Task, TaskResult } from '@slipway/evaluation';
import * as z from 'zod';
import { stackHome } from '../stack/index';

const Entry = z
  .object({
    /** Why it is no task, if asking again would not change that. */
    skipped: Skipped,
    expected: Expectation,
    /** The run that is to solve it, and what it had cost when it last stopped. */
    run: z.string(),
    cost_usd: z.number(),
    result: TaskResult,
    patch: z.string(),
  })
  .partial();
export type Entry = z.infer<typeof Entry>;

const Saved = z.object({ version: z.literal(1), id: z.string(), entries: z.record(z.string(), Entry) });
type Saved = z.infer<typeof Saved>;

const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

const empty = (): Saved => ({ version: 1, id: randomUUID(), entries: {} });

export class Journal {
  readonly dir: string;
  private readonly file: string;
  private saved: Saved;

  /** `measured` tells one evaluation from another: the server, where the tasks come from, and how they are run. */
  constructor(measured: unknown, { fresh = false }: { fresh?: boolean }) {
    this.dir = join(stackHome(process.env), 'evals', digestOf(measured));
    this.file = join(this.dir, 'journal.json');
    mkdirSync(this.dir, { recursive: true });
    this.saved = this.read(fresh) ?? empty();
    this.save();
  }

  /** The runs of the tasks that were begun and are not measured yet. */
  get openRuns(): string[] {
    return this.entries.flatMap(({ run, result }) => (run && !result ? [run] : []));
  }

  get measuredCount(): number {
    return this.entries.filter(({ result }) => result).length;
  }

  clear(): void {
    this.saved = empty();
    this.save();
  }

  recordCost(run: string, cost_usd: number): void {
    for (const entry of this.entries) if (entry.run === run) entry.cost_usd = cost_usd;
    this.save();
  }

  /** It is part of each run's key, so a request that is made again joins its run. */
  get id(): string {
    return this.saved.id;
  }

  get entries(): Entry[] {
    return Object.values(this.saved.entries);
  }

  /** A task that was edited in its file is another task. */
  of(task: Task): Entry {
    return this.saved.entries[digestOf(task)] ?? {};
  }

  record(task: Task, more: Entry): void {
    this.saved.entries[digestOf(task)] = { ...this.of(task), ...more };
    this.save();
  }

  private read(mayBeLost: boolean): Saved | null {
    if (!existsSync(this.file)) return null;
    try {
      return Saved.parse(JSON.parse(readFileSync(this.file, 'utf8')));
    } catch (error) {
      if (mayBeLost) return null;
      const why = error instanceof z.ZodError ? 'it is not as this version writes it' : messageOf(error);
      throw new BadInput(`${this.file} cannot be read (${why}); add --fresh to begin again.`);
    }
  }

  private save(): void {
    const partial = `${this.file}.${process.pid}`;
    writeFileSync(partial, JSON.stringify(this.saved), { flush: true });
    renameSync(partial, this.file);
  }
}
