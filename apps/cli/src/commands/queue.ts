import { messageOf } from '@slipway/contracts';
import { connect } from '../client/client';
import { conclude, tellStanding } from '../follow/ending';
import { catchUp, follow, leaveOnInterrupt } from '../follow/follow';
import type { RunFlags } from '../options';
import { print, tell } from '../output';
import { exportQueue, prepareExport } from '../queue/export';
import { readHistory } from '../queue/history';
import { leavePatches } from '../queue/patches';
import { printReport } from '../queue/report';
import { buildQueueRequest } from '../queue/request';
import { submit } from './run';

export async function queue(argument: string, flags: RunFlags & { export?: string }): Promise<void> {
  const { request, repo, file } = await buildQueueRequest(argument, flags);
  const folder = flags.export;
  if (folder !== undefined) await prepareExport(folder, file);
  const client = await connect(flags, { needsKeys: true });
  const submission = await submit(client, request);
  leaveOnInterrupt(submission.id);
  await (flags.detach ? catchUp(client, submission) : follow(client, submission));

  const history = await readHistory(client, submission.id);
  const summary = flags.detach ? submission : history.run;
  tellStanding(summary);
  if (!summary.result && !flags.json) print(summary.id);
  await conclude(client, summary, flags);
  if (summary.result) await printReport(client, history, flags);
  if (summary.result && request.queue?.wishes?.auto_commit === false) await leavePatches(client, repo, history);
  if (folder === undefined) return;
  await exportQueue(folder, history).catch((cause: unknown) => {
    throw new Error(`The export to ${folder} failed (${messageOf(cause)}); the run is kept, so give this command again.`, {
      cause,
    });
  });
  tell(`Exported to ${folder}`);
}
