import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { NO_USAGE, type AgentSpec } from '@slipway/contracts';
import * as z from 'zod';
import { ENDPOINT_KEY, findKey, withEndpointKey } from './shared/keys';
import { findLogin, type LoginFormat, Secret, withLogin } from './shared/login';
import { checkInstalled, filesOfProgram, findProgram, requireProgram } from './shared/program-files';
import { describeTool, eventReader, runProgram, outcomeWithoutAnswer } from './shared/run-program';
import type { AgentAdapter, AgentSession, AgentSessionOptions, TurnOutcome } from './types';

export const claude: AgentAdapter = {
  options: ['model', 'thinking', 'base_url', 'tools'],
  keyVariables: (spec) =>
    withEndpointKey(spec, ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN']),
  signIn: { title: 'Claude Code', remedy: 'sign in to Claude Code again' },
  async detect(env) {
    const signedIn = env.CLAUDE_CODE_OAUTH_TOKEN || (await findLogin(LOGIN, env));
    return signedIn && (await findProgram('claude', env)) ? { use: 'claude' } : null;
  },
  checkSetup: (_spec, env) => checkInstalled('claude', env),
  open,
};

const LOGIN: LoginFormat = {
  folderVariable: 'CLAUDE_CONFIG_DIR',
  defaultFolder: '.claude',
  file: '.credentials.json',
  schema: z
    .object({ claudeAiOauth: z.object({ accessToken: Secret, refreshToken: Secret.nullish() }) })
    .transform(({ claudeAiOauth: { accessToken, refreshToken } }) => ({
      secrets: [accessToken, refreshToken ?? accessToken],
    })),
};

const READING_TOOLS = ['Bash', 'Read', 'Glob', 'Grep'];

/**
 * Without these flags, Claude Code runs the repository's hooks and MCP servers, and the repository's settings could
 * send the key to any address.
 */
const ISOLATION = ['--setting-sources', '', '--strict-mcp-config', '--disable-slash-commands'];

const Tokens = z
  .object({
    input_tokens: z.number().nullish(),
    output_tokens: z.number().nullish(),
    cache_creation_input_tokens: z.number().nullish(),
    cache_read_input_tokens: z.number().nullish(),
  })
  .transform((counts) => Object.values(counts).reduce<number>((sum, tokens) => sum + (tokens ?? 0), 0));

const Block = z.object({
  type: z.string(),
  text: z.string().optional(),
  name: z.string().optional(),
  input: z.unknown().optional(),
});

const Event = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('assistant'),
    message: z.object({ id: z.string(), content: z.array(Block), usage: Tokens }),
  }),
  z.object({
    type: z.literal('rate_limit_event'),
    rate_limit_info: z.object({ status: z.literal('rejected'), resetsAt: z.number() }),
  }),
  z.object({
    type: z.literal('result'),
    session_id: z.string(),
    is_error: z.boolean(),
    result: z.string().optional(),
    errors: z.array(z.string()).default([]),
    api_error_status: z.number().nullish(),
    total_cost_usd: z.number(),
    usage: Tokens,
  }),
]);

async function open(options: AgentSessionOptions): Promise<AgentSession> {
  const { spec, dir } = options;
  const program = await requireProgram('claude', options.env, 'install Claude Code, or choose another agent');
  const key = findKey(claude.keyVariables(spec), options.env);
  const login = key ? null : await findLogin(LOGIN, options.env);
  const env = {
    CLAUDE_CONFIG_DIR: dir,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_MAX_RETRIES: '0',
    ...(spec.base_url !== undefined && { ANTHROPIC_BASE_URL: spec.base_url.replace(/\/v1\/?$/, '') }),
    // Claude Code insists on a key, though a local server needs none.
    ...(spec.base_url !== undefined && !key && !login && { ANTHROPIC_API_KEY: 'none' }),
    ...(key && { [key.name === ENDPOINT_KEY ? 'ANTHROPIC_API_KEY' : key.name]: key.value }),
    ...(spec.thinking === 'off' && { MAX_THINKING_TOKENS: '0' }),
  };
  await writeFile(join(dir, 'role.md'), options.system);
  let sessionId: string | null = null;
  let sessionUsd = 0;

  return {
    get started() {
      return sessionId !== null;
    },
    async send({ message, timeoutMs }) {
      let outcome = null as TurnOutcome | null;
      let resetInMs: number | undefined;
      let usage = NO_USAGE;
      // A turn that is cut short has no result event, so tokens are also counted message by message. Claude Code
      // repeats a message's count in each of its blocks, hence the map by id.
      const tokensByMessage = new Map<string, number>();
      const onEvent = (event: z.infer<typeof Event>): void => {
        if (event.type === 'assistant') {
          tokensByMessage.set(event.message.id, event.message.usage);
          for (const block of event.message.content) {
            if (block.type === 'tool_use') options.onTool(describeTool(block.name ?? 'tool', block.input));
            else options.onText(block.text ?? '');
          }
        } else if (event.type === 'rate_limit_event')
          resetInMs = Math.max(0, event.rate_limit_info.resetsAt * 1000 - Date.now());
        else {
          // The cost is that of the whole agent session, but the tokens are only those of this turn.
          usage = { tokens: event.usage, usd: Math.max(0, event.total_cost_usd - sessionUsd) };
          sessionUsd = event.total_cost_usd;
          sessionId = event.session_id;
          const text = event.result ?? event.errors.join('; ');
          const status = event.api_error_status ?? undefined;
          outcome = event.is_error
            ? { type: 'model_error', message: text, status, resetInMs }
            : { type: 'answered', text };
        }
      };
      const command = [program, ...commandLine(options), ...(sessionId === null ? [] : ['--resume', sessionId])];
      const result = await withLogin(login, dir, (secrets) => {
        const onLine = eventReader(Event, onEvent, secrets);
        return runProgram(options, {
          command,
          stdin: message,
          timeoutMs,
          onLine,
          env,
          readable: filesOfProgram(program),
        });
      });
      const counted = [...tokensByMessage.values()].reduce((sum, tokens) => sum + tokens, 0);
      options.onUsage({ ...usage, tokens: Math.max(usage.tokens, counted) });
      return outcome ?? outcomeWithoutAnswer('claude', { ...result, stdout: '' });
    },
  };
}

function commandLine({ spec, dir, writes, handoffDir }: AgentSessionOptions): string[] {
  const tools = spec.tools ?? (writes ? [...READING_TOOLS, 'Edit', 'Write'] : READING_TOOLS);
  // One Edit rule covers every tool that writes a file. A path from the root takes two slashes.
  const editable = handoffDir === undefined ? ['Edit(./**)'] : ['Edit(./**)', `Edit(/${handoffDir}/**)`];
  const allowed = [...new Set(tools.flatMap((tool) => (tool === 'Edit' || tool === 'Write' ? editable : [tool])))];
  return [
    ...['--print', '--output-format', 'stream-json', '--verbose', ...ISOLATION],
    ...['--append-system-prompt-file', join(dir, 'role.md')],
    // Bypassing permissions is refused to root. This mode denies whatever is not allowed, and never asks.
    ...['--permission-mode', 'dontAsk', '--tools', tools.join(','), '--allowedTools', allowed.join(',')],
    ...(spec.model === undefined ? [] : ['--model', spec.model]),
    ...effort(spec),
  ];
}

function effort({ thinking }: AgentSpec): string[] {
  if (thinking === undefined || thinking === 'off') return [];
  return ['--effort', thinking === 'minimal' ? 'low' : thinking];
}
