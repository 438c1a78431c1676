import { isWorking, type RunDetail, Submission } from '@slipway/contracts';
import { type Client, connect } from '../client/client';
import { remoteAddress } from '../client/server';
import { conclude } from '../follow/ending';
import { catchUp, follow } from '../follow/follow';
import { beforeAnyRun, onInterrupt, whileSubmitting, whileWorking } from '../follow/interrupt';
import { brief, costOf } from '../follow/words';
import { commandLine } from '../invocation';
import type { GlobalOptions, RunFlags } from '../options';
import { tell } from '../output';
import { buildRequest, type Request } from '../request/request';

const OPENINGS: Record<Submission['submission'], (id: string) => string> = {
  created: (id) => `Started run ${id}`,
  joined: (id) => `Joined run ${id}, which has this same input`,
  resumed: (id) => `Resumed run ${id}, which had stopped on this same input`,
  reported: (id) =>
    `Run ${id} has already delivered this same input, so it is only reported (--fresh starts a new one)`,
};

export async function submit(
  client: Client,
  body: Request,
  options: GlobalOptions,
  openings: Partial<typeof OPENINGS> = {},
): Promise<Submission> {
  const post = (): Promise<Submission> => client.json(Submission, '/runs', { body });
  whileSubmitting(options);
  // The stack may die just as it is found. The same input names the same run, so asking again is safe.
  const submission = await client.persist(post, { tries: body.fresh || remoteAddress() ? 1 : 2 });
  whileWorking(submission.id, options);
  const opening = openings[submission.submission] ?? OPENINGS[submission.submission];
  tell(`${opening(submission.id)}: ${brief(submission.title)}`, 'strong');
  return submission;
}

export async function run(input: string, flags: RunFlags): Promise<void> {
  beforeAnyRun();
  const request = await buildRequest(input, flags);
  const client = await connect(flags, { needsKeys: true });
  const submission = await submit(client, request, flags);
  // Even a detached run names its agent, since that is what it will cost.
  if (flags.detach) await catchUp(client, submission);
  const summary = flags.detach ? submission : await follow(client, submission, flags);
  await conclude(client, summary, flags);
}

function soFar({ tasks, jobs, cost }: RunDetail): string {
  const done = tasks.filter(({ status }) => status === 'done').length;
  const now = jobs.length > 0 ? `; now at: ${brief(jobs.join(', '))}` : '';
  return `Tasks done: ${done} of ${tasks.length}; cost so far: ${costOf(cost)}${now}`;
}

export async function wait(id: string, options: GlobalOptions): Promise<void> {
  onInterrupt(`Interrupted: the run is as it was.\nNext: ${commandLine(options, 'wait', id)}`);
  const client = await connect(options);
  const found = await client.run(id);
  whileWorking(found.id, options);
  tell(`Run ${found.id} (${found.state}): ${brief(found.title)}`, 'strong');
  if (isWorking(found.state) && found.tasks.length > 0) tell(soFar(found));
  if (found.parent)
    tell(
      `It is delivered together with the rest of run ${found.parent}: ${commandLine(options, 'wait', found.parent)}`,
    );
  const summary = await follow(client, found, options);
  const report = async (): Promise<void> => {
    const [{ readHistory }, { printReport }] = await Promise.all([
      import('../queue/history'),
      import('../queue/report'),
    ]);
    await printReport(client, await readHistory(client, summary.id), options);
  };
  await conclude(client, summary, { ...options, ...(summary.features && { report }) });
}
