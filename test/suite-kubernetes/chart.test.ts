// What an API server would accept, and would be wrong all the same.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { natsPermissions } from '@slipway/bus';
import { parseConfig } from '@slipway/config';
import { Config } from '@slipway/contracts';
import { parse } from 'yaml';
import { CHART, EXTERNAL, find, type Manifest, render, SECRETS, selects, SERVICES, WORKERS } from './support/chart';

const podOf = (manifests: Manifest[], name: string): Manifest => find(manifests, 'Deployment', name).spec.template.spec;
const variable = (pod: Manifest, name: string) =>
  pod.containers[0].env.find((one: Manifest) => one.name === name)?.value;

test('each NATS user has exactly the rights that the bus asks for', () => {
  const blocks = readFileSync(join(CHART, 'files/nats-users.conf'), 'utf8')
    .split(/^ +user: /m)
    .slice(1);
  const subjects = (text: string) => [...text.matchAll(/"([^"]+)"/g)].map(([, subject]) => subject);
  const users = blocks.map((block) => {
    const [publish, subscribe] = block.split('subscribe:');
    return [block.split('\n')[0], { publish: subjects(publish), subscribe: subjects(subscribe) }];
  });
  expect(users).toEqual([
    ['coordinator', natsPermissions('coordinator')],
    ...WORKERS.map((queue) => [queue, natsPermissions([queue])]),
    ['subscriber', natsPermissions('subscriber')],
  ]);
});

test('each service gets only its own secrets', async () => {
  const manifests = await render({ ...EXTERNAL, secrets: SECRETS });
  const secretsOf = (name: string) => {
    const { containers, volumes, automountServiceAccountToken } = podOf(manifests, name);
    expect(automountServiceAccountToken).toBe(false);
    const keys = containers[0].env.flatMap(({ valueFrom }: Manifest) => valueFrom?.secretKeyRef ?? []);
    const mounted = volumes.flatMap(({ secret }: Manifest) => secret ?? []);
    const named = [
      ...keys.map(({ name, key }: Manifest) => `${name}/${key}`),
      ...containers[0].envFrom.map(({ secretRef }: Manifest) => secretRef.name),
      ...mounted.map(({ secretName, items }: Manifest) =>
        [secretName, ...(items ?? []).map(({ key }: Manifest) => key)].join('/'),
      ),
    ];
    return [...new Set(named)].join(' ');
  };
  expect(Object.fromEntries(SERVICES.map((name) => [name, secretsOf(name)]))).toEqual({
    coordinator: 'logins/nats-coordinator logins/token database/url hooks authority/ca.crt',
    planner: 'logins/nats-planner read build model authority/ca.crt',
    coder: 'logins/nats-coder read build model authority/ca.crt',
    reviewer: 'logins/nats-reviewer read build model authority/ca.crt',
    verify: 'logins/nats-verify read build authority/ca.crt',
    delivery: 'logins/nats-delivery read write authority/ca.crt',
  });
});

test("every service takes the shared settings, and a worker's drain fits its grace period", async () => {
  const manifests = await render({ logLevel: 'debug', otlpEndpoint: 'http://otel:4318', coder: { drainSeconds: 0 } });
  for (const pod of SERVICES.map((name) => podOf(manifests, name))) {
    expect([variable(pod, 'SLIPWAY_LOG_LEVEL'), variable(pod, 'OTEL_EXPORTER_OTLP_ENDPOINT')]).toEqual([
      'debug',
      'http://otel:4318',
    ]);
    expect(pod.enableServiceLinks).toBe(false);
  }
  const times = WORKERS.map((name) => podOf(manifests, name)).map(
    (pod) => `${variable(pod, 'SLIPWAY_DRAIN_S')}/${pod.terminationGracePeriodSeconds}`,
  );
  expect(times).toEqual(['600/630', '0/30', '600/630', '600/630', '60/90']);
});

test("a service's values add to the defaults, and reach no other service", async () => {
  const manifests = await render({
    defaults: { env: [{ name: 'TZ', value: 'UTC' }], nodeSelector: { pool: 'agents' } },
    coder: {
      replicas: 0,
      image: { tag: 'java' },
      env: [{ name: 'JAVA_HOME', value: '/jdk' }],
      nodeSelector: { disk: 'fast' },
    },
  });
  const [coder, verify] = ['coder', 'verify'].map((name) => {
    const pod = podOf(manifests, name);
    const { replicas } = find(manifests, 'Deployment', name).spec;
    return [replicas, pod.containers[0].image, variable(pod, 'TZ'), variable(pod, 'JAVA_HOME'), pod.nodeSelector];
  });
  expect(coder).toEqual([0, 'slipway:java', 'UTC', '/jdk', { pool: 'agents', disk: 'fast' }]);
  expect(verify).toEqual([1, 'slipway:0.1.0', 'UTC', undefined, { pool: 'agents' }]);
});

