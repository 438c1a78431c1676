import { BadInput, messageOf, type RunDetail } from '@slipway/contracts';
import type { Client } from '../client/client';
import { commandLine } from '../invocation';
import type { GlobalOptions } from '../options';
import { canPrompt, type Line, tell } from '../output';
import type { InterruptHandler } from './interrupt';
import { Progress, traceLines } from './progress';
import { type View, Watch } from './watch';
import { childPrefix, clockTime, taskLines } from './format';

interface Start {
  id: string;
  /** Events up to this one happened before the command, and are not shown. */
  sequence: number;
}

/** Reads all of the run's events, which later lines depend on, and shows those after `sequence`. */
export async function catchUp(client: Client, { id, sequence }: Start): Promise<Watch> {
  const progress = new Progress();
  // Traces and children's events have no place in the run's sequence, so their time decides whether they are shown.
  let since = '';
  const show = (time: string, lines: Line[], prefix = ''): void => {
    for (const { text, tone } of lines) tell(`${clockTime(time)} ${prefix}${text}`, tone);
  };
  const view = (prefix: string, childProgress: Progress): View => ({
    event(event) {
      const lines = childProgress.linesOf(event);
      if (event.time > since) show(event.time, lines, prefix);
    },
    trace: (trace) => show(trace.time, trace.time > since ? traceLines(trace) : [], prefix),
    child: (name) => view(prefix + childPrefix(name), childProgress.ofChild()),
  });

  const watch = new Watch(client, id, {
    ...view('', progress),
    event(event) {
      const lines = progress.linesOf(event);
      if (Number(event.sequence) > sequence) show(event.time, lines);
      else since = event.time;
      if (Number(event.sequence) === sequence) tell(progress.agents);
    },
  });
  await watch.showOwnEvents();
  return watch;
}

/** False if the person would rather not answer now. */
async function askAndAnswer(client: Client, run: RunDetail, options: GlobalOptions): Promise<boolean> {
  const { id, question, about } = run;
  if (!question || !canPrompt()) return false;
  const { id: asker, plan } = question.child ? await client.run(question.child) : run;
  if (question.id === 'approve_plan' && plan)
    tell([...taskLines(plan), `The whole plan: ${commandLine(options, 'status', asker)}`].join('\n'));
  const answer = await (await import('./prompts')).askQuestion(question);
  if (!answer) return false;
  await client
    .withReconnect(() => client.steer(id, 'answer', { ...answer, about }))
    .catch((error: unknown) => {
      // Somebody else answered first, the question has changed, or the answer is to be asked for again.
      if (!(error instanceof BadInput)) throw error;
      tell(error.message, 'warning');
    });
  return true;
}

/** Shows a run's progress until it is finished or blocked. On a terminal it also asks the run's questions. */
export async function follow(
  client: Client,
  start: Start,
  options: GlobalOptions,
  interrupts: InterruptHandler,
): Promise<RunDetail> {
  try {
    const watch = await catchUp(client, start);
    for (;;) {
      const run = await watch.untilStopped();
      if (await askAndAnswer(client, run, options)) continue;
      interrupts.onceStopped(run.id);
      return run;
    }
  } catch (cause) {
    // Never BadInput, whose exit status would say that there is no run.
    throw new Error(`${messageOf(cause)} The run is kept.\nNext: ${commandLine(options, 'wait', start.id)}`, { cause });
  }
}
