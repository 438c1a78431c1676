import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { findKey, withEndpointKey } from './shared/keys';
import { findLogin, type LoginFormat, Secret, withLogin } from './shared/login';
import { checkInstalled, filesOfProgram, findProgram, requireProgram } from './shared/program-files';
import { describeTool, eventReader, runProgram, outcomeWithoutAnswer } from './shared/run-program';
import type { AgentAdapter, AgentSession, AgentSessionOptions, TurnOutcome } from './types';

export const codex: AgentAdapter = {
  options: ['model', 'thinking', 'base_url'],
  keyVariables: (spec) => withEndpointKey(spec, ['CODEX_API_KEY', 'OPENAI_API_KEY']),
  signIn: { title: 'Codex', remedy: 'run codex login' },
  detect: async (env) =>
    (await findLogin(CODEX_LOGIN, env)) && (await findProgram('codex', env)) ? { use: 'codex' } : null,
  checkSetup: (_spec, env) => checkInstalled('codex', env),
  open,
};

export const CODEX_LOGIN: LoginFormat = {
  folderVariable: 'CODEX_HOME',
  defaultFolder: '.codex',
  file: 'auth.json',
  schema: z.union([
    z
      .object({ tokens: z.object({ access_token: Secret, refresh_token: Secret, account_id: z.string().nullish() }) })
      .transform(({ tokens }) => ({
        secrets: [tokens.access_token, tokens.refresh_token],
        account: tokens.account_id ?? '',
      })),
    z.object({ OPENAI_API_KEY: Secret }).transform(({ OPENAI_API_KEY: key }) => ({ secrets: [key], account: key })),
  ]),
};

/** Codex's counts cover the whole thread. */
const Tokens = z
  .object({ input_tokens: z.number(), output_tokens: z.number() })
  .transform((counts) => counts.input_tokens + counts.output_tokens);

const HistoryEntry = z.object({ payload: z.object({ info: z.object({ total_token_usage: Tokens }) }) });

const Item = z.discriminatedUnion('type', [
  z.object({ type: z.literal('agent_message'), text: z.string() }),
  z.object({ type: z.literal('command_execution'), command: z.string() }),
  z.object({ type: z.literal('file_change'), changes: z.array(z.object({ path: z.string() })) }),
]);

const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('thread.started'), thread_id: z.string() }),
  z.object({
    type: z.enum(['item.started', 'item.completed']),
    item: z.intersection(Item, z.object({ id: z.string() })),
  }),
  z.object({ type: z.literal('turn.completed'), usage: Tokens }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
]);

async function open(options: AgentSessionOptions): Promise<AgentSession> {
  const { spec, dir, sandbox } = options;
  const program = await requireProgram('codex', options.env, 'install Codex, or choose another agent');
  const key = findKey(codex.keyVariables(spec), options.env);
  const login = key ? null : await findLogin(CODEX_LOGIN, options.env);
  const env = { CODEX_HOME: dir, ...(key && { CODEX_API_KEY: key.value }) };
  await writeFile(join(dir, 'config.toml'), configuration(options, key ? 'key' : login ? 'login' : 'none'));
  const exec = [program, 'exec', '--json', '--cd', sandbox.workspaceDir, '--skip-git-repo-check', '--ignore-rules'];
  let threadId: string | null = null;
  let threadTokens = 0;
  const spendUpTo = (tokens: number): void => {
    if (tokens <= threadTokens) return;
    options.onUsage({ tokens: tokens - threadTokens, usd: 0 });
    threadTokens = tokens;
  };

  return {
    get started() {
      return threadId !== null;
    },
    async send({ message, timeoutMs }) {
      let outcome = null as TurnOutcome | null;
      let text = '';
      const seen = new Set<string>();
      const onEvent = (event: z.infer<typeof Event>): void => {
        if (event.type === 'thread.started') threadId = event.thread_id;
        else if (event.type === 'turn.failed') outcome = { type: 'model_error', message: event.error.message };
        else if (event.type === 'turn.completed') {
          spendUpTo(event.usage);
          outcome = { type: 'answered', text };
        } else if (event.item.type === 'agent_message') {
          text = event.item.text;
          options.onText(text);
        } else if (!seen.has(event.item.id)) {
          const { item } = event;
          seen.add(item.id);
          const path = item.type === 'file_change' ? item.changes.map((change) => change.path).join(', ') : null;
          options.onTool(path === null ? describeTool('shell', item) : describeTool('edit', { path }));
        }
      };
      const command = [...exec, ...(threadId === null ? [] : ['resume', threadId]), '-'];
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
      if (outcome?.type !== 'answered') spendUpTo(await tokensInHistory(options));
      return outcome ?? outcomeWithoutAnswer('codex', { ...result, stdout: '' });
    },
  };
}

/**
 * Codex prints no usage for a turn that does not complete. The agent can write to its history, so it is read inside the
 * sandbox.
 */
async function tokensInHistory({ sandbox, dir }: AgentSessionOptions): Promise<number> {
  let tokens = 0;
  await sandbox.run({
    command: ['grep', '-rh', 'total_token_usage', join(dir, 'sessions')],
    readable: [dir],
    timeoutMs: 10_000,
    onLine: eventReader(HistoryEntry, ({ payload }) => (tokens = Math.max(tokens, payload.info.total_token_usage))),
  });
  return tokens;
}

/**
 * The text of config.toml. The settings go in a file because the role's prompt may be too long for an argument. JSON's
 * strings, numbers and booleans are valid TOML.
 */
function configuration(
  { spec, sandbox, system, writes, handoffDir }: AgentSessionOptions,
  auth: 'key' | 'login' | 'none',
): string {
  // Codex's own sandbox does not start inside bubblewrap, so it is used only where there is none.
  const ownSandbox = writes ? 'workspace-write' : 'read-only';
  const settings = {
    model: spec.model,
    model_reasoning_effort: spec.thinking === 'off' ? 'none' : spec.thinking,
    developer_instructions: system,
    approval_policy: 'never',
    sandbox_mode: sandbox.confined ? 'danger-full-access' : ownSandbox,
    'sandbox_workspace_write.network_access': true,
    'sandbox_workspace_write.writable_roots':
      handoffDir === undefined ? [sandbox.homeDir] : [sandbox.homeDir, handoffDir],
    // A login shell would replace the user's PATH with the system's.
    allow_login_shell: false,
    web_search: 'disabled',
    'analytics.enabled': false,
    'features.unbounded_connection_retries': false,
    // These keep the repository's .codex folder and instruction files from configuring Codex.
    [`projects.${JSON.stringify(sandbox.workspaceDir)}.trust_level`]: 'untrusted',
    project_doc_max_bytes: 0,
    ...(spec.base_url !== undefined && {
      model_provider: 'endpoint',
      'model_providers.endpoint.name': 'endpoint',
      'model_providers.endpoint.base_url': spec.base_url,
      'model_providers.endpoint.wire_api': 'responses',
      'model_providers.endpoint.env_key': auth === 'key' ? 'CODEX_API_KEY' : undefined,
      'model_providers.endpoint.requires_openai_auth': auth === 'login',
      'model_providers.endpoint.request_max_retries': 0,
      'model_providers.endpoint.stream_max_retries': 0,
    }),
  };
  return Object.entries(settings)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name} = ${JSON.stringify(value)}\n`))
    .join('');
}
