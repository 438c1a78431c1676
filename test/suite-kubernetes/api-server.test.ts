// Helm's own checks accept a misspelt field and know nothing of Pod Security, so the chart goes to a real API server.
import { fileURLToPath } from 'node:url';
import { startApiServer } from './support/api-server';
import { CHART, entriesOf, EXTERNAL, SECRETS, template } from './support/chart';

let api: Awaited<ReturnType<typeof startApiServer>>;

beforeAll(async () => {
  api = await startApiServer();
  await api.kubectl(['apply', '--filename', fileURLToPath(new URL('support/scaled-object.yaml', import.meta.url))]);
  await api.kubectl(['wait', '--for=condition=Established', '--timeout=120s', 'crd/scaledobjects.keda.sh']);
});

afterAll(() => api?.stop());

async function dryRun(text: string): Promise<Record<string, number>> {
  const flags = ['--dry-run=server', '--warnings-as-errors', '--output=name'];
  const kinds = (await api.kubectl(['apply', ...flags, '--filename', '-'], text)).stdout.match(/^[a-z]+/gm)!;
  return Object.fromEntries(kinds.map((kind) => [kind, kinds.filter((other) => other === kind).length]));
}

const autoscaling = { enabled: true };
const OWN = { deployment: 6, poddisruptionbudget: 6, networkpolicy: 6, service: 1, configmap: 1 };
const BUNDLED = { ...OWN, statefulset: 2, networkpolicy: 8, service: 3, configmap: 2, secret: 1 };

const peers = [{ namespaceSelector: { matchLabels: { team: 'shop' } } }];
const EVERYTHING = {
  autoscaling,
  image: { repository: 'registry.example.com/slipway', tag: 7, pullSecrets: ['registry'] },
  secrets: SECRETS,
  otlpEndpoint: 'http://collector.monitoring:4318',
  service: { type: 'LoadBalancer', port: 80, annotations: { 'example.com/note': 'a: "b"' } },
  defaults: {
    env: [{ name: 'TZ', value: 'UTC' }],
    podLabels: { team: 'shop' },
    podAnnotations: { 'example.com/note': 'true' },
    nodeSelector: { pool: 'agents' },
    tolerations: [{ key: 'agents', operator: 'Exists' }],
    runtimeClassName: 'gvisor',
    serviceAccountName: 'agents',
  },
  coder: {
    image: { tag: 'java' },
    volumes: [{ name: 'ssh', secret: { secretName: 'ssh' } }],
    volumeMounts: [{ name: 'ssh', mountPath: '/home/slipway/.ssh' }],
  },
  nats: { bundled: { storageClass: 'fast' } },
  networkPolicy: {
    apiFrom: peers,
    metricsFrom: peers,
    subscribersFrom: peers,
    publicPorts: [],
    egress: [{ to: peers }],
  },
};

test.each([
  ['the default values', {}, BUNDLED],
  ['autoscaling', { autoscaling }, { ...BUNDLED, scaledobject: 2 }],
  ['existing servers', { ...EXTERNAL, autoscaling }, { ...OWN, scaledobject: 2 }],
  ['the other values', EVERYTHING, { ...BUNDLED, scaledobject: 2 }],
])('the chart is accepted with no warning, given %s', async (_, values, objects) => {
  expect(await dryRun(await template(values))).toEqual(objects);
});

test.each(['2nd.try', 'a'.repeat(53)])('a release may be called %s', async (release) => {
  expect(await dryRun(await template({}, release))).toEqual(BUNDLED);
});

test.each([
  ['a misspelt field', 'readinessProbe:', 'readynessProbe:', /unknown field .*readynessProbe/],
  ["a misspelt key of KEDA's", 'lagThreshold:', 'lagTreshold:', /unknown field .*lagTreshold/],
  [
    'a pod that is not restricted',
    'allowPrivilegeEscalation: false',
    'allowPrivilegeEscalation: true',
    /violate PodSecurity/,
  ],
])('the same check fails on %s', async (_, right, wrong, complaint) => {
  await expect(dryRun((await template({ autoscaling })).replace(right, wrong))).rejects.toThrow(complaint);
});

test('generated secrets outlast an upgrade and a new install, and no two are the same', async () => {
  const secrets = async () =>
    entriesOf(JSON.parse((await api.kubectl(['get', 'secret', 'slipway-kept-credentials', '--output=json'])).stdout));
  await api.helm(['install', 'kept', CHART]);
  const first = await secrets();
  expect(new Set(Object.values(first)).size).toBe(9);

  await api.helm(['upgrade', 'kept', CHART, '--set', 'autoscaling.enabled=true']);
  expect(await secrets()).toEqual(first);
  await api.helm(['uninstall', 'kept']);
  await api.helm(['install', 'kept', CHART]);
  expect(await secrets()).toEqual(first);
});
