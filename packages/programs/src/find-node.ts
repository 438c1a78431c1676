import { realpathSync } from 'node:fs';
import { fetchOnce, type Progress } from './cache';
import { condaForge, npm } from './sources';
import { findInstalled, run } from './tools';

/** A Node that can run Pi: 22.19 or later. */
export async function findNode(env: NodeJS.ProcessEnv, progress?: Progress): Promise<string> {
  if (isNewEnough(process.version)) return process.execPath;
  for (const program of new Set(findInstalled('node', env).map((path) => realpathSync(path)))) {
    if (program === process.execPath) continue;
    // A version manager's shim is not the program, and would not work with an agent's empty home.
    const answer = await run([program, '-p', 'process.version + process.execPath'], env).catch(() => '');
    if (isNewEnough(answer)) return answer.slice(answer.indexOf('/'));
  }
  const build = process.platform === 'darwin' && process.arch === 'arm64' ? 'bin-darwin' : process.platform;
  return fetchOnce(
    {
      key: 'node',
      title: 'Node 22.19 or later, which Pi needs,',
      sources: [
        condaForge(env, 'nodejs=24', 'bin/node'),
        npm(env, { name: `node-${build}-${process.arch}`, version: '24.20.0', program: 'bin/node' }),
      ],
      check: (program) => run([program, '--version'], {}),
      hint: 'install it and put it on PATH',
    },
    env,
    progress,
  );
}

function isNewEnough(version: string): boolean {
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  return major > 22 || (major === 22 && minor >= 19);
}
