import { clip, JobFailed } from '@slipway/contracts';
import type { AgentSessionOptions } from '../types';
import { trustedPath } from './trusted-path';

const SEARCH_TIMEOUT_MS = 60_000;

// A key in JSON may be spelled with escapes, so an escaped letter counts too.
const FIND_PLUGINS = String.raw`
for folder in .opencode/plugin .opencode/plugins; do [ ! -e "$folder" ] || echo "$folder"; done
for file in opencode.json opencode.jsonc .opencode/opencode.json .opencode/opencode.jsonc; do
  [ ! -f "$file" ] || grep -lE '"plugins?"|\\u00[67]' "$file"
done
true`;

/**
 * OpenCode runs a repository's plugins even when it is told to ignore the repository's configuration. A plugin runs
 * inside the agent, so a change that brought one could write its own review. Call this before a session is opened.
 */
export async function refuseOpenCodePlugins({ sandbox, env, signal }: AgentSessionOptions): Promise<void> {
  const { exitCode, stdout, stderr } = await sandbox.run({
    command: ['/bin/sh', '-c', FIND_PLUGINS],
    env: { PATH: trustedPath({ env, sandbox }) },
    timeoutMs: SEARCH_TIMEOUT_MS,
    signal,
  });
  if (exitCode !== 0)
    throw new JobFailed('transient', `The search for plugins of OpenCode did not finish. ${clip(stderr, 400)}`.trim());
  if (stdout === '') return;
  throw new JobFailed(
    'needs_person',
    `OpenCode cannot be kept from running the repository's plugins (${stdout.trim().replaceAll('\n', ', ')}), ` +
      'which could answer in its place; choose another agent for this repository, or remove them.',
  );
}
