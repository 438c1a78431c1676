import { prefetchAgent } from '@slipway/agents';
import { type NatsAddress, natsPermissions } from '@slipway/bus';
import type { Config, Queue } from '@slipway/contracts';
import {
  findBubblewrap,
  type NatsUser,
  type Progress,
  type RunningServer,
  startNatsServer,
  startPostgres,
} from '@slipway/programs';
import { homePaths, stackHome } from './home';

export const WORKER_QUEUES = {
  planner: ['planner'],
  coder: ['coder'],
  reviewer: ['reviewer', 'verify'],
  delivery: ['delivery'],
} satisfies Record<string, Queue[]>;

type Client = 'coordinator' | 'subscriber' | keyof typeof WORKER_QUEUES;
type Login = (client: Client) => NatsAddress;

interface Servers {
  databaseUrl: string;
  login: Login;
}

/** Starts each server that the user has not replaced with their own, and hands it to `onStarted` as soon as it runs. */
export async function startServers(
  env: NodeJS.ProcessEnv,
  progress: Progress,
  onStarted: (title: string, server: RunningServer) => void,
): Promise<Servers> {
  const paths = homePaths(stackHome(env));

  async function database(): Promise<string> {
    if (env.SLIPWAY_DATABASE_URL) return env.SLIPWAY_DATABASE_URL;
    const server = await startPostgres({ dir: paths.postgres, env, progress });
    onStarted('PostgreSQL', server);
    return server.url;
  }

  async function bus(): Promise<Login> {
    if (env.SLIPWAY_NATS_URL) return externalLogin(env.SLIPWAY_NATS_URL);
    const users: NatsUser[] = [
      { name: 'coordinator', permissions: natsPermissions('coordinator') },
      { name: 'subscriber', permissions: natsPermissions('subscriber') },
      ...Object.entries(WORKER_QUEUES).map(([name, queues]) => ({ name, permissions: natsPermissions(queues) })),
    ];
    const server = await startNatsServer({ dir: paths.nats, users, env, progress });
    onStarted('nats-server', server);
    return (client) => server.login(client);
  }

  const [databaseUrl, login] = await allOrFirstFailure([database(), bus()]);
  return { databaseUrl, login };
}

/**
 * Downloads now, while a user can see the progress, what the first job would otherwise download unseen. A failure is
 * ignored here, because that job tries again and reports it.
 */
export async function prefetchForJobs(config: Config, env: NodeJS.ProcessEnv, progress: Progress): Promise<void> {
  const programs = Object.values(config.agents).flatMap((agent) => agent.use ?? []);
  await Promise.allSettled([
    ...[...new Set(programs)].map((program) => prefetchAgent(program, env, progress)),
    programs.length > 0 && config.sandbox !== 'off' ? findBubblewrap(env, progress) : Promise.resolve(),
  ]);
}

/** Like `Promise.all`, but nothing is still starting when it rejects, so all that did start can be stopped. */
export async function allOrFirstFailure<Starts extends unknown[] | []>(
  starts: Starts,
): Promise<{ -readonly [Key in keyof Starts]: Awaited<Starts[Key]> }> {
  await Promise.allSettled(starts);
  return Promise.all(starts);
}

/** The user's own login can do more than read events, so it is not handed on in server.json. */
function externalLogin(url: string): Login {
  return (client) => ({ url: client === 'subscriber' ? url.replaceAll(/[^/,]*@/g, '') : url });
}
