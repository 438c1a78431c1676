// accept, for a check: the same verification, review and adjudication, with a verdict in place of a fixer.
import { isUnresolved, shortSha, type Finding, type JobInput } from '@slipway/contracts';
import { fact } from '../../engine/fact';
import { required } from '../../engine/state';
import { record, work, type Move, type WantedJob } from '../../engine/step';
import { requireCoverage } from '../accept/coverage';
import { describeRedBase } from '../accept/red-base';
import { isAboutSecrets } from '../accept/secrets';
import { surveyJob } from '../accept/survey';
import { distinctFindings, listFindings, withoutHistory } from '../findings';
import { headOf, targetOf } from '../head';
import { codeJob } from '../job-inputs';
import { runUrlOf } from '../pull/kinds';
import { replacedCommandsOf } from '../repo-commands';
import type { ChangeRun } from '../state';
import { gatherEvidence, judgeFindings } from './accept';

type Verdict = JobInput<'post-check'>['verdict'];

export function check(run: ChangeRun): Move | null {
  const { change } = run.evidence;
  if (!change) return work('qa_review', `Verifying and reviewing ${shortSha(headOf(run).sha)}.`, surveyJob(run));
  if (change.files.length === 0) return failed(run, 'It changes nothing against its base.');

  // As in any run, no reviewer is shown a change that seems to hold a credential.
  const secrets = run.findings.filter((finding) => isAboutSecrets(finding) && isUnresolved(finding));
  if (secrets.length > 0) return failed(run, `It seems to hold a credential: ${listFindings(secrets)}.`);

  const gathering = gatherEvidence(run, change) ?? judgeFindings(run);
  if (gathering) return gathering;
  const valid = distinctFindings(run.findings).filter(isUnresolved);
  if (valid.length > 0) return failed(run, `It does not pass: ${listFindings(valid)}.`);

  const verification = required(run.evidence.verification, 'verification');
  if (!verification.passed) return failed(run, describeRedBase(run, verification));
  if (!run.evidence.review?.approved) {
    // Every finding was dismissed, but no verdict is rewritten: those who objected have to approve it themselves.
    return run.rounds.review < run.settings.limits.review_rounds
      ? record(fact('review.repeated', { commit: headOf(run).sha }))
      : failed(run, 'Review does not approve it, though no finding was upheld.');
  }
  const verdict = { passed: true, verification, replaced_commands: replacedCommandsOf(run) } as const;
  return requireCoverage(run, change) ?? post(run, verdict);
}

function failed(run: ChangeRun, reason: string): Move {
  return post(run, { passed: false, reason }) ?? { type: 'fail', reason };
}

/** A status does not say against what its commit was reviewed, so the review of one layer of a stack gives none. */
function hasAudience(run: ChangeRun): boolean {
  const { forge, base_branch } = targetOf(run);
  return forge && (run.pull_request !== null || base_branch === run.inspection?.default_branch);
}

/** Null once the forge has the verdict, or if it is to get none. */
function post(run: ChangeRun, verdict: Verdict): Move | null {
  if (!hasAudience(run) || run.posted?.passed === verdict.passed) return null;
  return work('delivering', `Posting the verdict on ${shortSha(headOf(run).sha)}.`, postJob(run, verdict));
}

function postJob(run: ChangeRun, verdict: Verdict): WantedJob {
  const at = headOf(run);
  const isWorthPosting = (finding: Finding): boolean => isUnresolved(finding) || finding.status === 'noted';
  return {
    purpose: { type: 'post-check', head: at.sha, passed: verdict.passed },
    label: 'post the verdict',
    at,
    build: (context) => ({
      kind: 'post-check',
      input: {
        ...codeJob(run, context),
        branch: targetOf(run).branch,
        number: run.inspection?.pull?.number ?? null,
        run_url: runUrlOf(run),
        verdict,
        findings: distinctFindings(run.findings).filter(isWorthPosting).map(withoutHistory),
      },
    }),
  };
}
