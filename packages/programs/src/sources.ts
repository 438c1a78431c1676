// Each package manager is asked through its own client, so the machine's mirrors, proxies and signatures apply.
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Source } from './cache';
import { findInstalled, run } from './tools';

type Apt = (tool: 'apt-get' | 'apt-cache', ...args: string[]) => Promise<string>;

export interface DebianPackage {
  name: string;
  program: string;
}

// These serve PostgreSQL's JIT compiler and Debian's cluster scripts. Slipway uses neither, and they are most of the
// download.
const UNUSED_LIBRARIES = /llvm|libz3|perl/;

/**
 * Unpacks a package, with the libraries that this machine lacks. It needs no root and changes nothing outside `dir`.
 */
export function debian(
  env: NodeJS.ProcessEnv,
  choose: (apt: Apt) => DebianPackage | Promise<DebianPackage>,
): Source | null {
  if (findInstalled('apt-get', env).length === 0) return null;
  return {
    name: "the system's package archive",
    async install(dir) {
      const work = join(dir, 'apt');
      await mkdir(join(work, 'lists/partial'), { recursive: true });
      // The machine's hooks would tidy or refresh system folders after an update.
      await writeFile(join(work, 'apt.conf'), '#clear APT::Update;\n');
      const options = [
        '-c',
        join(work, 'apt.conf'),
        '-o',
        `Dir::State::lists=${work}/lists`,
        '-o',
        `Dir::Cache=${work}`,
      ];
      const apt: Apt = (tool, ...args) => run([tool, ...options, ...args], { ...env, LC_ALL: 'C' }, work);

      await apt('apt-get', 'update', '-qq', '-o', 'Acquire::Languages=none');
      const { name, program } = await choose(apt);
      const plan = await apt('apt-get', 'install', '--simulate', '--no-install-recommends', name);
      const libraries = (plan.match(/(?<=^Inst )lib\S+/gm) ?? []).filter((library) => !UNUSED_LIBRARIES.test(library));
      await apt('apt-get', 'download', '-qq', name, ...libraries);
      for (const file of await readdir(work))
        if (file.endsWith('.deb')) await run(['dpkg-deb', '-x', file, dir], env, work);
      await rm(work, { recursive: true });
      return program;
    },
  };
}

export function condaForge(env: NodeJS.ProcessEnv, spec: string, program: string): Source | null {
  if (findInstalled('micromamba', env).length === 0) return null;
  return {
    name: 'conda-forge',
    async install(dir) {
      const work = join(dir, 'mamba');
      const create = ['micromamba', 'create', '--yes', '--quiet', '--root-prefix', work, '--prefix', join(dir, 'env')];
      await run([...create, '--override-channels', '--channel', 'conda-forge', spec], env);
      await rm(work, { recursive: true, force: true });
      return join('env', program);
    },
  };
}

/** npm runs no install script: `finish` does what is needed in the package's folder. */
export function npm(
  env: NodeJS.ProcessEnv,
  wanted: { name: string; version: string; program: string; finish?(packageDir: string): Promise<unknown> },
): Source | null {
  if (findInstalled('npm', env).length === 0) return null;
  return {
    name: `npm (${wanted.name})`,
    async install(dir) {
      const quiet = ['--ignore-scripts', '--no-audit', '--no-fund', '--no-bin-links', '--loglevel=error'];
      const here = ['--prefix', dir, '--global=false', '--location=project'];
      await run(['npm', 'install', ...here, ...quiet, `${wanted.name}@${wanted.version}`], env, dir);
      await wanted.finish?.(join(dir, 'node_modules', wanted.name));
      return join('node_modules', wanted.name, wanted.program);
    },
  };
}
