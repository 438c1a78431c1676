// What the protocol leaves to each program, for the programs that Slipway is tested with.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ANTHROPIC, GEMINI, OPENAI, withGeminiVersion, withoutVersion } from '../shared/gateway';
import type { AgentSessionOptions } from '../types';
import type { Gateways } from './gateways';
import { refuseOpenCodePlugins } from './opencode-plugins';

type Variables = Record<string, string>;

/** How a program's counts of tokens differ from one total for each turn. */
export type TokenCounting = 'whole_turn' | 'context_after_each_reply' | 'last_reply_only';

export interface ProgramTraits {
  tokenCounting: TokenCounting;
  /** Whether it is known to run its commands with $SHELL, or with the `bash` on its PATH. */
  usesGivenShell?: boolean;
  /** Rejects with JobFailed if the repository would configure the program in a way that no setting turns off. */
  checkWorkspace?(options: AgentSessionOptions): Promise<void>;
}

/** By the name that the program gives when it starts. */
const TRAITS = new Map<string, ProgramTraits>([
  ['gemini-cli', { tokenCounting: 'context_after_each_reply', usesGivenShell: true }],
  ['OpenCode', { tokenCounting: 'last_reply_only', usesGivenShell: true, checkWorkspace: refuseOpenCodePlugins }],
]);

export function traitsOf(agentName: string | undefined): ProgramTraits {
  return TRAITS.get(agentName ?? '') ?? { tokenCounting: 'whole_turn' };
}

/**
 * Writes settings that keep a repository from configuring the program, and returns the variables that put them in
 * force. Every agent gets them all, because `npx` or a script may hide which program a command starts.
 */
export async function configureKnownPrograms(options: AgentSessionOptions, gateways: Gateways): Promise<Variables> {
  return { ...(await configureGemini(options)), ...(await configureOpenCode(options, gateways)) };
}

async function configureGemini({ dir, writes }: AgentSessionOptions): Promise<Variables> {
  const home = join(dir, 'gemini');
  await writeJson(join(home, '.gemini/settings.json'), {
    // Slipway does the retries, and nobody is there to approve a plan.
    general: { maxAttempts: 1, plan: { enabled: false }, enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    // Even in a folder that it does not trust, it would take a key from the repository's .env.
    advanced: { ignoreLocalEnv: true },
    tools: { exclude: writes ? [] : ['write_file', 'replace'] },
  });
  return { GEMINI_CLI_HOME: home, GEMINI_CLI_TRUST_WORKSPACE: 'false', GEMINI_CLI_NO_RELAUNCH: 'true' };
}

async function configureOpenCode({ dir, writes }: AgentSessionOptions, gateways: Gateways): Promise<Variables> {
  const folder = join(dir, 'opencode');
  await writeJson(join(folder, 'opencode.json'), {
    // It ends its turn when a request is refused, so it is given nothing to ask about.
    permission: { '*': 'allow', question: 'deny', edit: writes ? 'allow' : 'deny' },
    // A title costs a request that it does not report.
    agent: { title: { disable: true } },
    share: 'disabled',
    snapshot: false,
    provider: openCodeProviders(gateways),
  });
  return {
    OPENCODE_CONFIG_DIR: folder,
    OPENCODE_DISABLE_PROJECT_CONFIG: 'true',
    OPENCODE_DISABLE_EXTERNAL_SKILLS: 'true',
    OPENCODE_DISABLE_AUTOUPDATE: 'true',
    OPENCODE_DISABLE_LSP_DOWNLOAD: 'true',
  };
}

/** OpenCode does not read Gemini's variable, and would not add the API's version to Anthropic's. */
function openCodeProviders(gateways: Gateways): object {
  const [anthropic, openai, google] = [ANTHROPIC, OPENAI, GEMINI].map((vendor) => gateways.get(vendor));
  const at = (baseURL: string): object => ({ options: { baseURL } });
  return {
    ...(anthropic && { anthropic: at(`${withoutVersion(anthropic)}/v1`) }),
    ...(openai && { openai: at(openai) }),
    ...(google && { google: at(withGeminiVersion(google)) }),
  };
}

async function writeJson(path: string, value: object): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, JSON.stringify(value));
}
