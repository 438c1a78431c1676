import { fetchOnce } from './cache';
import { condaForge, debian } from './sources';
import { findInstalled, run } from './tools';

export async function findGitLfs(env: NodeJS.ProcessEnv): Promise<string> {
  const wanted = {
    key: 'git-lfs',
    title: 'git-lfs',
    sources: [
      debian(env, () => ({ name: 'git-lfs', program: 'usr/bin/git-lfs' })),
      condaForge(env, 'git-lfs', 'bin/git-lfs'),
    ],
    check: (program: string) => run([program, '--version'], { PATH: env.PATH }),
    hint: 'install it (apt install git-lfs)',
  };
  return findInstalled('git-lfs', env)[0] ?? (await fetchOnce(wanted, env));
}
