import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { addUsage, JobFailed, JobParked, messageOf, NO_USAGE, type Envelope, type Usage } from '@slipway/contracts';
import { openAgentSession } from './adapters';
import type { TurnOutcome, AgentSession } from './adapters/types';
import { classifyModelError, jobFailureFor, type ClassifiedError } from './model-errors';
import { paragraphs } from './briefs/markup';
import { ActivityLog } from './activity-log';
import { correctionMessage, openingMessage, resumeMessage } from './messages';
import { RetryWaits } from './retry-waits';
import { outputSchema } from './report';
import type { AgentCall } from './types';

const MAX_OVERFLOWS = 2;
/** How long to park when the provider does not say when its limit resets. */
const DEFAULT_PARK_MS = 5 * 60_000;

/** Gets one answer after another from an agent, through rate limits, outages and a full context. */
export class Conversation {
  private agentSession: AgentSession | null = null;
  private spent = NO_USAGE;
  private overflows = 0;
  private readonly activity: ActivityLog;
  private readonly waits: RetryWaits;

  constructor(private readonly call: Omit<AgentCall<Envelope>, 'check'>) {
    this.activity = new ActivityLog(call.job.carry?.summary ?? '');
    this.waits = new RetryWaits(call.job.limits.rate_limit_wait_s * 1000);
  }

  get overspent(): boolean {
    const { usd, tokens } = this.call.job.allowance;
    return this.spent.usd >= (usd ?? Infinity) || this.spent.tokens >= (tokens ?? Infinity);
  }

  async ask(turn: number, violations: readonly string[]): Promise<string> {
    const { brief, job } = this.call;
    const correction = violations.length > 0 ? correctionMessage(brief, turn, violations) : '';
    for (let resumed = false; ; resumed = true) {
      const followUp = resumed ? resumeMessage(brief) : correction;
      const message = this.agentSession?.started
        ? followUp
        : paragraphs(openingMessage(this.call, this.activity.summary()), correction);
      const outcome = await this.send(message, turn, violations);
      if (outcome.type === 'answered') {
        this.waits.resetBackoff();
        return outcome.text;
      }
      if (outcome.type === 'timed_out') {
        const limit = `${job.limits.agent_timeout_s} s`;
        throw new JobFailed(
          'timeout',
          `The ${brief.role} did not finish in ${limit}; split the work, or raise limits.agent_timeout_s.`,
        );
      }
      if (outcome.type === 'crashed') throw new JobFailed('agent', outcome.message);
      await this.recover(classifyModelError(outcome, new Date()));
    }
  }

  private async send(message: string, number: number, violations: readonly string[]): Promise<TurnOutcome> {
    const { brief, job, reporter, signal } = this.call;
    signal.throwIfAborted();
    if (this.overspent)
      throw new JobFailed(
        'budget',
        'This job has spent its share of the budget, which slipway resume --budget raises.',
      );
    this.agentSession ??= await this.open();
    reporter.trace('prompt', `Prompt for the ${brief.role}, turn ${number}`, message);
    const outcome = await this.agentSession.send({
      number,
      message,
      violations,
      timeoutMs: job.limits.agent_timeout_s * 1000,
    });
    signal.throwIfAborted();
    if (job.allowance.usd !== null && this.spent.tokens > 0 && this.spent.usd === 0 && number === 1) {
      reporter.trace(
        'warning',
        'This agent reports no cost, so budget_usd does not hold it back; set limits.budget_tokens.',
      );
    }
    return outcome;
  }

  private async open(): Promise<AgentSession> {
    const { brief, job, reporter, sandbox, scratchDir, handoffDir, env, signal, applyReference } = this.call;
    const { role, lens, task, criteria, findings, writes } = brief;
    const system = job.agent.prompt === undefined ? brief.system : await readPromptFile(job.agent.prompt);
    reporter.trace('prompt', `System prompt for the ${role}`, system);
    return openAgentSession(scratchDir, {
      spec: job.agent,
      sandbox,
      handoffDir,
      env,
      signal,
      system,
      writes,
      applyReference,
      requestFields: {
        role,
        lens,
        repo: job.repo.name,
        output_schema: outputSchema(brief.schema),
        task,
        criteria,
        findings,
      },
      onText: (text) => this.activity.addText(text),
      onLog: (text) => reporter.trace('output', 'What the agent wrote to stderr', text),
      onUsage: (usage) => this.spend(usage),
      onTool: (summary) => {
        reporter.trace('tool', summary);
        this.activity.addToolCall(summary);
        this.waits.resetBackoff();
      },
    });
  }

  private spend(usage: Usage): void {
    this.spent = addUsage(this.spent, usage);
    this.call.reporter.spend(usage);
  }

  /** Waits, or drops the agent session, so that asking again can succeed. Throws if it cannot. */
  private async recover(error: ClassifiedError): Promise<void> {
    const { job, reporter, signal } = this.call;
    if (error.type === 'overflow' && this.overflows++ < MAX_OVERFLOWS) {
      reporter.trace('warning', "The model's context is full; a fresh session goes on from a summary.");
      this.agentSession = null;
      return;
    }
    if (error.type !== 'rate_limit' && error.type !== 'outage') throw jobFailureFor(error, job.agent);

    const waitMs = this.waits.nextWait(error.resetInMs);
    if (waitMs !== null) {
      const what = error.type === 'rate_limit' ? 'is rate-limited' : 'did not answer';
      reporter.trace('warning', `The model ${what}; going on in ${Math.ceil(waitMs / 1000)} s.`, error.message);
      await sleep(waitMs, undefined, { signal }).catch(() => signal.throwIfAborted());
      return;
    }
    if (error.type === 'outage') throw jobFailureFor(error, job.agent);
    // Park for at least the limit, since a provider that keeps asking for short waits would otherwise be asked forever.
    const parkMs = Math.max(error.resetInMs ?? DEFAULT_PARK_MS, job.limits.rate_limit_wait_s * 1000);
    reporter.trace('warning', `The model is rate-limited for ${Math.ceil(parkMs / 1000)} s.`, error.message);
    throw new JobParked(new Date(Date.now() + parkMs), { summary: this.activity.summary(), work: null });
  }
}

async function readPromptFile(path: string): Promise<string> {
  try {
    return new TextDecoder().decode(await readFile(path));
  } catch (cause) {
    const message =
      `The agent's prompt file cannot be read (${messageOf(cause)}); ` + 'correct "prompt" in the configuration.';
    throw new JobFailed('needs_person', message, { cause });
  }
}
