import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { type Check, count, messageOf } from '@slipway/contracts';
import { fail, pass } from './check';

interface ArtifactRoots {
  workspaceDir: string;
  handoffDir: string;
}

interface Artifact {
  name: string;
  /** Null if it is missing, or somewhere that an artifact may not be. */
  path: string | null;
  exists: Check;
}

const MAX_JSON_BYTES = 50_000_000;

const realOrNull = (path: string): Promise<string | null> => realpath(path).catch(() => null);

async function locate(name: string, roots: readonly string[]): Promise<Artifact> {
  const candidates = await Promise.all(roots.map((root) => realOrNull(resolve(root, name))));
  const path = candidates.find((real) => roots.some((root) => real?.startsWith(`${root}/`))) ?? null;
  if (path !== null) return { name, path, exists: pass(name, 'It exists.') };
  // A missing file and a file outside the roots get the same note, so that an agent cannot use it to learn what exists
  // outside its sandbox.
  const note =
    `${name} is not a file inside the workspace or the hand-off folder (a link that leads out of them does not ` +
    'count). Write it there, or take it out of artifacts.';
  return { name, path, exists: fail(name, note) };
}

async function nonEmpty(name: string, path: string): Promise<Check> {
  const stats = await stat(path);
  const size = stats.isDirectory() ? (await readdir(path)).length : stats.size;
  if (size === 0) return fail(name, `${name} is empty. Write its content, or take it out of artifacts.`);
  return pass(name, `It holds ${count(size, stats.isDirectory() ? 'item' : 'byte')}.`);
}

async function parses(name: string, path: string): Promise<Check> {
  const stats = await stat(path);
  if (!stats.isFile() || stats.size > MAX_JSON_BYTES)
    return fail(name, `${name} must be a regular file of at most 50 MB.`);
  const text = new TextDecoder().decode(await readFile(path));
  try {
    JSON.parse(text);
    return pass(name, 'It is valid JSON.');
  } catch (error) {
    // The parser's own message quotes the file, which may hold a secret.
    const place = / at position \d+/.exec(messageOf(error))?.[0] ?? '';
    return fail(
      name,
      `${name} is not valid JSON${place}. Rewrite it as one JSON value, with no comments or trailing commas.`,
    );
  }
}

function checkEach(
  artifacts: readonly Artifact[],
  check: (name: string, path: string) => Promise<Check>,
): Promise<Check[]> {
  const unreadable = (name: string): Check =>
    fail(name, `${name} could not be read. Make it a readable file, or take it out of artifacts.`);
  return Promise.all(
    artifacts.map(async ({ name, path }) =>
      path === null ? unreadable(name) : check(name, path).catch(() => unreadable(name)),
    ),
  );
}

export async function artifactGates(
  artifacts: readonly string[],
  folders: ArtifactRoots,
): Promise<{ gate: string; checks: Check[] }[]> {
  if (artifacts.length === 0) return [];
  const roots = (await Promise.all([folders.workspaceDir, folders.handoffDir].map(realOrNull))).filter(
    (root) => root !== null,
  );
  const located = await Promise.all([...new Set(artifacts)].map((name) => locate(name, roots)));
  const json = located.filter(({ name }) => /\.json$/i.test(name));
  return [
    { gate: 'artifacts_exist', checks: located.map(({ exists }) => exists) },
    { gate: 'files_non_empty', checks: await checkEach(located, nonEmpty) },
    { gate: 'json_parses', checks: await checkEach(json, parses) },
  ];
}
