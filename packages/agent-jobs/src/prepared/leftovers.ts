// Which of the files that set-up has left belong in a copy, and whether a copy can stand in for set-up at all.
import { readFile, readlink } from 'node:fs/promises';
import { basename, isAbsolute, join, posix, resolve } from 'node:path';
import { packageWithUnknownScript } from '@slipway/detection';
import { isWithin } from '@slipway/sandbox';
import { type Listing, listFolder } from './listing';
import { placeholderIn } from './placeholders';
import { asBytes, POETRY_ENVIRONMENT, poetryHash, relocator } from './relocate';
import { placesOf, type Root, rootsOf, type Site } from './site';

/** Its message says why, as the end of a sentence. */
export class NotShareable extends Error {}

export interface Leftovers {
  /** What set-up has added or changed. */
  paths: Listing;
  /** Those that it added to a folder which was there before. */
  added: string[];
  /** The files and links that name one of the site's places. */
  naming: string[];
}

/** Slipway commits without hooks, and git refreshes the rest whenever it is asked something. */
const NOT_NEEDED = /(^|\/)\.git\/(hooks\/|(index|FETCH_HEAD|config)$)|^(node|v8)-compile-cache/;
/** It lists the project's files, which may be those of a later commit, and no install needs it. */
const SOURCE_LIST = /\.egg-info\/SOURCES\.txt$/;
const PYTHON_METADATA = /\.(dist|egg)-info\//;
const COMPILED_PYTHON = /__pycache__\/([^/]+?)\.[^/.]+(\.opt-\d)?\.pyc$/;
/** Plug'n'Play reaches into the package cache, and the others find an environment by a hash of the project's path. */
const TIED_TO_ITS_PLACE = /(^|\/)\.pnp\.c?js$|^\.local\/share\/(virtualenvs|hatch\/env|pdm\/venvs)\//;
/** Each file is searched as one string. */
const MAX_FILE_BYTES = 500_000_000;
const FILES_AT_ONCE = 16;

export interface InputRules {
  /** The checkout's own files that a copy may replace. */
  isInput: (path: string) => boolean;
  /** Slipway has worked the inputs out, and nobody has vouched for them. */
  isInferred: boolean;
}

/** Rejects with NotShareable. */
export async function leftoversIn(
  site: Site,
  root: Root,
  before: Listing,
  { isInput, isInferred }: InputRules,
): Promise<Leftovers> {
  const after = await listFolder(rootsOf(site)[root]);
  const matters = (path: string): boolean => !NOT_NEEDED.test(path) && !SOURCE_LIST.test(path);
  const removed = [...before.keys()].find((path) => !after.has(path) && matters(path));
  if (removed !== undefined) throw new NotShareable(`it removes ${removed}`);

  const paths: Listing = new Map(
    [...after].filter(([path, { stamp }]) => before.get(path)?.stamp !== stamp && matters(path)),
  );
  for (const [path, { kind, size }] of paths) {
    const hash = POETRY_ENVIRONMENT.exec(path)?.[2];
    if (TIED_TO_ITS_PLACE.test(path) || (hash !== undefined && hash !== poetryHash(site.workspace.dir)))
      throw new NotShareable(`${path} works only where it was made`);
    if (kind === 'other' || size > MAX_FILE_BYTES) throw new NotShareable(`${path} cannot be copied`);
    const isGits = before.has(/^(.*\/)?\.git(?=\/)/.exec(path)?.[0] ?? '');
    if (isGits || (root === 'workspace' && before.has(path) && !isInput(path)))
      throw new NotShareable(`it changes ${path}`);
  }

  const naming = await namingPlaces(site, root, paths, isInferred && root === 'workspace');
  // Python corrects the path in a compiled module as it loads it, but not the paths in the module's own code.
  const rewritten = new Set(naming);
  for (const path of paths.keys()) {
    const source = path.replace(COMPILED_PYTHON, '$1.py');
    if (source !== path && (!paths.has(source) || rewritten.has(source))) paths.delete(path);
  }
  const hasOldParent = (path: string): boolean => !path.includes('/') || before.has(posix.dirname(path));
  return { paths, added: [...paths.keys()].filter((path) => !before.has(path) && hasOldParent(path)), naming };
}

async function namingPlaces(site: Site, root: Root, paths: Listing, checksScripts: boolean): Promise<string[]> {
  const naming: string[] = [];
  const pending = [...paths].filter(([path, { kind }]) => kind !== 'folder' && !COMPILED_PYTHON.test(path)).values();
  const places = placesOf(site);
  // Under bubblewrap every site has the same TMPDIR.
  const withoutPlaces = relocator(places, { site: '/', cache: '/', tmp: site.sandbox.confined ? places.tmp : '/' });
  // What is left of a path that was escaped or split.
  const jobName = asBytes(basename(site.context.dir));
  const search = async (): Promise<void> => {
    for (const [path, { kind }] of pending) {
      const full = join(rootsOf(site)[root], path);
      const text = kind === 'link' ? await targetOf(site, root, path) : await readFile(full, 'latin1');
      const source = PYTHON_METADATA.test(path) ? undefined : placeholderIn(text);
      if (source !== undefined) throw new NotShareable(`it reads ${source}, which is not among its inputs`);
      const scripted = checksScripts && kind === 'file' ? packageWithUnknownScript(path, text) : null;
      if (scripted !== null)
        throw new NotShareable(`the install script of ${scripted} may read any file, unless setup_inputs says which`);
      const rest = withoutPlaces(text);
      // A binary file has offsets that a name of another length would spoil.
      if (rest.includes(jobName) || (rest !== text && text.includes('\0')))
        throw new NotShareable(`${path} names the folder that it was made in, in a way that cannot be rewritten`);
      if (rest !== text) naming.push(path);
    }
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, search));
  return naming;
}

async function targetOf(site: Site, root: Root, path: string): Promise<string> {
  const dir = rootsOf(site)[root];
  const written = await readlink(join(dir, path));
  const target = resolve(dir, posix.dirname(path), written);
  // Agents can write to the package cache, and a relative link out of the site would lead elsewhere from another.
  if (isWithin(target, site.context.cacheDir)) throw new NotShareable(`${path} is a link into the package cache`);
  if (!isAbsolute(written) && !isWithin(target, root === 'tmp' ? dir : site.dir))
    throw new NotShareable(`${path} is a link out of the job's folder`);
  return asBytes(written);
}
