// What an install by npm, pnpm, Yarn or Bun reads.
import { type Folder, tableAt } from '../repository';
import { installRoot, workspacePackages } from '../scripts/manifest';
import { NOTHING, pathsIn, type Reads, stringsIn, together } from './types';

const FLAGS = [
  /(no-)?(frozen-lockfile|immutable|package-lock|lockfile|save|audit|fund|progress|optional)/.source,
  /pure-lockfile|prefer-offline|offline|ignore-scripts|ignore-engines|legacy-peer-deps|force|silent|quiet/.source,
  /non-interactive|workspaces|recursive|prod|(production|include|omit|loglevel|registry)=.*/.source,
];
const KNOWN_FLAG = new RegExp(`^(-[sqr]|--(${FLAGS.join('|')}))$`);
/** npm runs `prepublish` on an install too. */
const INSTALL_SCRIPT = /^((pre|post)?(install|prepare|dependencies)|prepublish|pnpm:devPreinstall)$/;
const INSTALLS_HOOKS = /^(npx )?(husky( install)?|simple-git-hooks|lefthook install)( \|\| (true|exit 0))?$/;
const GUARD = /^(npx )?only-allow \w+$|^not-in-publish \|\| [\w :-]+$/;
const LOCAL_SPEC = /^((file|link|portal|patch|exec|git\+file):|\.{0,2}\/|~\/|\.+$)|\.(tgz|tar|tar\.gz)$/;
const DEPENDENCY_FIELDS = [
  ...['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'],
  ...['overrides', 'resolutions', 'catalog', 'catalogs'],
];
/** These settings have a package of the workspace copied, where it is otherwise linked. */
const COPIES_PACKAGES = /inject|install-links/i;

/** Null unless `args` are those of a plain install. */
export async function nodeInstallReads(folder: Folder, program: string, args: string[]): Promise<Reads | null> {
  const [verb = program === 'yarn' ? 'install' : '', ...packages] = args.filter((arg) => !KNOWN_FLAG.test(arg));
  if (!/^(ci|install|i)$/.test(verb) || packages.length > 0 || !folder.has('package.json')) return null;
  const root = await installRoot(folder);
  const settings = [await root.text('.npmrc'), await root.text('pnpm-workspace.yaml')].join('\n');
  if (COPIES_PACKAGES.test(settings) || root.has('.pnpmfile.cjs', '.pnpmfile.mjs')) return null;

  const runsScripts = !args.includes('--ignore-scripts');
  const parts = [settingsReads(root, await root.data('pnpm-workspace.yaml'))];
  for (const one of [root, ...(await workspacePackages(root))]) parts.push(await packageReads(one, runsScripts));
  return together(parts);
}

async function packageReads(folder: Folder, runsScripts: boolean): Promise<Reads | null> {
  const manifest = tableAt(await folder.data('package.json'));
  const scripts = Object.entries(runsScripts ? tableAt(manifest, 'scripts') : {});
  if (runsScripts && folder.has('binding.gyp')) return null;
  if (COPIES_PACKAGES.test(JSON.stringify(manifest.dependenciesMeta ?? {}))) return null;
  return together([
    ...scripts.filter(([name]) => INSTALL_SCRIPT.test(name)).map(([, line]) => scriptReads(folder, String(line))),
    settingsReads(folder, manifest),
    settingsReads(folder, manifest.pnpm),
    // A program is linked only if it exists, and is then made executable.
    pathsIn(folder, stringsIn([manifest.bin, tableAt(manifest, 'directories').bin])),
  ]);
}

function scriptReads(folder: Folder, line: string): Reads | null {
  if (line === 'patch-package') return pathsIn(folder, ['patches']);
  return INSTALLS_HOOKS.test(line) || GUARD.test(line) ? NOTHING : null;
}

/** A dependency that is a committed archive is one file. One that is a folder may be built, packed or copied. */
function settingsReads(folder: Folder, settings: unknown): Reads | null {
  const table = tableAt(settings);
  const local = stringsIn(DEPENDENCY_FIELDS.map((field) => table[field]))
    .filter((spec) => LOCAL_SPEC.test(spec) && !/^https?:/.test(spec))
    .map((spec) => spec.replace(/^file:/, ''));
  if (!local.every((path) => folder.has(path))) return null;
  return pathsIn(folder, [...local, ...stringsIn(table.patchedDependencies)]);
}
