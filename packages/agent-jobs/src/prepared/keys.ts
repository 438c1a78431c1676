// What a set-up, or a result at the base, depends on. Whatever is kept is found again only by a hash of all of it.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setupInputs } from '@slipway/detection';
import { IgnoredFiles, nullIfMissing } from '@slipway/git';
import { asBytes, relocator } from './relocate';
import { placesOf, type Site } from './site';

/** Raise it when what is stored changes its meaning. */
const FORMAT = 1;

export function hashOf(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}

function copiedFiles({ job, context }: Site): Promise<string[]> {
  return new IgnoredFiles(job.repo, context).matching(job.confinement.copy ?? []);
}

/** The repository, and all that its commands get from the machine and the operator. Ask before anything has run. */
export async function environmentKey(site: Site): Promise<string> {
  const { job, sandbox } = site;
  const anywhere = relocator(placesOf(site), { site: '/site', tmp: '/tmp', cache: '/cache' });
  const machine = anywhere(sandbox.describe().map(asBytes).join('\n'));
  // From the user's checkout: in the workspace, a change may have put a link to a device in a file's place.
  const copied: (string | null)[] = [];
  for (const path of await copiedFiles(site))
    copied.push(path, await nullIfMissing(readFile(join(job.repo.location, path), 'base64')));
  return hashOf(FORMAT, job.repo.location, job.confinement, sandbox.confined, machine, copied);
}

/** The base, with the tags and branches from which a command may work out a version. Ask before anything has run. */
export async function baseKey({ job, workspace }: Site): Promise<string> {
  const tags = await readFile(join(workspace.dir, '.git/packed-refs'), 'latin1');
  return hashOf(job.base, tags, job.branches?.base, job.branches?.default);
}

export interface Inputs {
  /** Of the inputs as the base has them. */
  key: string;
  /** Those that the base tracks. */
  paths: ReadonlySet<string>;
  /** What set-up would find in `tree` that it does not find at the base. */
  differenceIn: (tree: string) => Promise<string | undefined>;
}

/** What `command` depends on at the base. Null if that is not known. */
export async function inputsOf(site: Site, command: string): Promise<Inputs | null> {
  const { job, mirror } = site;
  const entries = await mirror.entries(job.base);
  const files = entries.map(({ path }) => path);
  const read = (path: string): Promise<string | null> => mirror.links.read(job.base, path);
  const known = await setupInputs({ files, read }, command, job.setup_inputs);
  if (known === null) return null;

  const links = entries.filter(({ path, kind }) => kind === 'link' && known.includes(path));
  const targets = await Promise.all(links.map(({ path }) => mirror.links.realPath(job.base, path)));
  // Submodules and copied files keep their contents where set-up runs.
  const submodules = entries.filter(({ kind }) => kind === 'submodule').map(({ path }) => path);
  const further = [...targets, ...submodules, ...(await copiedFiles(site))];
  const includes = (path: string): boolean =>
    known.includes(path) || further.some((one) => one !== null && `${path}/`.startsWith(`${one}/`));
  const layout = hashOf(known.layoutOf(files));
  const inputs = entries.filter(({ path }) => includes(path));
  return {
    key: hashOf(job.setup_inputs, inputs, layout),
    paths: new Set(inputs.map(({ path }) => path)),
    async differenceIn(tree) {
      const changed = await mirror.changedPaths(job.base, tree);
      if (changed.length === 0) return undefined;
      const hasSameLayout = hashOf(known.layoutOf(await mirror.list(tree))) === layout;
      return changed.find(includes) ?? (hasSameLayout ? undefined : "the layout of Python's packages");
    },
  };
}
