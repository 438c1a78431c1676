import * as z from 'zod';
import type { Detector, RepoFiles } from './types';

const Table = z.record(z.string(), z.unknown()).catch({});
const Manifest = z.object({
  packageManager: z.string().catch(''),
  scripts: Table,
  dependencies: Table,
  devDependencies: Table,
  optionalDependencies: Table,
  peerDependencies: Table,
  workspaces: z.unknown().optional(),
});
type Manifest = z.infer<typeof Manifest>;

const LOCK_FILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
};
type Manager = keyof typeof LOCK_FILES;
const MANAGERS = Object.keys(LOCK_FILES) as Manager[];

const CHECK_SCRIPTS = { lint: ['lint'], types: ['typecheck', 'type-check', 'check-types', 'check:types'] };

async function readManifest(repo: RepoFiles): Promise<Manifest | null> {
  const text = repo.files.includes('package.json') ? await repo.read('package.json') : null;
  try {
    return text === null ? null : Manifest.parse(JSON.parse(text.trim()));
  } catch {
    // A broken package.json is no error here: fixing it may be the task.
    return null;
  }
}

/** If the repository has no lock file, the install must not write one, because it would end up in the change. */
function install(manager: Manager, locked: boolean, modernYarn: boolean): string {
  if (manager === 'npm') return locked ? 'npm ci' : 'npm install --no-package-lock';
  if (modernYarn) return locked ? 'yarn install --immutable' : 'yarn install --no-immutable';
  return `${manager} install ${locked ? '--frozen-lockfile' : manager === 'bun' ? '--no-save' : '--no-lockfile'}`;
}

export const detectNode: Detector = async (repo) => {
  const manifest = await readManifest(repo);
  if (!manifest) return null;
  const isLocked = (name: Manager): boolean => LOCK_FILES[name].some((file) => repo.files.includes(file));
  const manager =
    MANAGERS.find((name) => manifest.packageManager.startsWith(`${name}@`)) ?? MANAGERS.find(isLocked) ?? 'npm';
  const modernYarn =
    manager === 'yarn' && (/^yarn@(?!1\.)/.test(manifest.packageManager) || repo.files.includes('.yarnrc.yml'));

  const { scripts, dependencies, devDependencies, optionalDependencies, peerDependencies, workspaces } = manifest;
  const needed = Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies, ...peerDependencies });
  // Modern Yarn runs no script before an install.
  const installs =
    needed.length > 0 || workspaces !== undefined || repo.files.includes('pnpm-workspace.yaml') || modernYarn;

  const script = (name: string): string => (typeof scripts[name] === 'string' ? scripts[name].trim() : '');
  const tests = script('test') !== '' && !/no test specified/i.test(script('test'));
  const checks = Object.entries(CHECK_SCRIPTS).flatMap(([check, names]): [string, string][] => {
    // A script that rewrites files or never ends is no check.
    const name = names.find(
      (candidate) => script(candidate) !== '' && !/--(fix|write|watch)\b/.test(script(candidate)),
    );
    return name ? [[check, `${manager} run ${name}`]] : [];
  });
  return {
    setup: installs ? install(manager, isLocked(manager), modernYarn) : null,
    verify: tests ? (manager === 'bun' ? 'bun run test' : `${manager} test`) : null,
    checks: Object.fromEntries(checks),
  };
};
