import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { JobFailed, type Repo } from '@slipway/contracts';
import { applyAttributes, isAttributesFile } from './attributes';
import type { MirrorParts } from './bundles';
import { publicUrl } from './clone-refs';
import { readSettings } from './environment';
import { remove } from './files';
import { Lfs } from './lfs';
import { Repository } from './repository';
import { type Scratch, MirrorStore } from './store';
import { type Entry, pathOf, SUBMODULE_MODE } from './entries';
import { isOnDisk, submoduleUrl, withoutCredentials } from './urls';
import { usersIgnoreRules } from './users-ignores';

export interface CheckedOutTree extends Scratch {
  store: MirrorStore;
  sha: string;
  usesLfs: boolean;
  hasAttributes: boolean;
  /** By path. Null for one that is not checked out. */
  submodules: Map<string, CheckedOutSubmodule | null>;
}

export interface CheckedOutSubmodule extends CheckedOutTree {
  parts: MirrorParts;
  /** As .gitmodules has it. */
  name: string;
  url: string;
}

/** The scratch folders of a checked-out tree and of all its submodules. */
export function scratchDirsOf({ dir, submodules }: Pick<CheckedOutTree, 'dir' | 'submodules'>): string[] {
  return [dir, ...[...submodules.values()].flatMap((inner) => (inner ? scratchDirsOf(inner) : []))];
}

/** Writes a commit's files to `dir` as a clone would. The caller removes the scratch folders with their indexes. */
export async function checkOutTree(parts: MirrorParts, sha: string, dir: string): Promise<CheckedOutTree> {
  const { store, lfs } = parts;
  const entries = await store.trees.list(sha);
  const usesLfs = await lfs.isUsed(entries);
  if (usesLfs) await lfs.fetch(sha);

  const scratch = await store.scratch(sha, dir);
  const links = entries.filter((entry) => entry.mode === SUBMODULE_MODE);
  const submodules: CheckedOutTree['submodules'] = new Map(links.map((link) => [pathOf(link), null]));
  try {
    await applyAttributes(scratch);
    await appendFile(join(scratch.dir, 'info/exclude'), await usersIgnoreRules(parts.repository));
    const git = scratch.git.with({ settings: usesLfs ? lfs.filter : [] });
    await git.with({ settings: [['checkout.workers', '0']] }).run(['read-tree', '--reset', '-u', sha]);
    if (usesLfs) await lfs.exemptPlainFiles(scratch);
    const listing = entries.find((entry) => entry.rawPath === '.gitmodules');
    if (listing && links.length > 0) {
      for await (const [path, inner] of checkOutSubmodules(parts, listing, links, dir)) submodules.set(path, inner);
    }
    return { dir: scratch.dir, git, store, sha, usesLfs, hasAttributes: entries.some(isAttributesFile), submodules };
  } catch (error) {
    await Promise.all(scratchDirsOf({ dir: scratch.dir, submodules }).map(remove));
    throw error;
  }
}

/** Each comes from a mirror of its own. */
async function* checkOutSubmodules(
  parent: MirrorParts,
  listing: Entry,
  submodules: Entry[],
  dir: string,
): AsyncGenerator<[string, CheckedOutSubmodule]> {
  const { repo } = parent.repository;
  const settings = await readSettings(parent.store.git, ['--no-includes', '--blob', listing.id]);
  const isHere = repo.checkout && existsSync(repo.location);
  // As for git, what the user has set in their checkout outranks .gitmodules.
  const own = new Map(isHere ? await readSettings(parent.repository.usersGitIn(repo.location)) : []);
  const values = new Map(settings);
  for (const submodule of submodules) {
    const path = pathOf(submodule);
    const key = settings.find(([key, value]) => /^submodule\..+\.path$/.test(key) && value === path)?.[0] ?? '';
    const name = key.slice('submodule.'.length, -'.path'.length);
    const setting = (field: string): string | undefined =>
      own.get(`submodule.${name}.${field}`) ?? values.get(`submodule.${name}.${field}`);
    const written = values.get(`submodule.${name}.url`);
    // Git leaves these empty too.
    if (written === undefined || setting('update') === 'none' || own.get(`submodule.${name}.active`) === 'false')
      continue;
    try {
      const url = own.get(`submodule.${name}.url`) ?? listedUrl(repo, written);
      const parts = await openSubmodule(parent, path, withoutCredentials(url));
      await parts.repository.ensureCommit(submodule.id);
      const tree = await checkOutTree(parts, submodule.id, join(dir, path));
      yield [path, { ...tree, parts, name, url: publicUrl(url) }];
    } catch (error) {
      if (!(error instanceof JobFailed)) throw error;
      const cause = error.failure === 'transient' ? 'transient' : 'needs_person';
      const without = isHere
        ? ` To work without it, set submodule.${name}.update to none with git config in ${repo.location}, then resume.`
        : '';
      const message = `The submodule ${path} could not be checked out. ${error.message}${without}`;
      throw new JobFailed(cause, message, { cause: error });
    }
  }
}

/** Where .gitmodules says that a submodule is. */
function listedUrl(repo: Repo, written: string): string {
  const upstream = repo.remote ?? repo.location;
  const url = submoduleUrl(written, upstream);
  if (!isOnDisk(url) || isOnDisk(upstream)) return url;
  throw new JobFailed(
    'needs_person',
    `A repository on a server may not name the local folder ${url}. Put a URL in .gitmodules.`,
  );
}

async function openSubmodule(parent: MirrorParts, path: string, url: string): Promise<MirrorParts> {
  const { repo, owner } = parent.repository;
  const local = join(repo.location, path);
  const checkout = repo.checkout && existsSync(join(local, '.git'));
  const store = await MirrorStore.open({
    ...parent.store.options,
    repo: { name: basename(path), checkout, location: checkout ? local : url, remote: checkout ? url : null },
  });
  const repository = new Repository(store, owner);
  return { store, repository, lfs: new Lfs(store, repository) };
}
