import * as z from 'zod';
import { CriterionResult } from '../envelopes';
import { Finding, Lens, ReplacedCommand, Verification } from '../evidence';
import { Sha } from '../fields';
import { Criterion, ScopeChange } from '../plan';
import { Sibling } from '../repos';
import { Identity } from '../result';
import { ExplainedAlteration } from '../test-evidence';
import { Usage } from '../usage';
import { HandOff } from './inputs';

/** What the delivery service is told of a run, to write the pull request's text from. */
export const RunReport = z.object({
  title: z.string(),
  /** Where people can see the run. */
  run_url: z.string().optional(),
  identity: Identity,
  goal: z.string(),
  issue_url: z.string().nullable(),
  tasks: z.array(HandOff),
  criteria: z.array(Criterion.extend({ result: CriterionResult.nullable() })),
  verification: Verification,
  replaced_commands: z.array(ReplacedCommand).default([]),
  /** The commit that the reviewers read: the delivered one, or one with the same patch before a rebase. */
  approved_commit: Sha,
  lenses: z.array(Lens),
  findings: z.array(Finding),
  scope_changes: z.array(ScopeChange),
  alterations: z.array(ExplainedAlteration).optional(),
  risks: z.array(z.string()),
  /** The risks that a reviewer should read first. */
  look_at: z.array(z.string()).optional(),
  cost: Usage,
  /** Every repository of the change, this one too; none if there is only this one. */
  siblings: z.array(Sibling).default([]),
});
export type RunReport = z.infer<typeof RunReport>;
