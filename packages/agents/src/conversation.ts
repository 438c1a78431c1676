import { readFile } from 'node:fs/promises';
import { addUsage, JobFailed, messageOf, NO_USAGE, type Envelope, type Usage } from '@slipway/contracts';
import { openAgentSession } from './adapters';
import type { TurnOutcome, AgentSession } from './adapters/types';
import { paragraphs } from './briefs/markup';
import { ActivityLog } from './activity-log';
import { correctionMessage, openingMessage, resumeMessage } from './messages';
import { Recovery } from './recovery';
import { outputSchema } from './report';
import type { AgentCall } from './types';

/** Gets one answer after another from an agent, through rate limits, outages and a full context. */
export class Conversation {
  private agentSession: AgentSession | null = null;
  private spent = NO_USAGE;
  private readonly activity: ActivityLog;
  private readonly recovery: Recovery;

  constructor(private readonly call: Omit<AgentCall<Envelope>, 'check'>) {
    this.activity = new ActivityLog(call.job.carry?.summary ?? '');
    this.recovery = new Recovery(call, this.activity);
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
        this.recovery.modelAnswered();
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
      if ((await this.recovery.from(outcome)) === 'new_session') this.agentSession = null;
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
      onWarning: (text) => reporter.trace('warning', text),
      onUsage: (usage) => this.spend(usage),
      onTool: (summary) => {
        reporter.trace('tool', summary);
        this.activity.addToolCall(summary);
        this.recovery.modelAnswered();
      },
    });
  }

  private spend(usage: Usage): void {
    this.spent = addUsage(this.spent, usage);
    this.call.reporter.spend(usage);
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
