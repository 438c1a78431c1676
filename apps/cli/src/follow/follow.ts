import { BadInput, type CloudEvent, fromCloudEvent, messageOf, type RunDetail, type StoredTrace } from '@slipway/contracts';
import type { Client } from '../client/client';
import { eventsOf, tracesOf } from '../client/feed';
import { type Line, tell } from '../output';
import { Progress, traceLines } from './progress';
import { askQuestion, canPrompt } from './prompts';
import { type Watch, watch } from './watch';
import { clockTime, taskLines } from './words';

interface Start {
  id: string;
  /** The last event that is not news to this command. */
  sequence: number;
}

function show(time: string, lines: Line[]): void {
  for (const { text, tone } of lines) tell(`${clockTime(time)} ${text}`, tone);
}

/** Reads the run's past, which the lines to come build on, and shows what came after `sequence`. */
export async function catchUp(client: Client, { id, sequence }: Start): Promise<Watch> {
  const progress = new Progress();
  let since = '';
  const showEvent = (cloudEvent: CloudEvent): void => {
    const event = fromCloudEvent(cloudEvent);
    const lines = event ? progress.lines(event) : [];
    if (Number(cloudEvent.sequence) > sequence) show(cloudEvent.time, lines);
    else since = cloudEvent.time;
    if (Number(cloudEvent.sequence) === sequence) tell(progress.agents);
  };
  const showTrace = (trace: StoredTrace): void => show(trace.time, trace.time > since ? traceLines(trace) : []);

  const feed = eventsOf(client, id);
  for await (const event of feed.stored()) showEvent(event);
  return { id, events: { feed, show: showEvent }, traces: { feed: tracesOf(client, id, { detail: false }), show: showTrace } };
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
    const records = await catchUp(client, start);
    for (;;) {
      const run = await watch(client, records);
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
