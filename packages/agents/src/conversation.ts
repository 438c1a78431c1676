import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { addUsage, JobFailed, JobParked, messageOf, NO_USAGE, type Envelope, type Usage } from '@slipway/contracts';
import { openSession } from './adapters';
import type { Ending, Session } from './adapters/types';
import { classify, failureOf, type Fault } from './faults';
import { paragraphs } from './fence';
import { Journal } from './journal';
import { correctionMessage, openingMessage, resumeMessage } from './messages';
import { Patience } from './patience';
import { outputSchema } from './report';
import type { AgentCall } from './types';

const MAX_OVERFLOWS = 2;
/** How long to park when the provider does not say when its limit resets. */
const BLIND_PARK_MS = 5 * 60_000;

/** Gets one answer after another from an agent, through rate limits, outages and a full context. */
export class Conversation {
  private session: Session | null = null;
  private spent = NO_USAGE;
  private overflows = 0;
  private readonly journal: Journal;
  private readonly patience: Patience;

  constructor(private readonly call: Omit<AgentCall<Envelope>, 'check'>) {
    this.journal = new Journal(call.job.carry?.summary ?? '');
    this.patience = new Patience(call.job.limits.rate_limit_wait_s * 1000);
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
      const message = this.session?.started
        ? followUp
        : paragraphs(openingMessage(this.call, this.journal.summary()), correction);
      const ending = await this.send(message, turn, violations);
      if (ending.type === 'answered') {
        this.patience.progressed();
        return ending.text;
      }
      if (ending.type === 'timed_out') {
        const limit = `${job.limits.agent_timeout_s} s`;
        throw new JobFailed(
          'timeout',
          `The ${brief.role} did not finish in ${limit}; split the work, or raise limits.agent_timeout_s.`,
        );
      }
      if (ending.type === 'crashed') throw new JobFailed('agent', ending.message);
      await this.recover(classify(ending, new Date()));
    }
  }

  private async send(message: string, number: number, violations: readonly string[]): Promise<Ending> {
    const { brief, job, reporter, signal } = this.call;
    signal.throwIfAborted();
    if (this.overspent)
      throw new JobFailed(
        'budget',
        'This job has spent its share of the budget, which slipway resume --budget raises.',
      );
    this.session ??= await this.open();
    reporter.trace('prompt', `Prompt for the ${brief.role}, turn ${number}`, message);
    const ending = await this.session.send({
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
    return ending;
  }

  private async open(): Promise<Session> {
    const { brief, job, reporter, sandbox, scratchDir, handoffDir, env, signal } = this.call;
    const { role, lens, task, criteria, findings, writes } = brief;
    const system = job.agent.prompt === undefined ? brief.system : await readPromptFile(job.agent.prompt);
    reporter.trace('prompt', `System prompt for the ${role}`, system);
    return openSession(scratchDir, {
      spec: job.agent,
      sandbox,
      handoffDir,
      env,
      signal,
      system,
      writes,
      fields: { role, lens, repo: job.repo.name, output_schema: outputSchema(brief.schema), task, criteria, findings },
      onText: (text) => this.journal.said(text),
      onLog: (text) => reporter.trace('output', 'What the agent wrote to stderr', text),
      onUsage: (usage) => this.spend(usage),
      onTool: (summary) => {
        reporter.trace('tool', summary);
        this.journal.did(summary);
        this.patience.progressed();
      },
    });
  }

  private spend(usage: Usage): void {
    this.spent = addUsage(this.spent, usage);
    this.call.reporter.spend(usage);
  }

  /** Returns once it is worth asking again. */
  private async recover(fault: Fault): Promise<void> {
    const { job, reporter, signal } = this.call;
    if (fault.type === 'overflow' && this.overflows++ < MAX_OVERFLOWS) {
      reporter.trace('warning', "The model's context is full; a fresh session goes on from a summary.");
      this.session = null;
      return;
    }
    if (fault.type !== 'rate_limit' && fault.type !== 'outage') throw failureOf(fault, job.agent);

    const waitMs = this.patience.nextWait(fault.resetInMs);
    if (waitMs !== null) {
      const what = fault.type === 'rate_limit' ? 'is rate-limited' : 'did not answer';
      reporter.trace('warning', `The model ${what}; going on in ${Math.ceil(waitMs / 1000)} s.`, fault.message);
      await sleep(waitMs, undefined, { signal }).catch(() => signal.throwIfAborted());
      return;
    }
    if (fault.type === 'outage') throw failureOf(fault, job.agent);
    // A provider that keeps asking for a moment's wait is not believed for ever.
    const parkMs = Math.max(fault.resetInMs ?? BLIND_PARK_MS, job.limits.rate_limit_wait_s * 1000);
    reporter.trace('warning', `The model is rate-limited for ${Math.ceil(parkMs / 1000)} s.`, fault.message);
    throw new JobParked(new Date(Date.now() + parkMs), { summary: this.journal.summary(), work: null });
  }
}

async function readPromptFile(path: string): Promise<string> {
  try {
    return new TextDecoder().decode(await readFile(path));
  } catch (cause) {
    const message = `The agent's prompt file cannot be read (${messageOf(cause)}); correct "prompt" in the configuration.`;
    throw new JobFailed('needs_person', message, { cause });
  }
}
