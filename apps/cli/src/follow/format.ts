import {
  type AgentSpec,
  clip,
  type EventData,
  type Finding,
  describeTokens,
  needsCommand,
  oneLine,
  type Plan,
  REPLAY_AGENT,
  type RunResult,
  type RunSummary,
  Settings,
  type Usage,
} from '@slipway/contracts';
import type { Line, Tone } from '../output';

export function line(text: string, tone: Tone = 'plain'): Line {
  return { tone, text };
}

/** Text from an agent or a user, put on one line and cut to length. */
export function shorten(text: string, maxLength = 300): string {
  return clip(oneLine(text), maxLength);
}

/** The result's `delivery` is a released field that holds either a pull request's URL or a word such as "none". */
export function pullRequestUrl(result: RunResult | null | undefined): string | null {
  return result?.delivery.startsWith('http') ? result.delivery : null;
}

/** The pull request that a run delivered, revises or checks. An older server gives only the first. */
export function pullUrlOf({ pull_request, result }: RunSummary): string | null {
  return pull_request?.url ?? pullRequestUrl(result);
}

/** Why a run has stopped. */
export function reasonOf({ question, result, state }: RunSummary): string {
  return question?.text ?? result?.blocker ?? `The run is ${state}.`;
}

/** Begins each line that comes from a child run. */
export function childPrefix(name: string): string {
  return `[${shorten(name, 80)}] `;
}

export function clockTime(instant: string): string {
  return new Date(instant).toTimeString().slice(0, 8);
}

/** Some agents report tokens and no price. */
export function costOf(usage: Usage): string {
  const { tokens, usd } = usage;
  if (tokens === 0 && usd === 0) return 'none reported';
  const amount = describeTokens(usage);
  return usd > 0 ? `$${usd.toFixed(usd < 0.01 ? 4 : 2)}, ${amount}` : amount;
}

export function agentName({ use, model, command = [] }: AgentSpec): string {
  if (use === REPLAY_AGENT) return use;
  if (!needsCommand(use)) return `${use} with ${model ?? 'its default model'}`;
  const program = `${use} (${shorten(command.join(' '), 120)})`;
  return use === 'acp' && model !== undefined ? `${program} with ${model}` : program;
}

/** An event's settings as the run has them. Its released shape shows a later agent program as `command`. */
export function settingsIn({ settings, exact }: EventData<'run.created' | 'run.resumed'>): Pick<Settings, 'agents'> {
  return Settings.safeParse(exact?.settings).data ?? settings;
}

/** The agent that most roles have, and each role that has another. */
export function agentsLine({ agents }: { agents: Record<string, AgentSpec> }): string {
  const named = Object.entries(agents).map(([role, agent]) => ({ role, name: agentName(agent) }));
  const names = [...new Set(named.map(({ name }) => name))];
  const groups = names.map((name) => ({
    name,
    roles: named.filter((one) => one.name === name).map(({ role }) => role),
  }));
  const [usual, ...others] = groups.sort((first, second) => second.roles.length - first.roles.length);
  return [`Agent: ${usual?.name}`, ...others.map(({ name, roles }) => `${roles.join(', ')}: ${name}`)].join('; ');
}

export function findingLine({ id, severity, category, title, file, line }: Finding): string {
  const place = file === null ? '' : ` (${shorten(file)}${line === null ? '' : `:${line}`})`;
  return `${id} ${severity} ${category}: ${shorten(title)}${place}`;
}

export function taskLines(plan: Plan): string[] {
  return plan.tasks.map(({ id, title, done, depends_on, repo }) => {
    const after = depends_on.length > 0 ? ` (after ${shorten(depends_on.join(', '))})` : '';
    return `  ${shorten(id)}. ${repo ? childPrefix(repo) : ''}${shorten(title)}${done ? ' (already done)' : after}`;
  });
}
