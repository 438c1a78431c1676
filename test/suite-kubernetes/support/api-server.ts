// A real Kubernetes API server on loopback. It validates and stores objects, and no pod can run.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import getPort from 'get-port';
import { until } from '../../support/slipway';
import { BIN, isolated, tool } from './tools';

export async function startApiServer() {
  const dir = tempDir('kubernetes');
  const file = (name: string, text: string) => (writeFileSync(join(dir, name), text), join(dir, name));
  const [store, peer, port] = await Promise.all([1, 2, 3].map(() => getPort({ host: '127.0.0.1' })));
  const start = (name: string, flags: Record<string, unknown>) =>
    isolated(
      join(BIN, name),
      Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`),
      { reject: false },
    );

  const token = randomUUID();
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const key = file('accounts.key', privateKey.export({ type: 'pkcs1', format: 'pem' }).toString());
  const servers = [
    start('etcd', {
      'data-dir': join(dir, 'etcd'),
      'listen-client-urls': `http://127.0.0.1:${store}`,
      'advertise-client-urls': `http://127.0.0.1:${store}`,
      'listen-peer-urls': `http://127.0.0.1:${peer}`,
      'initial-advertise-peer-urls': `http://127.0.0.1:${peer}`,
      'initial-cluster': `default=http://127.0.0.1:${peer}`,
    }),
    start('kube-apiserver', {
      'etcd-servers': `http://127.0.0.1:${store}`,
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'secure-port': port,
      'cert-dir': dir,
      'endpoint-reconciler-type': 'none',
      'service-cluster-ip-range': '10.96.0.0/24',
      'token-auth-file': file('tokens.csv', `${token},admin,1,system:masters\n`),
      'service-account-issuer': `https://127.0.0.1:${port}`,
      'service-account-key-file': key,
      'service-account-signing-key-file': key,
    }),
  ];

  const cluster = { server: `https://127.0.0.1:${port}`, 'certificate-authority': join(dir, 'apiserver.crt') };
  const kubeconfig = file(
    'kubeconfig',
    JSON.stringify({
      clusters: [{ name: 'test', cluster }],
      users: [{ name: 'test', user: { token } }],
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'test', namespace: 'agents' } }],
      'current-context': 'test',
    }),
  );
  const client = (name: string) => (args: string[], input?: string) =>
    tool(name, ['--kubeconfig', kubeconfig, ...args], input);
  const kubectl = client('kubectl');

  const stop = () => Promise.all(servers.map((server) => (server.kill('SIGKILL'), server)));

  try {
    await until(async () => {
      for (const server of servers) if (server.exitCode !== null) throw new Error((await server).stderr.slice(-2000));
      return kubectl(['get', '--raw', '/readyz']).catch(() => false);
    });
    await kubectl(['create', 'namespace', 'agents']);
    await kubectl(['label', 'namespace', 'agents', 'pod-security.kubernetes.io/warn=restricted']);
  } catch (error) {
    await stop();
    throw error;
  }
  return { kubectl, helm: client('helm'), stop };
}
