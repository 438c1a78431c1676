// Where an evaluation's tasks come from.
import { mkdtemp, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { readConfig } from '@slipway/config';
import { BadInput, JobFailed, type Repo, someOf } from '@slipway/contracts';
import { type Candidate, historyCandidates, readInstances, type Task } from '@slipway/evaluation';
import { type GitMirror, locateFolder, openMirror, repoPathOf } from '@slipway/git';
import { namedConfig } from '../client/server';
import type { EvalFlags } from '../options';
import { readTextFile } from '../request/text-file';
import { stackHome } from '../stack/index';

const MAX_INSTANCES_BYTES = 200_000_000;
const DEFAULT_COMMITS = 20;
const DEFAULT_COMMITS_WITH_LIMIT = 1000;

export interface Source {
  /** The repository, or the file of instances. */
  name: string;
  candidates: Iterator<Candidate> | AsyncIterator<Candidate>;
  close: () => Promise<void>;
}

const locate = (given: string): Promise<Repo> => locateFolder(given, process.cwd(), process.env);
const placeOf = ({ location, folder }: Repo): string => (folder ? join(location, folder) : location);

export function openSource(flags: EvalFlags): Promise<Source> {
  return flags.tasks === undefined ? openHistory(flags) : openInstances(flags.tasks, flags);
}

/** The commits are read from a mirror, as a worker would read them, so a URL and a partial clone work alike. */
async function openHistory(flags: EvalFlags): Promise<Source> {
  const { env } = process;
  const repo = await locate(flags.repo ?? '.');
  const home = stackHome(env);
  const { forges } = await readConfig({ file: namedConfig(flags), env, home });
  const rootDir = await mkdtemp(join(home, 'history-'));
  const close = (): Promise<void> => rm(rootDir, { recursive: true, force: true });
  try {
    const mirror = await openMirror({ repo, forges, rootDir, env, signal: new AbortController().signal });
    const commits = flags.commits ?? (flags.limit ? DEFAULT_COMMITS_WITH_LIMIT : DEFAULT_COMMITS);
    const range = { repo: placeOf(repo), head: await headOf(mirror, repo, flags.base), commits };
    return { name: range.repo, candidates: historyCandidates(mirror, range), close };
  } catch (error) {
    await close();
    throw error instanceof JobFailed ? new BadInput(error.message, { cause: error }) : error;
  }
}

async function headOf({ repository }: GitMirror, { location, name }: Repo, ref: string | undefined): Promise<string> {
  const { head, branches, tags } = await repository.refs(location);
  const sha = ref === undefined ? head : (branches.get(ref) ?? tags.get(ref) ?? (await repository.resolve(ref)));
  if (sha === null) throw new BadInput(`${name} has no commit at ${ref ?? 'HEAD'}; name a branch with --base.`);
  await repository.ensureCommit(sha);
  return sha;
}

async function openInstances(file: string, flags: EvalFlags): Promise<Source> {
  if (/\.(parquet|arrow|csv)$/i.test(file))
    throw new BadInput(
      `${file} is not JSON; export the instances as JSON Lines, as Python's datasets does with to_json.`,
    );
  const all = readInstances(await readTextFile(file, MAX_INSTANCES_BYTES), file);
  const tasks = flags.repo === undefined ? all : inClone(all, await locate(flags.repo), file);
  const candidates = tasks.map((task): Candidate => ({ type: 'task', task })).values();
  return { name: resolve(file), candidates, close: () => Promise.resolve() };
}

/** The instances of one repository, to be run in a clone or a mirror of it. */
function inClone(tasks: readonly Task[], clone: Repo, file: string): Task[] {
  const nameOf = (place: string): string | undefined => repoPathOf(place).split('/').at(-1);
  const names = [clone.location, clone.remote ?? clone.location].map(nameOf);
  const repos = [...new Set(tasks.map(({ repo }) => repo))];
  const own = repos.length === 1 ? tasks : tasks.filter(({ repo }) => names.includes(nameOf(repo)));
  if (own.length === 0)
    throw new BadInput(
      `No instance in ${file} is of ${clone.name}; give --repo one of ${someOf(repos, 5)}, or leave it out.`,
    );
  return own.map((task) => ({ ...task, repo: placeOf(clone) }));
}
