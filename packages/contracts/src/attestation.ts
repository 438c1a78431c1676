// The signed statement of a commit: an in-toto Statement v1 in a DSSE envelope. Their own fields keep their spelling.
import * as z from 'zod';
import { CommandRun, ReplacedCommand, VerifiedCommand } from './evidence';
import { Instant, Sha } from './fields';
import { ScopeChange } from './plan';
import { TestList } from './test-evidence';

export const PAYLOAD_TYPE = 'application/vnd.in-toto+json';
export const STATEMENT_TYPE = 'https://in-toto.io/Statement/v1';
export const PREDICATE_TYPE = 'urn:slipway:statement:v1';
export const NOTES_REF = 'refs/notes/slipway';

/** The agent that a job was given. `model` is null if the choice was left to the program. */
export const AgentName = z.object({ use: z.string(), model: z.string().nullable() });
export type AgentName = z.infer<typeof AgentName>;

export const Reviewer = z.object({
  lens: z.string(),
  agent: z.string().nullable().describe('Null if an earlier release started the review, and did not record it.'),
  model: z.string().nullable().describe('As it was configured. Null if the choice was left to the agent.'),
});
export type Reviewer = z.infer<typeof Reviewer>;

const Predicate = z.object({
  kind: z.enum(['delivery', 'check']).describe("A run's own change, or somebody's commit that passed `slipway check`."),
  run: z.object({ id: z.string(), parent: z.string().optional(), url: z.string().optional(), started_at: Instant }),
  repository: z.string(),
  branch: z.string(),
  base: Sha.describe('Review read the difference between this commit and the subject.'),
  commands: z.array(CommandRun.extend(VerifiedCommand.pick({ purpose: true, fails_at_base: true }).shape)),
  replaced_commands: z.array(ReplacedCommand),
  tolerated_failures: TestList.nullable(),
  tested_with: z
    .array(z.object({ repository: z.string(), commit: Sha }))
    .describe('The other repositories of the run.'),
  review: z.object({
    approved_commit: Sha.describe('What the reviewers read. If it is not the subject, it has the same patch.'),
    reviewers: z.array(Reviewer),
  }),
  waivers: z.array(ScopeChange),
  residual_risks: z.array(z.string()),
});

const Subject = z.object({
  name: z.string(),
  digest: z.object({
    gitCommit: Sha,
    gitTree: Sha.optional().describe('Left out only if an earlier release made the commit.'),
  }),
});

/** It holds no time of signing, so signing the same evidence again gives the same envelope. */
export const Statement = z.object({
  _type: z.literal(STATEMENT_TYPE),
  subject: z.tuple([Subject]),
  predicateType: z.literal(PREDICATE_TYPE),
  predicate: Predicate,
});
export type Statement = z.infer<typeof Statement>;

export const DsseEnvelope = z.object({
  payloadType: z.string(),
  payload: z.string(),
  signatures: z.array(z.object({ keyid: z.string().optional(), sig: z.string() })),
});
export type DsseEnvelope = z.infer<typeof DsseEnvelope>;

/** A statement for the delivery service to write as a git note. A server gets it only with `push`. */
export const StatementNote = z.object({ envelope: DsseEnvelope, push: z.boolean() });
export type StatementNote = z.infer<typeof StatementNote>;

/** Of a run, or of one child of a parent: its statement, or else why it has none. */
export const RunAttestation = z.object({
  run_id: z.string(),
  /** A child's name in its parent. */
  name: z.string().optional(),
  envelope: DsseEnvelope.nullable(),
  reason: z.string().optional(),
});
export type RunAttestation = z.infer<typeof RunAttestation>;

export const AttestationKey = z.object({
  id: z.string(),
  public_key: z.string().describe('As PEM.'),
  created_at: Instant,
  /** Whether new statements are signed with it. */
  current: z.boolean(),
});
export type AttestationKey = z.infer<typeof AttestationKey>;
