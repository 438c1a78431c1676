// How an ACP agent's program is started: its files, its variables, and what it may write to.
import { basename, join } from 'node:path';
import { JobFailed } from '@slipway/contracts';
import type { Grants, Sandbox } from '@slipway/sandbox';
import { filesOf, filesOfProgram, requireProgram } from '../shared/program-files';
import type { AgentSessionOptions } from '../types';
import { configureKnownPrograms } from './known-programs';

/** Each is a mount, and bubblewrap takes only so many arguments. */
const MAX_WRITABLE_FOLDERS = 200;
const LIST_TIMEOUT_MS = 60_000;

export interface Launch extends Omit<Grants, 'writable'> {
  /** The program's name in messages. */
  name: string;
  command: readonly string[];
  /** The folders of a read-only workspace that stay writable. */
  writableFolders: readonly string[];
}

export async function prepareLaunch(options: AgentSessionOptions): Promise<Launch> {
  const [name, ...args] = options.spec.command ?? [];
  if (!name) throw new JobFailed('needs_person', 'An agent with "use: acp" names no program; give it a "command".');
  const program = await requireProgram(name, options.env, 'install it, or correct "command" in the configuration');
  const readOnlyWorkspace = !options.writes && options.sandbox.confined;
  return {
    name: basename(name),
    command: [program, ...args],
    env: await configureKnownPrograms(options),
    readable: [...filesOfProgram(program), ...args.flatMap((arg) => filesOf(arg.replace(/^--[\w-]+=/, '')))],
    readOnlyWorkspace,
    writableFolders: readOnlyWorkspace ? await ignoredFolders(options.sandbox, options.signal) : [],
  };
}

/** Tests write to folders such as node_modules and target, and nothing that git ignores is part of the change. */
async function ignoredFolders(sandbox: Sandbox, signal: AbortSignal | undefined): Promise<string[]> {
  const { exitCode, stdout } = await sandbox.run({
    command: ['git', 'ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'],
    timeoutMs: LIST_TIMEOUT_MS,
    signal,
  });
  return (exitCode === 0 ? stdout.split('\0') : [])
    .filter((path) => path.endsWith('/'))
    .sort((first, second) => first.split('/').length - second.split('/').length)
    .slice(0, MAX_WRITABLE_FOLDERS)
    .map((path) => join(sandbox.workspaceDir, path));
}
