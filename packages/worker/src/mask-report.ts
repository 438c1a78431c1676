// Secrets are masked in a report before it leaves the worker. Paths, branches and commit ids are left as they are,
// since Slipway could no longer find what a masked one refers to.
import type { JobReport } from '@slipway/contracts';
import type { Masker } from '@slipway/masking';

/** What Slipway takes from git, the forge, its store or the repository's settings, and uses again to find things. */
const NAME_FIELDS = new Set([
  // Commands are run and compared as they are written, a test database's password included.
  ...['config', 'detected', 'command'],
  ...['path', 'old_path', 'files', 'changed_files', 'rewritten', 'outdated', 'rule_files', 'stale_files', 'worktree'],
  ...['branch', 'base_branch', 'default_branch', 'free_name', 'pull_request'],
  ...['base_url', 'push_url', 'forge_url', 'fork_url'],
  ...['sha', 'commit', 'base', 'head', 'lost', 'unreviewed_history', 'patch_id', 'bundle', 'handoff', 'patch'],
  ...['issue_branch', 'unfinished', 'tree'],
  ...['ledger', 'providers'],
]);

/** The same, in what a watch has seen. Elsewhere these fields may hold anybody's text. */
const WATCH_NAME_FIELDS = new Set(['id', 'url', 'name', 'attempt', 'fingerprint', 'merge_commit', 'tip', 'conflicts']);
const WATCH_FIELDS = new Set(['seen', 'position']);

/** An agent wrote all that is under these, and can give a field any name. */
const AGENT_FIELDS = new Set(['envelope', 'plan', 'papers']);

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** A whole string of the job's `input`, such as a file under review, stays: the coordinator has it already. */
export function maskReport(report: JobReport, masker: Masker, input: unknown): JobReport {
  const given = new Set<unknown>(stringsIn(input));
  const isName = (keys: readonly string[]): boolean => {
    const field = keys.at(-1) ?? '';
    const isWatched = WATCH_NAME_FIELDS.has(field) && keys.some((key) => WATCH_FIELDS.has(key));
    return (isWatched || NAME_FIELDS.has(field)) && !keys.some((key) => AGENT_FIELDS.has(key));
  };
  return masker.deep(report, (value, keys) => given.has(value) || isName(keys));
}
