import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { BadInput, messageOf, type Queue } from '@slipway/contracts';
import {
  connect,
  type ConnectionOptions,
  Events,
  type JetStreamClient,
  type JetStreamManager,
  type NatsConnection,
} from 'nats';
import { Unreachable } from './outage';

/** `url` may list several servers, separated by commas, and may hold the credentials. */
export interface NatsAddress {
  url: string;
  user?: string;
  password?: string;
  /** The authorities to trust in place of the system's. With it, only TLS is spoken. */
  caFile?: string;
  /** How many servers hold each stream. Left out, a new stream gets one and an existing one keeps what it has. */
  replicas?: number;
}

export interface BusLog {
  warn(fields: object, message: string): void;
}

const FIRST_CONNECT_MS = 60_000;
const RECONNECT_WAIT_MS = 250;

/** Each party has replies sent to subjects of its own, which no other may read. */
export function inboxPrefix(party: Queue | 'coordinator'): string {
  return `_INBOX_${party}`;
}

function addressOptions(address: NatsAddress): ConnectionOptions & { servers: string[] } {
  const urls = address.url
    .split(',')
    .map((text) => URL.parse(text.includes('://') ? text.trim() : `nats://${text.trim()}`));
  if (!urls.every((url) => url !== null))
    throw new BadInput('The NATS URL cannot be read; write it as nats://host:4222.');
  const user = address.user ?? decodeURIComponent(urls[0]?.username ?? '');
  const pass = address.password ?? decodeURIComponent(urls[0]?.password ?? '');
  return {
    servers: urls.map((url) => url.host),
    ...((address.caFile || urls.some((url) => url.protocol === 'tls:')) && { tls: { caFile: address.caFile } }),
    ...(pass ? { user, pass } : user && { token: user }),
  };
}

/** Waits up to a minute, since a service may start before NATS does. A refused login fails at once. */
async function connectWithRetries(
  options: ConnectionOptions & { servers: string[] },
  log: BusLog,
): Promise<NatsConnection> {
  const deadline = Date.now() + FIRST_CONNECT_MS;
  for (let tries = 0; ; tries++) {
    try {
      return await connect(options);
    } catch (error) {
      const problem = `Cannot connect to NATS at ${options.servers.join(', ')} (${messageOf(error)})`;
      // "tls" is all that the client says of a server that offers none.
      if (/certificate|^tls$/.test(messageOf(error)))
        throw new Error(`${problem}; check SLIPWAY_NATS_URL and SLIPWAY_NATS_CA_FILE.`, { cause: error });
      if (/authoriz|authentic/i.test(messageOf(error)) || Date.now() > deadline)
        throw new Error(`${problem}; check SLIPWAY_NATS_URL and its credentials.`, { cause: error });
      if (tries === 0) log.warn({}, `${problem}; trying again.`);
      await sleep(RECONNECT_WAIT_MS);
    }
  }
}

/** A connection that reconnects by itself, however long that takes. */
export class Connection extends EventEmitter<{ down: []; up: [] }> {
  connected = true;
  readonly js: JetStreamClient;

  private constructor(
    readonly nats: NatsConnection,
    readonly manager: JetStreamManager,
    readonly log: BusLog,
    readonly replicas: number | undefined,
  ) {
    super();
    this.setMaxListeners(0);
    this.js = nats.jetstream();
    void this.watch();
  }

  static async open(address: NatsAddress, party: Queue | 'coordinator', log: BusLog): Promise<Connection> {
    const options = {
      ...addressOptions(address),
      name: `slipway-${party}`,
      inboxPrefix: inboxPrefix(party),
      maxReconnectAttempts: -1,
      reconnectTimeWait: RECONNECT_WAIT_MS,
      ignoreAuthErrorAbort: true,
      pingInterval: 20_000,
      noAsyncTraces: true,
    };
    const nats = await connectWithRetries(options, log);
    return new Connection(nats, await nats.jetstreamManager({ checkAPI: false }), log, address.replicas);
  }

  /** The most that a message's body may hold, with room left for headers. */
  get maxBytes(): number {
    return (this.nats.info?.max_payload ?? 1_048_576) - 1024;
  }

  /** Makes a request that fails as soon as the connection does. The client alone would wait for its time limit. */
  request<Answer>(send: () => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(new Unreachable());
      if (!this.connected) return fail();
      const answer = send();
      this.once('down', fail);
      answer.then(resolve, reject).finally(() => this.off('down', fail));
    });
  }

  async close(): Promise<void> {
    // The flush only gives the last acknowledgements a chance. NATS delivers their messages again if it fails.
    if (this.connected)
      await Promise.race([this.nats.flush().catch(() => undefined), sleep(1000, undefined, { ref: false })]);
    this.connected = false;
    await this.nats.close();
  }

  private async watch(): Promise<void> {
    for await (const status of this.nats.status()) {
      if (status.type === Events.Disconnect) {
        this.connected = false;
        this.log.warn({}, 'Lost the connection to NATS; reconnecting.');
        this.emit('down');
      } else if (status.type === Events.Reconnect) {
        this.connected = true;
        this.emit('up');
      } else if (status.type === Events.Error) {
        this.log.warn({ error: status.data, ...status.permissionContext }, 'NATS refused a request.');
      }
    }
  }
}
