// Servers as a team already has them: with TLS from a private authority, and NATS as a cluster of three.
import { chmodSync, chownSync, copyFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findNatsServer } from '@slipway/programs';
import { programsEnv, startTestPostgres, tempDir, type TestServer } from '@slipway/testkit';
import { execa } from 'execa';
import getPort from 'get-port';
import { until } from '../../support/slipway';
import { CHART } from './chart';
import { sql } from './sql';

/** A new authority, and its certificate for a server called localhost. */
export async function issueCertificates() {
  const dir = tempDir('certificates');
  const issue = (name: string, ...rest: string[]) => {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${name}.key`];
    return execa('openssl', ['req', '-x509', ...key, '-subj', `/CN=${name}`, '-out', `${name}.crt`, ...rest], {
      cwd: dir,
    });
  };
  await issue('ca');
  await issue('server', '-CA', 'ca.crt', '-CAkey', 'ca.key', '-addext', 'subjectAltName=DNS:localhost');
  return { dir, caFile: join(dir, 'ca.crt'), ca: readFileSync(join(dir, 'ca.crt'), 'utf8') };
}

export async function startTlsPostgres(certificates: string): Promise<TestServer> {
  const postgres = await startTestPostgres();
  const [{ data_directory: data }] = await sql(postgres.url, 'SHOW data_directory');
  for (const name of ['server.crt', 'server.key']) {
    copyFileSync(join(certificates, name), join(data, name));
    chownSync(join(data, name), statSync(data).uid, statSync(data).gid);
    chmodSync(join(data, name), 0o600);
  }
  await sql(postgres.url, 'ALTER SYSTEM SET ssl = on', 'SELECT pg_reload_conf()');
  await until(async () => (await sql(postgres.url, 'SHOW ssl'))[0].ssl === 'on');
  return postgres;
}

/** Slipway has an account of its own there, with the chart's users. */
export async function startNatsCluster(certificates: string, passwords: Record<string, string>) {
  const program = await findNatsServer(programsEnv());
  const env = Object.fromEntries(
    Object.entries(passwords).map(([user, text]) => [`NATS_PASSWORD_${user.toUpperCase()}`, text]),
  );
  const free = () => getPort({ host: '127.0.0.1' });
  const nodes = await Promise.all(
    ['a', 'b', 'c'].map(async (name) => ({ name, port: await free(), route: await free(), monitor: await free() })),
  );
  const routes = nodes.map(({ route }) => `nats://127.0.0.1:${route}`);
  const servers = nodes.map(({ name, port, route, monitor }) => {
    const dir = tempDir('nats');
    copyFileSync(join(CHART, 'files/nats-users.conf'), join(dir, 'nats-users.conf'));
    const settings = `
      server_name: ${name}
      listen: "127.0.0.1:${port}"
      http: "127.0.0.1:${monitor}"
      jetstream { store_dir: "${dir}" }
      tls { cert_file: "${certificates}/server.crt", key_file: "${certificates}/server.key", timeout: 30 }
      cluster { name: test, listen: "127.0.0.1:${route}", routes: ${JSON.stringify(routes)} }
      authorization { timeout: 30 }
      accounts {
        SLIPWAY {
          jetstream: enabled
          include nats-users.conf
        }
      }`;
    writeFileSync(join(dir, 'nats.conf'), settings);
    return execa(program, ['--config', join(dir, 'nats.conf')], { env, extendEnv: false, reject: false });
  });
  const kill = (index: number) => (servers[index].kill('SIGKILL'), servers[index]);
  const stop = () => Promise.all(nodes.map((_, index) => kill(index)));

  try {
    for (const { monitor } of nodes)
      await until(async () => (await fetch(`http://127.0.0.1:${monitor}/healthz`).catch(() => null))?.ok);
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    urls: nodes.map(({ port }) => `tls://localhost:${port}`),
    kill: (name: string) => kill(nodes.findIndex((node) => node.name === name)),
    stop,
  };
}
