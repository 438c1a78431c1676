import { isWorking, type RunDetail, type Submission } from '@slipway/contracts';
import { type Client, connect } from '../client/client';
import { remoteAddress } from '../client/server';
import { conclude } from '../follow/ending';
import { catchUp, follow } from '../follow/follow';
import { InterruptHandler } from '../follow/interrupt';
import { shorten, costOf } from '../follow/format';
import { commandLine } from '../invocation';
import type { GlobalOptions, RunFlags } from '../options';
import { tell } from '../output';
import { buildPullRequestRun, isPullUrl } from '../request/pull-request';
import { buildRequest, type Request } from '../request/request';

const SUBMISSION_MESSAGES: Record<Submission['submission'], (id: string) => string> = {
  created: (id) => `Started run ${id}`,
  joined: (id) => `Joined run ${id}, which has this same input`,
  resumed: (id) => `Resumed run ${id}, which had stopped on this same input`,
  reported: (id) =>
    `Run ${id} has already delivered this same input, so it is only reported (--fresh starts a new one)`,
};

const CHECK_MESSAGES: Partial<typeof SUBMISSION_MESSAGES> = {
  reported: (id) => `Run ${id} has already checked this same commit, so it is only reported (--fresh starts a new one)`,
};

export async function submit(
  client: Client,
  body: Request,
  interrupts: InterruptHandler,
  messages: Partial<typeof SUBMISSION_MESSAGES> = {},
): Promise<Submission> {
  const post = (): Promise<Submission> => client.submit(body);
  interrupts.whileSubmitting();
  // The stack may die just as it is found. The same input names the same run, so asking again is safe.
  const submission = await client.withReconnect(post, { tries: body.fresh || remoteAddress() ? 1 : 2 });
  interrupts.whileWorking(submission.id);
  const wordings = { ...SUBMISSION_MESSAGES, ...(submission.is_check && CHECK_MESSAGES), ...messages };
  const message = wordings[submission.submission];
  tell(`${message(submission.id)}: ${shorten(submission.title)}`, 'strong');
  return submission;
}

export function run(input: string, flags: RunFlags): Promise<void> {
  const revises = flags.as === undefined && isPullUrl(input);
  return startRun(flags, () => (revises ? buildPullRequestRun({ url: input }, '', flags) : buildRequest(input, flags)));
}

/** Hands in what `build` gives, and follows that run to its end. */
export async function startRun(flags: RunFlags, build: () => Promise<Request>): Promise<void> {
  const interrupts = new InterruptHandler(flags);
  interrupts.beforeAnyRun();
  const request = await build();
  const client = await connect(flags, { needsKeys: true });
  const submission = await submit(client, request, interrupts);
  // Even with --detach, the line that names the run's agent is shown, because the agent decides what the run costs.
  if (flags.detach) await catchUp(client, submission);
  // A check that was only reported has its verdict, which a submission does not hold.
  const waits = !flags.detach || (submission.is_check && !isWorking(submission.state));
  const summary = waits ? await follow(client, submission, flags, interrupts) : submission;
  await conclude(client, summary, flags);
}

function progressSoFar({ tasks, jobs, cost }: RunDetail): string {
  const done = tasks.filter(({ status }) => status === 'done').length;
  const now = jobs.length > 0 ? `; now at: ${shorten(jobs.join(', '))}` : '';
  return `Tasks done: ${done} of ${tasks.length}; cost so far: ${costOf(cost)}${now}`;
}

export async function wait(id: string, options: GlobalOptions): Promise<void> {
  const interrupts = new InterruptHandler(options);
  interrupts.setMessage(`Interrupted: the run is as it was.\nNext: ${commandLine(options, 'wait', id)}`);
  const client = await connect(options);
  const found = await client.run(id);
  interrupts.whileWorking(found.id);
  tell(`Run ${found.id} (${found.state}): ${shorten(found.title)}`, 'strong');
  if (isWorking(found.state) && found.tasks.length > 0) tell(progressSoFar(found));
  if (found.parent)
    tell(
      `It is delivered together with the rest of run ${found.parent}: ${commandLine(options, 'wait', found.parent)}`,
    );
  const summary = await follow(client, found, options, interrupts);
  const report = async (): Promise<void> => {
    const [{ readHistory }, { printReport }] = await Promise.all([
      import('../queue/history'),
      import('../queue/report'),
    ]);
    await printReport(client, await readHistory(client, summary.id), options);
  };
  await conclude(client, summary, { ...options, ...(summary.features && { report }) });
}
