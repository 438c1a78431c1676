import { randomUUID } from 'node:crypto';
import {
  addUsage,
  clip,
  type GateReport,
  type JobReport,
  NO_USAGE,
  oneLine,
  type Outcome,
  type Reporter,
  type TraceKind,
  type TraceRecord,
  type Usage,
} from '@slipway/contracts';
import type { Masker } from '@slipway/masking';
import { maskReport } from './mask-report';

const MAX_TEXT = 1000;
const MAX_DETAIL = 256_000;
/** For one attempt, in characters. */
const MAX_TOTAL = 16_000_000;
/** About what a record takes beside its text, so that a flood of short lines reaches the limit too. */
const RECORD_OVERHEAD = 500;

/** Collects one attempt's gates and spending, and sends its traces in order without making the job wait. */
export class JobReporter implements Reporter {
  private readonly gates: GateReport[] = [];
  private usage: Usage = NO_USAGE;
  private total = 0;
  private sending: Promise<void> = Promise.resolve();

  constructor(
    private readonly job: Pick<TraceRecord, 'run_id' | 'job_id' | 'label'>,
    private readonly masker: Masker,
    /** Never rejects. */
    private readonly send: (record: TraceRecord) => Promise<void>,
    /** Gets the total so far. */
    private readonly onSpend: (total: Usage) => void,
  ) {}

  trace(kind: TraceKind, text: string, detail?: string): void {
    if (this.total > MAX_TOTAL) return;
    // Masked before it is cut, or the start of a secret could survive.
    this.queue(
      kind,
      clip(oneLine(this.masker.text(text)), MAX_TEXT),
      detail && clip(this.masker.text(detail), MAX_DETAIL),
    );
    if (this.total > MAX_TOTAL) this.queue('warning', 'This job has logged too much; the rest of its log is left out.');
  }

  gate(report: GateReport): void {
    this.gates.push(report);
  }

  spend(usage: Usage): void {
    this.usage = addUsage(this.usage, usage);
    this.onSpend(this.usage);
  }

  /** Resolves when the traces so far are sent. */
  flush(): Promise<void> {
    return this.sending;
  }

  report(outcome: Outcome, input: unknown): JobReport {
    return maskReport({ outcome, usage: this.usage, gates: this.gates }, this.masker, input);
  }

  private queue(kind: TraceKind, text: string, detail?: string): void {
    this.total += RECORD_OVERHEAD + text.length + (detail?.length ?? 0);
    const record = { ...this.job, id: randomUUID(), time: new Date().toISOString(), kind, text, detail };
    this.sending = this.sending.then(() => this.send(record));
  }
}
