import { count, type Inspection, type IssueComments, JobFailed, type JobInput } from '@slipway/contracts';
import { type Issue, openForge, parseIssueUrl } from '@slipway/forges';
import { acceptanceCriteria } from '@slipway/plans';
import { notConfigured } from './forge';
import type { DeliveryContext } from './job';

type Job = Pick<JobInput<'diff'>, 'forges'>;

/** No request goes to a host that is not a configured forge. Comments that the forge refuses are done without. */
export async function readIssue(
  url: string,
  { forges }: Job,
  { env, reporter }: DeliveryContext,
): Promise<Issue & { comments?: IssueComments }> {
  const named = parseIssueUrl(url);
  const forge = openForge({ url, forges, env });
  if (!named || !forge) return notConfigured(url);
  const issue = await forge.issue(named.number);
  try {
    return { ...issue, comments: await forge.issueComments(named.number) };
  } catch (error) {
    if (!(error instanceof JobFailed) || error.failure === 'transient') throw error;
    reporter.trace('warning', `The issue's comments cannot be read, so the run goes on without them. ${error.message}`);
    return issue;
  }
}

export async function inspectIssue(job: JobInput<'inspect'>, context: DeliveryContext): Promise<Inspection['issue']> {
  if (job.issue_url === null) return null;
  try {
    const issue = job.issue_text ?? (await readIssue(job.issue_url, job, context));
    const leftOut = issue.comments && describeLeftOut(issue.comments);
    if (leftOut) context.reporter.trace('warning', leftOut);
    return { ...issue, criteria: acceptanceCriteria(issue.body) };
  } catch (error) {
    if (error instanceof JobFailed && error.failure !== 'transient') return { error: error.message };
    throw error;
  }
}

function describeLeftOut({ kept, from_others, over_limit }: IssueComments): string | null {
  const parts = [
    from_others > 0 && `${from_others} from people who are not its author and are not known to have write access`,
    over_limit > 0 && `the earliest ${over_limit}, for length`,
  ].filter(Boolean);
  return parts.length > 0
    ? `The agents get ${count(kept.length, 'comment')} of the issue. Left out: ${parts.join(', and ')}.`
    : null;
}
