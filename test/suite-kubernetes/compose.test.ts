// No engine runs here, so this checks what Compose makes of the file.
import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readConfig } from '@slipway/config';
import { findNatsServer } from '@slipway/programs';
import { programsEnv, tempDir } from '@slipway/testkit';
import { execa } from 'execa';
import { ROOT } from '../support/slipway';
import { find, type Manifest, render, SERVICES, WORKERS } from './support/chart';
import { isolated, tool } from './support/tools';

/** A copy with none of this checkout's keys. */
function checkout(): string {
  const dir = tempDir('compose');
  for (const name of ['docker-compose.yml', 'infra'])
    cpSync(join(ROOT, name), join(dir, name), { recursive: true, filter: (path) => !path.endsWith('.env') });
  return dir;
}

async function servicesIn(dir: string): Promise<Record<string, Manifest>> {
  const { stdout, stderr } = await tool('docker-compose', [
    '--file',
    join(dir, 'docker-compose.yml'),
    'config',
    '--format=json',
  ]);
  expect(stderr).toBe('');
  return JSON.parse(stdout).services;
}

/** Has a real NATS read the files and variables of the service. */
async function checkNats({ volumes, environment, command }: Manifest) {
  const dir = tempDir('nats');
  for (const { type, source, target } of volumes) {
    // Debian 12 has NATS 2.9, which lacks this setting.
    if (type === 'bind')
      writeFileSync(join(dir, basename(target)), readFileSync(source, 'utf8').replace(/sync_interval.*/, ''));
  }
  const env = Object.fromEntries(Object.entries<string>(environment).filter(([, value]) => value !== null));
  return isolated(await findNatsServer(programsEnv()), ['-t', '--config', join(dir, basename(command.at(-1)))], {
    env,
  });
}

const init = (dir: string) => execa(join(dir, 'infra/compose/init'));

let dir: string;
let services: Record<string, Manifest>;

beforeAll(async () => {
  dir = checkout();
  await init(dir);
  for (const kind of ['model', 'forge-read', 'forge-write', 'build', 'coordinator'])
    writeFileSync(join(dir, `infra/compose/${kind}.env`), `KEY_${kind.replace('-', '_')}=1\r\n`);
  services = await servicesIn(dir);
});

test("the services run the chart's commands, each as its own NATS user", async () => {
  const manifests = await render();
  for (const name of SERVICES) {
    const { command, environment } = services[name];
    expect(command).toEqual(find(manifests, 'Deployment', name).spec.template.spec.containers[0].args);
    expect(environment).toMatchObject({
      SLIPWAY_NATS_USER: name,
      SLIPWAY_NATS_PASSWORD: services.nats.environment[`NATS_PASSWORD_${name.toUpperCase()}`],
    });
    expect(environment.SLIPWAY_QUEUES).toBe(['reviewer', 'verify'].includes(name) ? name : undefined);
  }
  expect(new Set(Object.values(services.nats.environment)).size).toBe(7);
  expect(services.coordinator.environment.PGPASSWORD).toBe(services.postgres.environment.POSTGRES_PASSWORD);
});

test('each service gets only its own keys', () => {
  const keysOf = (name: string) =>
    Object.keys(services[name].environment).flatMap((key) => /^KEY_(.*)/.exec(key)?.[1] ?? []);
  const agent = ['build', 'forge_read', 'model'];
  expect(SERVICES.map(keysOf)).toEqual([
    ['coordinator'],
    agent,
    agent,
    agent,
    ['build', 'forge_read'],
    ['forge_read', 'forge_write'],
  ]);
});

test('a worker can be scaled, since it holds no name, port or disk that a second would need', () => {
  for (const { container_name, ports, volumes, networks } of WORKERS.map((name) => services[name])) {
    expect([container_name, ports, Object.keys(networks)]).toEqual([undefined, undefined, ['default']]);
    expect(volumes.filter(({ source }: Manifest) => source)).toEqual([]);
  }
});

test('ports are published only on loopback', () => {
  const ports = Object.values(services).flatMap((service) => service.ports ?? []);
  expect(ports.map(({ host_ip, published }) => `${host_ip}:${published}`)).toEqual([
    '127.0.0.1:8080',
    '127.0.0.1:4222',
  ]);
});

test('the files that it mounts can be read by their programs', async () => {
  expect((await checkNats(services.nats)).exitCode).toBe(0);
  const { volumes, environment, build } = services.coordinator;
  const { source } = volumes.find(({ target }: Manifest) => target === environment.SLIPWAY_CONFIG);
  expect(await readConfig({ env: { SLIPWAY_CONFIG: source } })).toMatchObject({ sandbox: 'off', repos: [] });
  expect(existsSync(join(build.context, build.dockerfile))).toBe(true);
});

test('before init there is no password to guess, and NATS does not start', async () => {
  const bare = await servicesIn(checkout());
  expect([bare.coordinator.environment.SLIPWAY_TOKEN, bare.postgres.environment.POSTGRES_PASSWORD]).toEqual(['', '']);
  await expect(checkNats(bare.nats)).rejects.toThrow(/NATS_PASSWORD_COORDINATOR/);
});

test('init keeps what is there, and only its owner can read the file', async () => {
  expect(statSync(join(dir, '.env')).mode & 0o777).toBe(0o600);
  const other = checkout();
  writeFileSync(join(other, '.env'), '# POSTGRES_PASSWORD=old\r\nSLIPWAY_TOKEN=mine\r\nSLIPWAY_PORT=9000');
  await init(other);
  const first = readFileSync(join(other, '.env'), 'utf8');
  await init(other);
  expect(readFileSync(join(other, '.env'), 'utf8')).toBe(first);
  expect((await servicesIn(other)).coordinator).toMatchObject({
    environment: { SLIPWAY_TOKEN: 'mine', PGPASSWORD: expect.stringMatching(/^\w{49}$/) },
    ports: [{ published: '9000' }],
  });
});
