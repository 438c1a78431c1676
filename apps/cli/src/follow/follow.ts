import { BadInput, type CloudEvent, fromCloudEvent, messageOf, type RunDetail } from '@slipway/contracts';
import type { Client } from '../client/client';
import { type Line, tell } from '../output';
import { Progress, traceLines } from './progress';
import { askQuestion, canPrompt } from './prompts';
import { type View, Watch } from './watch';
import { childPrefix, clockTime, taskLines } from './words';

interface Start {
  id: string;
  /** The last event that is not news to this command. */
  sequence: number;
}

/** Reads the run's past, which the lines to come build on, and shows what came after `sequence`. */
export async function catchUp(client: Client, { id, sequence }: Start): Promise<Watch> {
  const progress = new Progress();
  // Traces and children are not in the run's sequence, so their time says whether they are news.
  let since = '';
  const show = (time: string, lines: Line[], prefix = ''): void => {
    for (const { text, tone } of lines) tell(`${clockTime(time)} ${prefix}${text}`, tone);
  };
  const linesOf = (source: Progress, cloudEvent: CloudEvent): Line[] => {
    const event = fromCloudEvent(cloudEvent);
    return event ? source.lines(event) : [];
  };
  const view = (prefix: string, own: Progress): View => ({
    event(event) {
      const lines = linesOf(own, event);
      if (event.time > since) show(event.time, lines, prefix);
    },
    trace: (trace) => show(trace.time, trace.time > since ? traceLines(trace) : [], prefix),
    child: (name) => view(prefix + childPrefix(name), own.ofChild()),
  });

  const watch = new Watch(client, id, {
    ...view('', progress),
    event(event) {
      const lines = linesOf(progress, event);
      if (Number(event.sequence) > sequence) show(event.time, lines);
      else since = event.time;
      if (Number(event.sequence) === sequence) tell(progress.agents);
    },
  });
  await watch.showOwnEvents();
  return watch;
}

/** False if the person would rather not answer now. */
async function askAndAnswer(client: Client, { id, question, plan }: RunDetail): Promise<boolean> {
  if (!question || !canPrompt()) return false;
  if (question.id === 'approve_plan' && plan) tell([...taskLines(plan), `The whole plan: slipway status ${id}`].join('\n'));
  const answer = await askQuestion(question);
  if (!answer) return false;
  await client
    .persist(() => client.steer(id, 'answer', answer))
    .catch((error: unknown) => {
      // Somebody else answered first, or the answer is to be asked for again.
      if (!(error instanceof BadInput)) throw error;
      tell(error.message, 'warning');
    });
  return true;
}

/** Shows a run's progress, and puts its questions on a terminal, until it is finished or blocked. */
export async function follow(client: Client, start: Start): Promise<RunDetail> {
  try {
    const watch = await catchUp(client, start);
    for (;;) {
      const run = await watch.untilStopped();
      if (!(await askAndAnswer(client, run))) return run;
    }
  } catch (cause) {
    // Never BadInput, whose exit status would say that there is no run.
    throw new Error(`${messageOf(cause)} The run is kept: rejoin it with \`slipway wait ${start.id}\`.`, { cause });
  }
}

/** Has Ctrl-C leave the run at work, and say so. */
export function leaveOnInterrupt(id: string): void {
  process.once('SIGINT', () => {
    tell(`\nRun ${id} goes on without this command.\n  To rejoin it: slipway wait ${id}\n  To cancel it: slipway cancel ${id}`);
    process.exit(130);
  });
}
