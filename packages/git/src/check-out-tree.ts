import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { JobFailed } from '@slipway/contracts';
import { applyAttributes, isAttributesFile } from './attributes';
import type { MirrorParts } from './bundles';
import { readSettings } from './environment';
import { remove } from './files';
import { Lfs } from './lfs';
import { Repository } from './repository';
import { type Scratch, MirrorStore } from './store';
import { type Entry, pathOf, SUBMODULE_MODE } from './entries';
import { isOnDisk, submoduleUrl, withoutCredentials } from './urls';

export interface CheckedOutTree extends Scratch {
  store: MirrorStore;
  sha: string;
  usesLfs: boolean;
  hasAttributes: boolean;
  /** By path. Null for one that is not checked out. */
  submodules: Map<string, CheckedOutTree | null>;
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

/** Submodules are plain files with no .git, each from a mirror of its own. */
async function* checkOutSubmodules(
  parent: MirrorParts,
  listing: Entry,
  submodules: Entry[],
  dir: string,
): AsyncGenerator<[string, CheckedOutTree]> {
  const settings = await readSettings(parent.store.git, ['--no-includes', '--blob', listing.id]);
  const values = new Map(settings);
  for (const submodule of submodules) {
    const path = pathOf(submodule);
    const section = settings
      .find(([key, value]) => key.endsWith('.path') && value === path)?.[0]
      .replace(/\.path$/, '');
    const url = values.get(`${section}.url`);
    // Git leaves these empty too.
    if (url === undefined || values.get(`${section}.update`) === 'none') continue;
    try {
      const parts = await openSubmodule(parent, path, url);
      await parts.repository.ensureCommit(submodule.id);
      yield [path, await checkOutTree(parts, submodule.id, join(dir, path))];
    } catch (error) {
      if (!(error instanceof JobFailed)) throw error;
      const cause = error.failure === 'transient' ? 'transient' : 'needs_person';
      throw new JobFailed(cause, `The submodule ${path} could not be checked out. ${error.message}`, { cause: error });
    }
  }
}

async function openSubmodule(parent: MirrorParts, path: string, written: string): Promise<MirrorParts> {
  const { repo, owner } = parent.repository;
  const upstream = repo.remote ?? repo.location;
  const url = withoutCredentials(submoduleUrl(written, upstream));
  if (isOnDisk(url) && !isOnDisk(upstream)) {
    throw new JobFailed(
      'needs_person',
      `A repository on a server may not name the local folder ${url}. Put a URL in .gitmodules.`,
    );
  }
  const local = join(repo.location, path);
  const checkout = repo.checkout && existsSync(join(local, '.git'));
  const store = await MirrorStore.open({
    ...parent.store.options,
    repo: { name: basename(path), checkout, location: checkout ? local : url, remote: checkout ? url : null },
  });
  const repository = new Repository(store, owner);
  return { store, repository, lfs: new Lfs(store, repository) };
}
