// Tells the forge how a check went: the status on exactly the commit that was checked, and the findings.
import { createHash } from 'node:crypto';
import {
  clip,
  failingTests,
  type Finding,
  type FindingTest,
  type JobInput,
  type JobOutput,
  MAX_ATTACHED_TEST_LENGTH,
  oneLine,
  shortSha,
} from '@slipway/contracts';
import type { PostedFinding } from '@slipway/forges';
import { pushUrlOf, requireFollowing, requireForge } from './forge';
import { type DeliveryContext, openMirrorAtCommit } from './job';
import { type NoteOutcome, notesUrlOfPull, pushNote } from './notes';
import { breakReferences, codeSpan, escapeMarkdown } from './pull-request/escaping';
import { isInFork, setStatus } from './pull-request/set-status';
import { statusOf } from './pull-request/status';

type Job = JobInput<'post-check'>;

const MAX_DETAIL_LENGTH = 3000;

export async function postCheck(job: Job, context: DeliveryContext): Promise<JobOutput<'post-check'>> {
  const { at, verdict, number, findings } = job;
  const warn = (message: string): void => context.reporter.trace('warning', message);
  const renewLease = (): Promise<AbortSignal> => context.fence();
  if (number === null && !(await isPushed(job, context))) {
    warn(`${shortSha(at.sha)} is not pushed to ${job.branch}, so it gets no status.`);
    return {};
  }
  const { problem: missing_note } = await pushStatement(job, context);
  const description = verdict.passed ? statusOf(verdict) : clip(oneLine(verdict.reason), 140);
  const status = { passed: verdict.passed, description, url: job.run_url };
  const mayBeRefused = number !== null && isInFork(job.repo);
  await setStatus(requireForge(job, context), { sha: at.sha, status, mayBeRefused }, context);
  if (number === null || findings.length === 0) return { missing_note };

  const following = requireFollowing(job, context);
  const pull = await following.pull(number);
  if (pull?.state !== 'open' || pull.head !== at.sha)
    warn(`The findings are not posted, as ${shortSha(at.sha)} is no longer the head of an open pull request.`);
  else
    await following.ensureFindings(
      pull,
      findings.map((finding) => asPosted(finding, at.sha)),
      renewLease,
    );
  return { missing_note };
}

async function pushStatement(job: Job, context: DeliveryContext): Promise<NoteOutcome> {
  if (!job.note?.push) return {};
  const url = job.number === null ? pushUrlOf(job.repo) : notesUrlOfPull(job.repo);
  return pushNote({ job, context, mirror: await openMirrorAtCommit(job, context) }, [url]);
}

/** A checkout's branch may be ahead of the forge's. */
async function isPushed(job: Job, context: DeliveryContext): Promise<boolean> {
  const { repository, history } = await openMirrorAtCommit(job, context);
  const head = (await repository.refs(pushUrlOf(job.repo))).branches.get(job.branch);
  if (head === undefined) return false;
  await repository.ensureCommit(head);
  return history.contains(head, job.at.sha);
}

export function asPosted(finding: Finding, commit: string): PostedFinding {
  const { source, status, title, line, detail } = finding;
  const path = finding.file?.replace(/^\.\//, '') ?? null;
  const place = path !== null && line !== null ? { path, line } : null;
  const weight = status === 'noted' ? 'Minor, does not block' : 'Blocks';
  const where = path !== null && place === null ? ` (${codeSpan(path, 200)})` : '';
  const more =
    source === 'verification' ? codeBlock(detail, MAX_DETAIL_LENGTH) : escapeMarkdown(detail, MAX_DETAIL_LENGTH);
  const heading = `**${weight}:** ${escapeMarkdown(title, 300)}${where}`;
  const [proof] = failingTests(finding.tests);
  return {
    key: createHash('sha256')
      .update(JSON.stringify([commit, path, line, title]))
      .digest('hex')
      .slice(0, 16),
    place,
    body: [heading, detail.trim() && more, proof && describeProof(proof)].filter(Boolean).join('\n\n'),
  };
}

/** The test may be all that upholds the finding, so the author has to see it. */
function describeProof({ path, content }: FindingTest): string {
  const intro = `A reviewer wrote this test, as ${codeSpan(path, 200)}, and it fails on this commit:`;
  return `${intro}\n\n${codeBlock(content, MAX_ATTACHED_TEST_LENGTH)}`;
}

/** Indented, so that no line of a command's output can end the block, or be a marker or a forge's command. */
function codeBlock(output: string, maxLength: number): string {
  const text = breakReferences(clip(output.trim(), maxLength)).replaceAll('<!--', '<\u200b!--');
  return text.replace(/\r\n?/g, '\n').replace(/^/gm, '    ');
}
