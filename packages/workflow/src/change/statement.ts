// What the coordinator signs of a commit. Only one that meets the rules of SUCCESS gets a statement.
import {
  isFinished,
  PREDICATE_TYPE,
  STATEMENT_TYPE,
  toleratedIn,
  type Job,
  type JobOutput,
  type Repo,
  type Statement,
} from '@slipway/contracts';
import { fact, type Fact } from '../engine/fact';
import { hasStep, required } from '../engine/state';
import { directivesOf } from './directives';
import { baseOf, headOf, targetOf } from './head';
import { withRemotes } from './job-inputs';
import { scopeChangesOf } from './planning/request';
import { isCheck, runUrlOf } from './pull/kinds';
import { replacedCommandsOf } from './repo-commands';
import { risksOf } from './risks';
import type { ChangeRun } from './state';
import { resultEvidenceOf, unmetRule } from './success';

/** Why a run has no statement, as the end of a sentence. Null if it is to have one. */
export function whyNoStatement(run: ChangeRun): string | null {
  if (run.options.evaluation) return 'it is part of an evaluation';
  if (!hasStep(run, 'deliver') && !isCheck(run)) return 'its workflow delivers no commit';
  if (!isFinished(run.state)) return 'it has not ended yet';
  const isSuccess = run.state === 'completed' && unmetRule(run, resultEvidenceOf(run)) === null;
  return isSuccess ? null : 'it did not end in SUCCESS';
}

/** Null unless the run has ended in SUCCESS. */
export function finalStatement(run: ChangeRun): Statement | null {
  return whyNoStatement(run) === null ? statementOf(run) : null;
}

/**
 * For the last job of a run, which writes it as a git note. CI starts on the push, so the note has to come before it:
 * the head is held to the rules as if it were delivered.
 */
export function statementForJob(run: ChangeRun, job: Job): Statement | null {
  const isLast = job.kind === 'publish' || (job.kind === 'post-check' && job.input.verdict.passed);
  if (!isLast || run.options.evaluation) return null;
  const { branch } = targetOf(run);
  const delivery = { branch, commit: job.input.at.sha, pull_request: null, pushed: false, worktree: null };
  return unmetRule(run, { ...resultEvidenceOf(run), delivery }) === null ? statementOf(run) : null;
}

export function missingNoteRisk({ missing_note: risk }: JobOutput<'post-check'>): Fact[] {
  return risk === undefined ? [] : [fact('risk.noted', { risk })];
}

function addressOf({ remotes, remote, location }: Repo): string {
  return remotes?.forge_url ?? remotes?.base_url ?? remote ?? location;
}

function statementOf(run: ChangeRun): Statement {
  const verification = required(run.evidence.verification, 'verification');
  const review = required(run.evidence.review, 'review');
  const repository = addressOf(withRemotes(run.repo, run.inspection));
  return {
    _type: STATEMENT_TYPE,
    subject: [{ name: repository, digest: { gitCommit: headOf(run).sha, gitTree: run.evidence.change?.tree } }],
    predicateType: PREDICATE_TYPE,
    predicate: {
      kind: isCheck(run) ? 'check' : 'delivery',
      run: { id: run.id, parent: run.parent?.id, url: runUrlOf(run), started_at: run.created_at },
      repository,
      branch: targetOf(run).branch,
      base: baseOf(run),
      commands: verification.commands.map(({ purpose, command, result, summary, fails_at_base }) => {
        return { purpose, command, result, summary, fails_at_base };
      }),
      replaced_commands: replacedCommandsOf(run),
      tolerated_failures: toleratedIn(verification) ?? null,
      tested_with: directivesOf(run).providers.map(({ repo, at }) => ({ repository: addressOf(repo), commit: at.sha })),
      review: {
        approved_commit: review.commit,
        reviewers: review.reviewers ?? review.lenses.map((lens) => ({ lens, agent: null, model: null })),
      },
      waivers: scopeChangesOf(run),
      residual_risks: risksOf(run),
    },
  };
}
