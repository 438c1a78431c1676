import {
  client,
  type ClientContext,
  RequestError,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type SessionNotification,
} from '@agentclientprotocol/sdk';
import { clip, JobFailed, lastWords, oneLine } from '@slipway/contracts';
import type { ProcessResult } from '@slipway/sandbox';
import * as z from 'zod';
import { outcomeWithoutAnswer } from '../shared/run-program';
import type { AgentSessionOptions, TurnOutcome } from '../types';
import { chooseModel } from './choose-model';
import { modelErrorOf, needsSignIn, outcomeOfStop, signInFailure, textOf } from './errors';
import { type AgentInfo, initialize, openOrReopen } from './handshake';
import { type ProgramTraits, traitsOf } from './known-programs';
import type { Launch } from './launch';
import { chooseOption, isAllowed } from './permissions';
import { type RunningProgram, startProgram } from './program';
import type { Spending } from './spending';
import { Transcript } from './transcript';

/** A program that was started without its flag for ACP may wait for input for ever. */
const START_LIMIT_MS = 60_000;

const Stopped = z.object({ stopReason: z.string(), usage: z.unknown().optional() });

export interface ExchangeOptions {
  options: AgentSessionOptions;
  launch: Launch;
  spending: Spending;
  warn: (text: string) => void;
  /** The session to go on in. */
  sessionId: string | null;
  promptFor: (isNewSession: boolean, traits: ProgramTraits) => string;
  timeoutMs: number;
}

/** One run of the program: it starts, opens the session, answers one prompt and ends. */
export class Exchange {
  readonly transcript: Transcript;
  /** Null until the program has shown that it speaks the protocol. */
  agentInfo: AgentInfo | null = null;
  /** Null until the prompt is sent. Updates before that only replay the session's history. */
  sessionId: string | null = null;
  private interruption: 'start_limit' | 'turn_limit' | 'cancel' | null = null;

  constructor(private readonly exchange: ExchangeOptions) {
    this.transcript = new Transcript(exchange.options);
  }

  /** The program and all that it started are gone when this settles. */
  async run(): Promise<TurnOutcome> {
    const { options, launch } = this.exchange;
    const program = startProgram(options, launch);
    const connection = client({ name: 'slipway' })
      .onNotification('session/update', ({ params }) => this.onUpdate(params))
      .onRequest('session/request_permission', ({ params }) => this.onPermissionRequest(params))
      .connect(program.stream);
    const stopWatching = this.watch(program, connection.agent);
    const talk = this.talk(connection.agent).finally(() => {
      stopWatching();
      program.closeInput();
      program.killSoon();
    });
    const [talked] = await Promise.allSettled([talk, program.ended]);
    connection.close();
    const result = await program.ended;
    const text = this.transcript.end();
    if (result.stderr.trim() !== '') options.onLog(result.stderr);

    if (this.interruption === 'cancel') return { type: 'crashed', message: 'The turn was cancelled.' };
    if (talked.status === 'rejected') return this.outcomeOfError(talked.reason, result);
    return this.interruption === null ? outcomeOfStop(launch.name, talked.value, text) : { type: 'timed_out' };
  }

  /** Returns the reason that the agent gave for stopping. */
  private async talk(agent: ClientContext): Promise<string> {
    const { options, launch, spending, warn, promptFor } = this.exchange;
    this.agentInfo = await initialize(agent, launch.name);
    const traits = traitsOf(this.agentInfo.name);
    await traits.checkWorkspace?.(options);
    const wanted = { cwd: options.sandbox.workspaceDir, sessionId: this.exchange.sessionId };
    const { sessionId, isNew, opened } = await openOrReopen(agent, this.agentInfo, wanted);
    await chooseModel({ agent, sessionId, opened, name: launch.name, spec: options.spec, warn });
    spending.startTurn(traits.tokenCounting, isNew);
    this.sessionId = sessionId;
    const { stopReason, usage } = Stopped.parse(
      await agent.request('session/prompt', { sessionId, prompt: [{ type: 'text', text: promptFor(isNew, traits) }] }),
    );
    spending.addTurnUsage(usage);
    return stopReason;
  }

  /** Ends the program at a time limit or a cancel. Returns a function that stops watching for them. */
  private watch(program: RunningProgram, agent: ClientContext): () => void {
    const { options, timeoutMs } = this.exchange;
    const interrupt = (why: Exchange['interruption']): void => {
      this.interruption ??= why;
      if (this.sessionId === null) return program.kill();
      // An agent that is asked to stop can still report what the turn has cost.
      agent.notify('session/cancel', { sessionId: this.sessionId }).catch(() => program.kill());
      program.killSoon();
    };
    const cancel = (): void => interrupt('cancel');
    const timers = [
      setTimeout(() => interrupt('turn_limit'), timeoutMs),
      setTimeout(() => this.agentInfo === null && interrupt('start_limit'), START_LIMIT_MS),
    ];
    if (options.signal?.aborted) cancel();
    options.signal?.addEventListener('abort', cancel);
    return () => {
      timers.forEach(clearTimeout);
      options.signal?.removeEventListener('abort', cancel);
    };
  }

  private onUpdate({ sessionId, update }: SessionNotification): void {
    if (sessionId !== this.sessionId) return;
    if (update.sessionUpdate === 'agent_message_chunk') this.transcript.addText(update);
    else if (update.sessionUpdate === 'usage_update') this.exchange.spending.addUpdate(update);
    else if (update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update')
      this.transcript.addToolCall(update);
  }

  private onPermissionRequest({ toolCall, options }: RequestPermissionRequest): RequestPermissionResponse {
    if (this.interruption !== null) return { outcome: { outcome: 'cancelled' } };
    const call = this.transcript.addToolCall({ ...toolCall, status: 'pending' });
    const allowed = isAllowed(call, this.exchange.options);
    this.transcript.report(call, allowed ? '' : ' (refused)');
    return { outcome: chooseOption(options, allowed) };
  }

  private outcomeOfError(error: unknown, result: ProcessResult): TurnOutcome {
    const { name } = this.exchange.launch;
    if (error instanceof JobFailed) throw error;
    if (this.agentInfo === null) throw this.startFailure(result);
    if (this.interruption !== null) return { type: 'timed_out' };
    if (error instanceof z.ZodError) {
      const what = clip(oneLine(z.prettifyError(error)), 400);
      return { type: 'crashed', message: `The agent program ${name} broke the Agent Client Protocol: ${what}` };
    }
    if (!(error instanceof RequestError)) return outcomeWithoutAnswer(name, { ...result, stdout: '' });
    if (this.sessionId !== null) return modelErrorOf(error);
    if (needsSignIn(error)) throw signInFailure(name, error);
    const said = clip(oneLine(textOf(error)), 1500);
    return { type: 'crashed', message: `The agent program ${name} could not open a session: ${said}` };
  }

  private startFailure({ stderr, stdout }: ProcessResult): JobFailed {
    const printed = lastWords(oneLine(stderr.trim() || stdout), 1000);
    return new JobFailed(
      this.interruption === 'turn_limit' ? 'timeout' : 'needs_person',
      `The agent program ${this.exchange.launch.name} did not answer in the Agent Client Protocol; ` +
        'check that "command" starts it in that mode, as [gemini, --acp] and [opencode, acp] do. ' +
        (printed ? `It printed: ${printed}` : 'It printed nothing.'),
    );
  }
}
