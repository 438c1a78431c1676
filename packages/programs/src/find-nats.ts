import { createHash } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fetchOnce, type Progress, type Source } from './cache';
import { debian } from './sources';
import { findInstalled, run } from './tools';

const RELEASE = 'v2.10.29';
const RELEASES = 'https://github.com/nats-io/nats-server/releases/download';
const DOWNLOAD_TIMEOUT_MS = 300_000;

export async function findNatsServer(env: NodeJS.ProcessEnv, progress?: Progress): Promise<string> {
  return (
    findInstalled('nats-server', env, ['/usr/sbin'])[0] ??
    fetchOnce(
      {
        key: 'nats-server',
        title: 'nats-server',
        sources: [debian(env, () => ({ name: 'nats-server', program: 'usr/sbin/nats-server' })), release(env)],
        check: (program) => run([program, '--version'], {}),
        hint: 'install it (apt install nats-server, brew install nats-server) or set SLIPWAY_NATS_URL',
      },
      env,
      progress,
    )
  );
}

function release(env: NodeJS.ProcessEnv): Source {
  const base = `${env.SLIPWAY_NATS_RELEASES || RELEASES}/${RELEASE}`;
  const name = `nats-server-${RELEASE}-${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`;
  const file = `${name}.tar.gz`;
  return {
    name: "its makers' release",
    async install(dir) {
      const sums = (await download(`${base}/SHA256SUMS`)).toString().split('\n');
      const archive = await download(`${base}/${file}`);
      const sum = createHash('sha256').update(archive).digest('hex');
      if (!sums.some((line) => line.startsWith(sum) && line.includes(file)))
        throw new Error(`${file} does not match SHA256SUMS`);
      await writeFile(join(dir, file), archive);
      await run(['tar', '-xzf', file], env, dir);
      await rm(join(dir, file));
      return join(name, 'nats-server');
    },
  };
}

async function download(url: string): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}
