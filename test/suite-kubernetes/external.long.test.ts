// The chart with existing servers, run as processes.
import { startTestNats, type TestServer, useCleanup } from '@slipway/testkit';
import { connect, type JetStreamManager, type NatsConnection, type StreamInfo } from 'nats';
import { HONEST } from '../support/sample';
import { until } from '../support/slipway';
import { EXTERNAL, render, secret, SERVICES, WORKERS } from './support/chart';
import { type Pod, Pods } from './support/pods';
import { type SlipwayUser, startSlipwayUser } from './support/user';
import { sql } from './support/sql';
import { issueCertificates, startNatsCluster, startTlsPostgres } from './support/tls-servers';

const passwords = Object.fromEntries([...SERVICES, 'subscriber'].map((user) => [user, `secret_of_the_${user}`]));

let slipwayUser: SlipwayUser;
let postgres: TestServer;
let nats: Awaited<ReturnType<typeof startNatsCluster>>;
let pods: Pods;
let coordinator: Pod;
let client: NatsConnection;
let manager: JetStreamManager;

const defer = useCleanup(afterAll);

const streams = (): Promise<StreamInfo[]> => manager.streams.list().next();
const copies = ({ cluster }: Pick<StreamInfo, 'cluster'>) =>
  1 + (cluster?.replicas ?? []).filter(({ current }) => current).length;

beforeAll(async () => {
  const { dir, ca, caFile } = await issueCertificates();
  slipwayUser = await startSlipwayUser();
  defer(slipwayUser.stop);
  postgres = await startTlsPostgres(dir);
  defer(postgres.stop);
  nats = await startNatsCluster(dir, passwords);
  defer(nats.stop);
  const external = { ...EXTERNAL.nats.external, url: nats.urls.join(',') };
  const logins = Object.fromEntries(SERVICES.map((user) => [`nats-${user}`, passwords[user]]));
  pods = new Pods([
    ...(await render({ ...EXTERNAL, config: slipwayUser.config, nats: { ...EXTERNAL.nats, external } })),
    secret('logins', { token: 'a-token-for-this-test-only', ...logins }),
    // The authority outranks the URL.
    secret('database', { url: `${postgres.url.replace('127.0.0.1', 'localhost')}?sslmode=disable\n` }),
    secret('authority', { 'ca.crt': ca }),
  ]);
  defer(() => pods.stop());
  const login = { user: 'coordinator', pass: passwords.coordinator, inboxPrefix: '_INBOX_coordinator' };
  client = await connect({ servers: nats.urls.map((url) => new URL(url).host), tls: { caFile }, ...login });
  defer(() => client.close());
  manager = await client.jetstreamManager({ checkAPI: false, timeout: 60_000 });
});

test('more replicas than there are servers are refused', async () => {
  await expect(pods.start('coordinator', 'Deployment', { SLIPWAY_NATS_REPLICAS: '5' })).rejects.toThrow(
    /SLIPWAY_NATS_REPLICAS/,
  );
});

test('streams that had one replica get three, with their consumers, and the database is reached over TLS', async () => {
  await (await pods.start('coordinator', 'Deployment', { SLIPWAY_NATS_REPLICAS: '' })).terminate();
  expect((await streams()).map(copies)).toEqual([1, 1, 1, 1, 1]);

  [coordinator] = await Promise.all([pods.start('coordinator'), pods.start('coordinator')]);
  expect((await streams()).map(({ config }) => config.num_replicas)).toEqual([3, 3, 3, 3, 3]);
  await until(async () => (await streams()).every((stream) => copies(stream) === 3));
  await until(async () => copies(await manager.consumers.info('SLIPWAY_JOBS', 'coder')) === 3);
  const sessions =
    "SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = 'slipway'";
  expect(await sql(postgres.url, sessions)).toEqual([{ ssl: true }]);
});

test.each([
  ['coder', 'SLIPWAY_NATS_CA_FILE'],
  ['coordinator', 'SLIPWAY_DATABASE_CA_FILE'],
])('the %s does not start with a wrong %s', async (name, variable) => {
  const start = (file: string) => pods.start(name, 'Deployment', { [variable]: file });
  await expect(start((await issueCertificates()).caFile)).rejects.toThrow(
    new RegExp(`status 1.*certificate.*check .* ${variable}`, 's'),
  );
  await expect(start('/no/such.crt')).rejects.toThrow(new RegExp(`status 2.*${variable} is not valid`, 's'));
});

test('a certificate for another name is refused, and so is a server with no TLS', async () => {
  const byAddress = pods.start('coordinator', 'Deployment', { SLIPWAY_DATABASE_URL: postgres.url });
  await expect(byAddress).rejects.toThrow(/does not match certificate/);
  const plain = await startTestNats();
  defer(plain.stop);
  await expect(pods.start('coder', 'Deployment', { SLIPWAY_NATS_URL: plain.url })).rejects.toThrow(
    /SLIPWAY_NATS_CA_FILE/,
  );
});

test('a run completes though the NATS server that leads the jobs is killed in the middle of it', async () => {
  await Promise.all(WORKERS.map((name) => pods.start(name)));
  const { cluster } = await manager.streams.info('SLIPWAY_JOBS');
  const { result, head } = await slipwayUser.run(coordinator, {
    coder: (request) => nats.kill(cluster!.leader!).then(() => HONEST.coder!(request)),
  });
  expect(result).toMatchObject({ status: 'SUCCESS', delivered_ref: head, test_verified_ref: head });
  expect((await manager.streams.info('SLIPWAY_JOBS')).cluster!.leader).not.toBe(cluster!.leader);
});