test("KEDA alone sets the number of coders and verifiers, from zero, by each one's concurrency", async () => {
  const manifests = await render({ autoscaling: { enabled: true }, coder: { concurrency: 8 } });
  expect(SERVICES.filter((name) => !('replicas' in find(manifests, 'Deployment', name).spec))).toEqual([
    'coder',
    'verify',
  ]);
  for (const [consumer, lagThreshold] of Object.entries({ coder: '8', verify: '2' })) {
    expect(find(manifests, 'ScaledObject', consumer).spec).toMatchObject({
      scaleTargetRef: { name: `slipway-${consumer}` },
      minReplicaCount: 0,
      triggers: [{ metadata: { consumer, lagThreshold } }],
    });
  }
});

test('each pod has a network policy: only the coordinator reaches the database, and nothing a worker', async () => {
  const manifests = await render();
  const all = [...SERVICES, 'nats', 'postgresql'];
  const selected = ({ matchLabels }: Manifest) =>
    manifests.filter((one) => selects(matchLabels, one)).map(({ metadata }) => metadata.name.replace('slipway-', ''));
  const policy = (name: string) => find(manifests, 'NetworkPolicy', name).spec;
  const pods = (rules: Manifest[], side: string) =>
    rules.flatMap((rule) => rule[side] ?? []).flatMap(({ podSelector }) => (podSelector ? selected(podSelector) : []));

  expect(all.flatMap((name) => selected(policy(name).podSelector))).toEqual(all);
  expect(pods(policy('postgresql').ingress, 'from')).toEqual(['coordinator']);
  expect(pods(policy('nats').ingress, 'from')).toEqual(SERVICES);
  expect(pods(policy('coordinator').egress, 'to')).toEqual(['nats', 'postgresql']);
  for (const name of WORKERS) expect([policy(name).ingress, pods(policy(name).egress, 'to')]).toEqual([null, ['nats']]);
  // Such a rule would admit everybody.
  expect(all.flatMap((name) => policy(name).ingress ?? []).filter(({ from }) => !from?.length)).toEqual([]);
});

test("the operator's file means what it says, though Helm reads an older YAML", async () => {
  const file = `
  sandbox: off
  agents: { default: { use: pi, model: a/b, thinking: off } }
  limits: { budget_tokens: 25000000 }
  repos: [{ match: 'https://git.example.com/{{shop}}/*' }]
  knowledge_sync: { url: 'https://slipway.example.com', on: [start] }`;
  const { data } = find(await render(`\uFEFFconfig:${file}`.replaceAll('\n', '\r\n')), 'ConfigMap', 'config');
  expect(Config.parse(parse(data['config.yml']))).toEqual(Config.parse(parse(file)));
});

test('the keys for following pull requests reach the coordinator as they were meant', async () => {
  const file = `
  sandbox: off
  public_url: https://slipway.example.com
  forges: [{ type: gitea, url: 'https://git.example.com', webhook_secret_env: FORGE_HOOK_SECRET }]
  watch: { poll_s: 0.5, checks_s: 7200000 }
  intake: [{ repo: 'https://git.example.com/shop/cart', label: slipway }]
  repos: [{ match: 'https://git.example.com/shop/*', follow: { checks: on, rounds: 0, merge: off } }]`;
  const { data } = find(await render(`config:${file}`), 'ConfigMap', 'config');
  expect(parseConfig(data['config.yml'], 'rendered')).toEqual(parseConfig(file, 'written'));
});

test.each([
  [{ autoscalling: { enabled: true } }, /autoscalling/],
  [{ coder: { replica: 3 } }, /replica/],
  [{ coder: { concurrency: 0 } }, /concurrency/],
  [{ autoscaling: { coder: { minReplicas: 30 } } }, /autoscaling.coder.minReplicas is above/],
  [{ nats: { bundled: { enabled: false } } }, /set nats.external.url/],
  [{ nats: { external: { url: 'tls://nats:4222' } } }, /set nats.bundled.enabled=false/],
  [{ ...EXTERNAL, existingSecret: '' }, /set existingSecret/],
  [{ postgresql: { bundled: { enabled: false } } }, /set postgresql.external.urlSecret/],
  [{ postgresql: { external: { urlSecret: 'database' } } }, /set postgresql.bundled.enabled=false/],
  [
    {
      ...EXTERNAL,
      autoscaling: { enabled: true },
      nats: { bundled: { enabled: false }, external: { url: 'nats:4222' } },
    },
    /set nats.external.monitoring.endpoint/,
  ],
])('the values %j are refused', async (values, complaint) => {
  await expect(render(values)).rejects.toThrow(complaint);
});

test('the signing key is a file of the delivery service alone, and the configuration names it', async () => {
  const manifests = await render({ secrets: { signingKey: 'signer' }, config: { commit: { name: 'Bot' } } });
  expect(SERVICES.filter((name) => JSON.stringify(podOf(manifests, name)).includes('signer'))).toEqual(['delivery']);

  const { containers, volumes } = podOf(manifests, 'delivery');
  const volume = volumes.find(({ secret }: Manifest) => secret?.secretName === 'signer');
  const { mountPath } = containers[0].volumeMounts.find(({ name }: Manifest) => name === volume.name);
  expect(containers[0].envFrom).toBeUndefined();
  expect(Config.parse(parse(find(manifests, 'ConfigMap', 'config').data['config.yml'])).commit).toEqual({
    name: 'Bot',
    signing_key_file: `${mountPath}/key`,
  });
});
