import { messageOf } from '@slipway/contracts';
import { connect } from '../client/client';
import { conclude } from '../follow/ending';
import { catchUp, follow } from '../follow/follow';
import { InterruptHandler } from '../follow/interrupt';
import { commandLine } from '../invocation';
import type { RunFlags } from '../options';
import { tell } from '../output';
import { exportQueue, prepareExport } from '../queue/export';
import { type QueueHistory, readHistory } from '../queue/history';
import { applyPatches } from '../queue/patches';
import { printReport } from '../queue/report';
import { buildQueueRequest } from '../queue/request';
import { submit } from './run';

export async function queue(argument: string, flags: RunFlags & { export?: string }): Promise<void> {
  const interrupts = new InterruptHandler(flags);
  interrupts.beforeAnyRun();
  const { request, repo, file } = await buildQueueRequest(argument, flags);
  const folder = flags.export;
  if (folder !== undefined) await prepareExport(folder, file);
  const client = await connect(flags, { needsKeys: true });
  const submission = await submit(client, request, interrupts);
  const appliesPatches = request.queue?.wishes?.auto_commit === false;
  // `wait` would neither export nor apply the patches.
  const again = commandLine({}, ...process.argv.slice(2).filter((word) => word !== '--fresh'));
  if (folder !== undefined || appliesPatches) interrupts.whileWorking(submission.id, again);
  await (flags.detach ? catchUp(client, submission) : follow(client, submission, flags, interrupts));

  const history = await readHistory(client, submission.id);
  const summary = flags.detach ? submission : history.run;
  const report = async (): Promise<void> => {
    if (summary.result) await printReport(client, history, flags);
    if (summary.result && appliesPatches) await applyPatches(client, repo, history, flags);
    if (folder !== undefined) await exportTo(folder, history);
  };
  await conclude(client, summary, { ...flags, again, report });
}

async function exportTo(folder: string, history: QueueHistory): Promise<void> {
  await exportQueue(folder, history).catch((cause: unknown) => {
    throw new Error(
      `The export to ${folder} failed (${messageOf(cause)}); the run is kept, so give this command again.`,
      {
        cause,
      },
    );
  });
  tell(`Exported to ${folder}`);
}
