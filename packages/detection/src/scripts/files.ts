// Scripts that are files of the repository, and the hooks of pre-commit.
import * as z from 'zod';
import { type Folder, Text, Texts } from '../repository';
import { callsIn, unquote, withVariables } from '../shell/calls';
import type { ScriptReader } from './types';

export async function readShellFile(words: readonly string[], folder: Folder): ReturnType<ScriptReader> {
  const byShell = /^(ba|z|da)?sh$/.test(words[0] ?? '');
  if (byShell && /^-\w*c$/.test(words[1] ?? '')) return { name: null, bodies: [{ folder, text: words[2] ?? '' }] };
  const path = byShell ? words.slice(1).find((word) => !word.startsWith('-')) : words[0];
  if (path === undefined || !(byShell || path.includes('/')) || /(^|\/)(mvnw|gradlew)$/.test(path)) return null;
  const text = await folder.text(path);
  if (text === '' || !(byShell || path.endsWith('.sh') || /^#!.*\b(ba|z|da)?sh\b/.test(text))) return null;

  // A variable with one plain value often holds the paths to check.
  const assignments = callsIn(text).flatMap(({ words: [first, ...rest], assignments }) =>
    first === 'export' ? rest : first === undefined ? assignments.map(unquote) : [],
  );
  const pairs = assignments.map((word) => /^(\w+)=([\w ./-]*)$/.exec(word)?.slice(1) ?? []);
  const variables = Object.fromEntries(pairs.toReversed().map(([name = '', value = '']) => [name, value]));
  const body = withVariables(text, variables).replace(/"\$@"|\$[@*]/g, '');
  const origin = { type: 'file' as const, dir: folder.path, name: path };
  return { name: path.replace(/^.*\/|\.sh$/g, ''), bodies: [{ folder, text: body, origin }] };
}

const Hook = z.object({ id: Text, entry: Text, stages: Texts });
const PreCommitConfig = z.object({ repos: z.array(z.object({ hooks: z.array(Hook).catch([]) })) }).catch({ repos: [] });

/** The hooks that `pre-commit run` runs. */
export async function preCommitHooks(folder: Folder): Promise<z.infer<typeof Hook>[]> {
  const { repos } = PreCommitConfig.parse(await folder.data('.pre-commit-config.yaml'));
  const hooks = repos.flatMap((repo) => repo.hooks);
  return hooks.filter(({ stages }) => stages.length === 0 || stages.some((stage) => /^(pre-)?commit$/.test(stage)));
}

/** The call that a well-known hook amounts to. */
const HOOK_CALLS: Record<string, string> = {
  ruff: 'ruff check',
  'ruff-check': 'ruff check',
  'ruff-format': 'ruff format --check',
  black: 'black --check',
  isort: 'isort --check',
  prettier: 'prettier --check',
  'uv-lock': 'uv lock --locked',
};

/** Each hook's id, and what it checks. A hook that mends a file also fails, so each one counts as a check. */
export async function preCommitCalls(folder: Folder): Promise<[string, string][]> {
  return (await preCommitHooks(folder)).map(({ id, entry }) => [id, HOOK_CALLS[id] ?? (entry || id)]);
}
