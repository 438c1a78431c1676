import { Submission } from '@slipway/contracts';
import { type Client, connect } from '../client/client';
import { remoteAddress } from '../client/server';
import { conclude, tellStanding } from '../follow/ending';
import { catchUp, follow, leaveOnInterrupt } from '../follow/follow';
import { brief } from '../follow/words';
import type { GlobalOptions, RunFlags } from '../options';
import { print, tell } from '../output';
import { readHistory } from '../queue/history';
import { printReport } from '../queue/report';
import { buildRequest, type Request } from '../request/request';

const OPENINGS: Record<Submission['submission'], (id: string) => string> = {
  created: (id) => `Started run ${id}`,
  joined: (id) => `Joined run ${id}, which has this same input`,
  resumed: (id) => `Resumed run ${id}, which had stopped on this same input`,
  reported: (id) => `Run ${id} has already delivered this same input, so it is only reported (--fresh starts a new one)`,
};

export async function submit(client: Client, body: Request, openings: Partial<typeof OPENINGS> = {}): Promise<Submission> {
  const post = (): Promise<Submission> => client.json(Submission, '/runs', { body });
  // The stack may die just as it is found. The same input names the same run, so asking again is safe.
  const submission = await client.persist(post, { tries: body.fresh || remoteAddress() ? 1 : 2 });
  const opening = openings[submission.submission] ?? OPENINGS[submission.submission];
  tell(`${opening(submission.id)}: ${brief(submission.title)}`, 'strong');
  return submission;
}

export async function run(input: string, flags: RunFlags): Promise<void> {
  const request = await buildRequest(input, flags);
  const client = await connect(flags, { needsKeys: true });
  const submission = await submit(client, request);
  leaveOnInterrupt(submission.id);
  // Even a detached run names its agent, since that is what it will cost.
  if (flags.detach) await catchUp(client, submission);
  const summary = flags.detach ? submission : await follow(client, submission);
  tellStanding(summary);
  if (!summary.result && summary.state !== 'completed' && !flags.json) print(summary.id);
  await conclude(client, summary, flags);
}

export async function wait(id: string, options: GlobalOptions): Promise<void> {
  const client = await connect(options);
  const found = await client.run(id);
  tell(`Run ${found.id} (${found.state}): ${brief(found.title)}`, 'strong');
  if (found.parent) tell(`It is delivered together with the rest of run ${found.parent}: slipway wait ${found.parent}`);
  leaveOnInterrupt(found.id);
  const summary = await follow(client, found);
  tellStanding(summary);
  await conclude(client, summary, options);
  if (summary.features) await printReport(client, await readHistory(client, summary.id), options);
}
