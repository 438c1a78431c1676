import { paragraphs } from '../../briefs/markup';
import type { AgentSession, AgentSessionOptions, Turn, TurnOutcome } from '../types';
import { Exchange } from './exchange';
import type { ProgramTraits } from './known-programs';
import { type Launch, prepareLaunch } from './launch';
import { SHELL_NOTE } from './own-home';
import { Spending } from './spending';

/** The protocol has no system prompt. This also keeps an operator's prompt from being read as a slash command. */
const ROLE_HEADING = 'Follow these instructions for the whole session.';

const READ_ONLY_NOTE =
  'The working directory is mounted read-only, but for the folders in it that git ignores. ' +
  'If a command has to write elsewhere in it, run that command in a copy under $TMPDIR.';

export async function openSession(options: AgentSessionOptions): Promise<AgentSession> {
  return new AcpSession(options, await prepareLaunch(options));
}

/** The program is started anew for each message, so that nothing of the agent's runs while its work is checked. */
class AcpSession implements AgentSession {
  private sessionId: string | null = null;
  /** The message that began the session, for an agent that has lost it. */
  private opening = '';
  /** A message to which the model did not reply. An agent may drop it from its history, so it is sent again. */
  private unanswered = '';
  private readonly spending: Spending;
  private readonly warned = new Set<string>();

  constructor(
    private readonly options: AgentSessionOptions,
    private readonly launch: Launch,
  ) {
    this.spending = new Spending(options.onUsage);
  }

  get started(): boolean {
    return this.sessionId !== null;
  }

  async send({ message, timeoutMs }: Turn): Promise<TurnOutcome> {
    const { options, launch, spending, sessionId } = this;
    const exchange = new Exchange({
      ...{ options, launch, spending, sessionId, timeoutMs },
      warn: (text) => this.warn(text),
      promptFor: (isNewSession, traits) => this.promptFor(message, isNewSession, traits),
    });
    const outcome = await exchange.run();
    if (outcome.type === 'answered') for (const gap of spending.gaps(launch.name)) this.warn(gap);
    else if (outcome.type !== 'model_error' && exchange.transcript.modelReplied && !spending.turnHasCost)
      this.warn(`The cost of this turn is unknown, because ${launch.name} was cut short and had reported none.`);

    if (outcome.type === 'answered' || exchange.transcript.modelReplied) {
      if (!this.started) this.opening = message;
      this.sessionId = exchange.agentInfo?.reopenWith ? exchange.sessionId : null;
      this.unanswered = '';
    } else if (this.started) this.unanswered ||= message;
    return outcome;
  }

  private promptFor(message: string, isNewSession: boolean, { usesGivenShell }: ProgramTraits): string {
    const news = paragraphs(this.unanswered === message ? '' : this.unanswered, message);
    if (!isNewSession) return news;
    if (this.started) this.warn(`${this.launch.name} has lost its session, so it is sent the whole prompt again.`);
    const notes = [this.launch.readOnlyWorkspace ? READ_ONLY_NOTE : '', usesGivenShell ? '' : SHELL_NOTE];
    return paragraphs(ROLE_HEADING, this.options.system, ...notes, this.started ? this.opening : '', news);
  }

  private warn(text: string): void {
    if (!this.warned.has(text)) this.options.onWarning?.(text);
    this.warned.add(text);
  }
}
