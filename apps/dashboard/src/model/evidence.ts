// What the evidence card says. It is green only when the status is SUCCESS, the three commits bear that out, and
// nothing is disclosed.
import { count, isBlocked, isWorking, type RunDetail, type Verification } from '@slipway/contracts';
import type { Mark, Tone } from './words';

export interface Proof extends Mark {
  commit: string | null;
  note: string;
}

export interface Evidence {
  headline: Mark;
  tested: Proof;
  approved: Proof;
  delivered: Proof;
  /** What to know before trusting it. */
  caveats: string[];
}

export type RunEvidence = Pick<
  RunDetail,
  'state' | 'result' | 'findings' | 'envelope' | 'evidence' | 'head' | 'is_check'
>;

function missing(run: RunEvidence, what: string): Proof {
  return { label: isWorking(run.state) ? 'Not yet' : `Not ${what}`, tone: 'quiet', commit: null, note: '' };
}

function tested(run: RunEvidence): Proof {
  if (!run.evidence.verification) return missing(run, 'tested');
  const { commit, passed, commands } = run.evidence.verification;
  const decisive = commands.find(({ purpose, result }) => (passed ? purpose === 'verify' : result === 'failed'));
  const note = [decisive?.command, decisive?.summary].filter(Boolean).join(': ');
  return passed ? { label: 'Passed', tone: 'good', commit, note } : { label: 'Failed', tone: 'bad', commit, note };
}

/** An approval stays with an earlier commit only through a rebase that left the patch as it was. */
const wasCarried = ({ evidence: { review }, head }: RunEvidence): boolean =>
  review !== null && head !== null && review.commit !== head.sha;

function approved(run: RunEvidence): Proof {
  if (!run.evidence.review) return missing(run, 'reviewed');
  const { commit, verdict, approved: approves } = run.evidence.review;
  const open = run.findings.filter(
    ({ status, source }) => source !== 'verification' && (status === 'open' || status === 'valid'),
  );
  if (!approves || open.length > 0) {
    const note = open.length > 0 ? `${count(open.length, 'finding')} open` : '';
    return { label: 'Not approved', tone: verdict === 'CRITICAL_ISSUES' ? 'bad' : 'warning', commit, note };
  }
  return wasCarried(run)
    ? { label: 'Same patch', tone: 'good', commit, note: 'Read before a rebase that left the patch as it was' }
    : { label: 'Approved', tone: 'good', commit, note: 'By every reviewing agent' };
}

function delivered(run: RunEvidence): Proof {
  const { delivery, verification } = run.evidence;
  if (!delivery) return missing(run, 'delivered');
  const { commit, branch, pull_request, pushed } = delivery;
  const note = `${pull_request ? 'Pull request from' : pushed ? 'Pushed to' : 'Local branch'} ${branch}`;
  return commit === verification?.commit
    ? { label: 'Delivered', tone: 'good', commit, note }
    : { label: 'Not the tested commit', tone: 'bad', commit, note };
}

/** A gap that is not among the result's residual risks. Where mutants were tried, those say what no test covers. */
function gapOf({ proof, proof_problem, mutation }: Verification): string | null {
  if (proof === 'not_run' && !proof_problem)
    return 'The tests were not tried on the base, so they may pass without this change.';
  const isUnknown = proof === 'no_tests_changed' && !mutation;
  return isUnknown ? 'No test was added or changed, so none is known to cover this change.' : null;
}

function caveatsOf({ result, findings, evidence: { verification } }: RunEvidence): string[] {
  const having = (status: string): RunEvidence['findings'] => findings.filter((finding) => finding.status === status);
  const unproven = verification?.passed ? gapOf(verification) : null;
  return [
    ...(result?.residual_risks ?? having('waived').map(({ id, title }) => `Waived ${id}: ${title}`)),
    ...(unproven ? [unproven] : []),
    ...having('dismissed').map(({ id, title }) => `An agent dismissed ${id}: ${title}`),
  ];
}

function headlineOf(run: RunEvidence, { caveats, ...proofs }: Omit<Evidence, 'headline'>): Mark {
  const say = (label: string, tone: Tone): Mark => ({ label, tone });
  if (run.envelope !== undefined) return say('This workflow delivers nothing', 'quiet');
  if (isWorking(run.state)) return say('No result yet', 'quiet');
  if (run.is_check && run.state === 'failed') return say('The check has failed', 'bad');
  if (run.is_check && run.state === 'completed')
    return say('The check has passed', caveats.length > 0 ? 'warning' : 'good');
  if (!run.evidence.delivery && isBlocked(run.state)) return say('Nothing is delivered yet', 'quiet');
  if (!run.evidence.delivery) return say('Nothing was delivered', run.state === 'failed' ? 'bad' : 'quiet');
  if (run.result?.status !== 'SUCCESS' || Object.values(proofs).some(({ tone }) => tone !== 'good'))
    return say('Delivered, but the run is no success', 'bad');
  const claim = wasCarried(run)
    ? 'The tested commit was delivered, with the approved patch'
    : 'One commit was tested, approved and delivered';
  return caveats.length > 0 ? say(`${claim}; ${count(caveats.length, 'caveat')}`, 'warning') : say(claim, 'good');
}

export function evidenceOf(run: RunEvidence): Evidence {
  const parts = { tested: tested(run), approved: approved(run), delivered: delivered(run), caveats: caveatsOf(run) };
  return { headline: headlineOf(run, parts), ...parts };
}
