// What Slipway checks and records of a change: gates, commands and findings.
import * as z from 'zod';
import { Judgment, ReportedFinding } from './envelopes';
import { Sha } from './fields';

export const Check = z.object({ item: z.string(), ok: z.boolean(), note: z.string() });
export type Check = z.infer<typeof Check>;

export const GateReport = z.object({ gate: z.string(), turn: z.int(), checks: z.array(Check) });
export type GateReport = z.infer<typeof GateReport>;

export const CommandRun = z.object({
  command: z.string(),
  result: z.enum(['passed', 'failed', 'not-run']),
  summary: z.string(),
});
export type CommandRun = z.infer<typeof CommandRun>;

export const VerifiedCommand = CommandRun.extend({
  purpose: z.enum(['setup', 'check', 'verify']),
  /** The end of what a failed command printed. */
  output: z.string(),
  fails_at_base: z.boolean(),
});
export type VerifiedCommand = z.infer<typeof VerifiedCommand>;

/**
 * What Slipway saw when it ran the repository's commands in a clean checkout. The state machine draws the conclusions.
 */
export const Verification = z.object({
  commit: Sha,
  commands: z.array(VerifiedCommand),
  /** How the changed tests did on the base, with none of the other changes. */
  proof: z.enum(['fail_at_base', 'pass_at_base', 'no_tests_changed', 'only_tests_changed', 'tests_inline', 'not_run']),
  /** Tracked files that the commands rewrote. */
  rewritten: z.array(z.string()),
  /** Those of them that the change has to answer for. Where this is left out, they are those that it touches. */
  outdated: z.array(z.string()).optional(),
});
export type Verification = z.infer<typeof Verification>;

/** One of the repository's own commands that a run did not use, and what ran in its place, if anything did. */
export const ReplacedCommand = z.object({
  purpose: VerifiedCommand.shape.purpose,
  command: z.string(),
  by: z.string().nullable(),
});
export type ReplacedCommand = z.infer<typeof ReplacedCommand>;

export const Lens = z.enum(['general', 'security', 'standards', 'integration', 'spec']);
export type Lens = z.infer<typeof Lens>;

/**
 * A part of a diff that one reviewer can read. A file too large for one part is cut into `slices`, of which this is
 * one.
 */
export const ReviewPart = z.object({
  number: z.int(),
  of: z.int(),
  files: z.array(z.string()),
  slice: z.object({ number: z.int(), slices: z.int() }).nullable(),
});
export type ReviewPart = z.infer<typeof ReviewPart>;

/** A finding as the run keeps it, under one id for however many rounds it appears in. */
export const Finding = ReportedFinding.omit({ repeats: true }).extend({
  id: z.string(),
  source: z.enum(['review', 'criterion', 'proof', 'verification']),
  status: z.enum(['open', 'valid', 'dismissed', 'fixed', 'waived', 'noted']),
  judgment: Judgment.nullable(),
});
export type Finding = z.infer<typeof Finding>;

/** Whether a finding still blocks the change: it has not been fixed, dismissed or waived. */
export function isUnresolved({ status }: Pick<Finding, 'status'>): boolean {
  return status === 'open' || status === 'valid';
}
