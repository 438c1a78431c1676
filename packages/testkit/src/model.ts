import type { ChatCompletionRequest, ChatMessage, FixtureResponse } from '@copilotkit/aimock';
import { Lens, Role } from '@slipway/contracts';

/** What a script is told of one request from an agent program. */
export interface ModelRequest {
  role: Role;
  lens: Lens | null;
  /** All that Slipway has said in this agent session: the job's prompt, and any corrections after it. */
  prompt: string;
  /** 1, and one more for each correction. */
  turn: number;
  /** What the tools that were called in this turn printed, oldest first. */
  toolResults: string[];
  /** The system prompt, and what comes before `prompt`, where an ACP agent gets its role. */
  system: string;
  /** The names of the tools on offer. */
  tools: string[];
  model: string;
}

/** A command for the program's own shell tool, a call of another tool, the final text or envelope, or an HTTP error. */
export type ModelReply =
  | { shell: string }
  | { tool: string; input: object }
  | { text: string }
  | { envelope: object }
  | { error: { status: number; message?: string; code?: string; retryAfter?: number } };

export type ModelScript = (request: ModelRequest) => ModelReply | Promise<ModelReply>;

export interface ScriptedModel {
  /** An agent's `base_url`. */
  url: string;
  requests: ModelRequest[];
  stop(): Promise<void>;
}

/** What each answer is said to have used. */
export const TOKENS_PER_REPLY = 1100;
const USAGE = {
  prompt_tokens: 1000,
  completion_tokens: 100,
  input_tokens: 1000,
  output_tokens: 100,
  total_tokens: TOKENS_PER_REPLY,
};

const HEADING = /Slipway job\. Role: ([\w-]+)\./;
const LENS = /^## Your lens: (\w+)$/m;
const CORRECTION = new RegExp(`${HEADING.source}\\n\\nThis is turn (?<turn>\\d+)\\.`, 'g');

/** The shell tools of Pi and OpenCode, Claude Code, Codex and Gemini CLI, each with the name of its argument. */
const SHELLS = { bash: 'command', Bash: 'command', exec_command: 'cmd', run_shell_command: 'command' };

/**
 * A model on loopback that speaks the OpenAI, Anthropic and Gemini protocols.
 * If the script throws, the agent gets a 400 with the error's message.
 */
export async function startModel(script: ModelScript): Promise<ScriptedModel> {
  const { LLMock } = await import('@copilotkit/aimock');
  const requests: ModelRequest[] = [];
  const server = new LLMock({ host: '127.0.0.1', port: 0, chunkSize: 4096 });
  server.on({ predicate: () => true }, async (body) => {
    try {
      const request = readRequest(body);
      requests.push(request);
      return respond(await script(request), request.tools);
    } catch (error) {
      return { status: 400, error: { message: `The script failed: ${String(error)}` } };
    }
  });
  return { url: `${await server.start()}/v1`, requests, stop: () => server.stop() };
}

function textOf({ content }: ChatMessage): string {
  return typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('\n');
}

function readRequest({ messages, tools = [], model }: ChatCompletionRequest): ModelRequest {
  const said = (role: ChatMessage['role'], among = messages): string[] =>
    among.filter((message) => message.role === role).map(textOf);
  // Agent programs put text of their own before Slipway's prompt.
  const spoken = said('user').join('\n\n');
  const heading = HEADING.exec(spoken);
  if (!heading) throw new Error('the request holds no prompt of Slipway');
  const turnStart = messages.findLastIndex(
    (message) => message.role === 'user' && textOf(message).search(CORRECTION) >= 0,
  );
  return {
    role: Role.parse(heading[1]),
    lens: Lens.nullable().parse(LENS.exec(spoken)?.[1] ?? null),
    prompt: spoken.slice(heading.index),
    turn: Number([...spoken.matchAll(CORRECTION)].at(-1)?.groups?.turn ?? 1),
    toolResults: said('tool', messages.slice(turnStart + 1)),
    system: [...said('system'), spoken.slice(0, heading.index)].join('\n\n'),
    tools: tools.map((tool) => tool.function.name),
    model,
  };
}

function respond(reply: ModelReply, tools: readonly string[]): FixtureResponse {
  if ('error' in reply) {
    const { status, message = 'Scripted failure', code, retryAfter } = reply.error;
    return { status, retryAfter, error: { message, code, type: code } };
  }
  if ('text' in reply) return { content: reply.text, usage: USAGE };
  if ('envelope' in reply) return { content: JSON.stringify(reply.envelope), usage: USAGE };
  if ('tool' in reply)
    return { toolCalls: [{ name: reply.tool, arguments: JSON.stringify(reply.input) }], usage: USAGE };
  const shell = Object.entries(SHELLS).find(([name]) => tools.includes(name));
  if (!shell) throw new Error(`the agent has no shell, only ${tools.join(', ')}`);
  return respond({ tool: shell[0], input: { [shell[1]]: reply.shell } }, tools);
}
