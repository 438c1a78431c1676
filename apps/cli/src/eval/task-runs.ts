// The runs of one task, as requests to the server.
import {
  BadInput,
  type Evaluation,
  fromCloudEvent,
  HISTORY_IN_REACH,
  isBlocked,
  isWorking,
  REPLAY_AGENT,
  type RunDetail,
} from '@slipway/contracts';
import type { Task } from '@slipway/evaluation';
import { locateFolder } from '@slipway/git';
import type { Client } from '../client/client';
import { settingsIn, shorten } from '../follow/format';
import { Watch } from '../follow/watch';
import { tell } from '../output';
import { forServer, type Request } from '../request/request';

/** What all the runs of an evaluation have in common, and what only those have that call agents. */
export interface RunSettings {
  common: Pick<Request, 'setup' | 'verify' | 'tolerate_failing' | 'config_file'>;
  solving: Pick<Request, 'agent' | 'model' | 'workflow'>;
}

export interface StoppedRun {
  run: RunDetail;
  /** The coder's program, and its model. */
  agent: string;
  /** Without the time for which it stood still. */
  seconds: number;
}

export const titleOf = ({ instruction }: Task): string => shorten(instruction.split('\n', 1)[0] ?? '', 100);

export class TaskRuns {
  private hasWarned = false;

  constructor(
    readonly client: Client,
    private readonly settings: RunSettings,
  ) {}

  get replays(): boolean {
    return this.settings.solving.agent === REPLAY_AGENT;
  }

  /** Returns the run's id. The same request joins the same run, so it is safe to repeat. */
  async start(task: Task, evaluation: Evaluation): Promise<string> {
    const { common, solving } = this.settings;
    const input = {
      check: `Check the task: ${titleOf(task)}`,
      solve: task.instruction,
      grade: `Grade the work on: ${titleOf(task)}`,
    }[evaluation.stage];
    const request: Request = {
      ...common,
      // A run has to name an agent, also one that calls none.
      ...(evaluation.stage === 'solve' ? solving : { agent: REPLAY_AGENT }),
      ...{ input, as: 'instruction', base: task.base, evaluation, autonomous: true },
      skip_gates: solving.workflow !== undefined,
      repo: await forServer(await locateFolder(task.repo, process.cwd(), process.env)),
    };
    return (await this.client.withReconnect(() => this.client.submit(request))).id;
  }

  async untilStopped(id: string): Promise<StoppedRun> {
    let agent = '';
    let workingSince: number | null = null;
    let workedMs = 0;
    const run = await new Watch(this.client, id, {
      event: (published) => {
        const event = fromCloudEvent(published);
        if (event?.name === 'run.created') {
          const { use, model } = settingsIn(event.data).agents.coder;
          agent = model ? `${use}/${model}` : use;
        } else if (event?.name !== 'run.transitioned') return;
        const time = Date.parse(event.time);
        workedMs += time - (workingSince ?? time);
        workingSince = event.name === 'run.created' || isWorking(event.data.to) ? time : null;
      },
      trace: ({ text }) => {
        if (text !== HISTORY_IN_REACH || this.hasWarned || this.replays) return;
        this.hasWarned = true;
        tell(text, 'warning');
      },
    }).untilStopped();
    return { run, agent, seconds: Math.round(workedMs / 100) / 10 };
  }

  async cancel(id: string): Promise<void> {
    // The server refuses if the run has ended, or is no longer kept.
    await this.client.steer(id, 'cancel', {}).catch((error: unknown) => {
      if (!(error instanceof BadInput)) throw error;
    });
  }

  /** Nobody is going to answer it, so it is not left among the runs that need a person. */
  async close({ id, state }: RunDetail): Promise<void> {
    if (isBlocked(state)) await this.client.withReconnect(() => this.cancel(id));
  }
}
