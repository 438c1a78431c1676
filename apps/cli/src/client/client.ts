import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  BadInput,
  clip,
  messageOf,
  Problem,
  PullLife,
  type Refusal,
  RunDetail,
  RunPage,
  type RunSummary,
  type STEERING,
  Submission,
  SyncState,
  withNextAction,
} from '@slipway/contracts';
import type { z } from 'zod';
import type { GlobalOptions } from '../options';
import { tell } from '../output';
import { type RequestOptions, send } from './http';
import { findServer, type Server } from './server';

const MAX_WAIT_MS = 10 * 60_000;
const PROBE_TIMEOUT_MS = 10_000;

/** The server did not answer, or broke off. It may come back. */
export class Unreachable extends Error {
  override readonly name: string = 'Unreachable';
}

class NotFound extends BadInput {}

export const runPath = (id: string): string => `/runs/${encodeURIComponent(id.trim())}`;

/** In milliseconds, and at least a second. A proxy may give a date, or nothing. */
function retryAfterMs({ headers }: IncomingMessage): number {
  const asked = headers['retry-after'] ?? '';
  return Math.max(/^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now() || 0, 1000);
}

/** A run has not taken a command, and says why as data too. */
export class CommandRefused extends BadInput {
  constructor(
    message: string,
    readonly refusal: Refusal,
  ) {
    super(message);
  }
}

export class Client {
  private recovery: Promise<void> | undefined;
  private warnedOfRateLimit = false;

  constructor(private readonly server: Server) {}

  /**
   * A GET, or a POST if there is a body. It waits as long as a rate limit asks. If the server refuses the request, it
   * throws BadInput with the server's message.
   */
  async request(path: string, call: RequestOptions = {}): Promise<IncomingMessage> {
    const { url } = this.server.address;
    const deadline = Date.now() + MAX_WAIT_MS;
    let response = await this.send(path, call);
    while (response.statusCode === 429 && Date.now() + retryAfterMs(response) < deadline) {
      response.destroy();
      if (!this.warnedOfRateLimit) tell(`${url} limits this token's rate; waiting as it asks.`, 'warning');
      this.warnedOfRateLimit = true;
      await sleep(retryAfterMs(response), null, { signal: call.signal }).catch((error: unknown) =>
        this.throwUnreachable(error),
      );
      response = await this.send(path, call);
    }
    const { statusCode: status = 0, headers } = response;
    if (status < 300) return response;

    const problem = Problem.safeParse(await json(response).catch(() => null));
    const detail =
      problem.data?.detail ?? `${url} answered with HTTP status ${status}; check that it is a Slipway server.`;
    if (status < 400 && headers.location)
      throw new BadInput(`${url} redirects to ${clip(headers.location, 200)}; set SLIPWAY_URL to that server.`);
    if (status === 401) throw new BadInput(`${url} refused the token; set SLIPWAY_TOKEN to one that it issued.`);
    if ([502, 503, 504].includes(status)) throw new Unreachable(detail);
    if (problem.data?.refusal) throw new CommandRefused(detail, problem.data.refusal);
    if (status === 404) throw new NotFound(detail);
    throw status < 500 && status !== 429 ? new BadInput(detail) : new Error(detail);
  }

  async bytes(path: string, call?: RequestOptions): Promise<Buffer> {
    const response = await this.request(path, call);
    return Buffer.concat(
      (await response.toArray().catch((error: unknown) => this.throwUnreachable(error))) as Buffer[],
    );
  }

  async json<Schema extends z.ZodType>(schema: Schema, path: string, call?: RequestOptions): Promise<z.output<Schema>> {
    const text = (await this.bytes(path, call)).toString();
    try {
      return schema.parse(JSON.parse(text));
    } catch (cause) {
      const { url } = this.server.address;
      throw new Error(`The answer from ${url} cannot be read; check that it is a Slipway server of this version.`, {
        cause,
      });
    }
  }

  run(id: string): Promise<RunDetail> {
    return this.summary(RunDetail, runPath(id));
  }

  /** Null if the run has no pull request, or the server is of a version that does not keep its life. */
  pullLife(id: string): Promise<PullLife | null> {
    return this.json(PullLife, `${runPath(id)}/pull`).catch((error: unknown) => {
      if (error instanceof NotFound) return null;
      throw error;
    });
  }

  submit(body: object): Promise<Submission> {
    return this.summary(Submission, '/runs', { body });
  }

  steer<Name extends keyof typeof STEERING>(
    id: string,
    name: Name,
    body: z.input<(typeof STEERING)[Name]>,
  ): Promise<RunDetail> {
    return this.summary(RunDetail, `${runPath(id)}/${name}`, { body });
  }

  /**
   * The state of knowledge sync, under the configuration of the run if one is given. The server waits a few seconds for
   * a sync that is in progress.
   */
  syncState(runId?: string): Promise<SyncState> {
    return this.json(SyncState, `/knowledge/sync${runId ? `?run=${encodeURIComponent(runId)}` : ''}`);
  }

  /** Rejects unless the server answers and takes the token. */
  async probe(): Promise<void> {
    await this.json(RunPage, '/runs?limit=1', { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
  }

  throwUnreachable(error: unknown): never {
    const reason = messageOf(error instanceof Error && error.cause ? error.cause : error) || 'no connection';
    throw new Unreachable(
      `${this.server.address.url} cannot be reached (${reason}); check that it is up, and try again.`,
    );
  }

  /** Runs an operation that is safe to repeat. If the server is unreachable, it waits for it and tries again. */
  async withReconnect<Result>(operation: () => Promise<Result>, { tries = 100 } = {}): Promise<Result> {
    for (let tried = 1; ; tried++) {
      try {
        return await operation();
      } catch (error) {
        if (!(error instanceof Unreachable) || tried >= tries) throw error;
        await this.recover();
      }
    }
  }

  /** Resolves once the server answers again. Callers that lose it together wait together. */
  recover(): Promise<void> {
    this.recovery ??= this.awaitServer().finally(() => (this.recovery = undefined));
    return this.recovery;
  }

  /** A server of version 1 gives the next action only as text. A busy embedded stack stays one after an upgrade. */
  private async summary<Summary extends RunSummary>(
    schema: z.ZodType<Summary>,
    path: string,
    call?: RequestOptions,
  ): Promise<Summary> {
    return withNextAction(await this.json(schema, path, call));
  }

  private send(path: string, call: RequestOptions): Promise<IncomingMessage> {
    const { url, token } = this.server.address;
    const headers = { authorization: `Bearer ${token}`, ...call.headers };
    return send(new URL(`${url}/api/v1${path}`), { ...call, headers }).catch((error: unknown) =>
      this.throwUnreachable(error),
    );
  }

  private async awaitServer(): Promise<void> {
    const deadline = Date.now() + MAX_WAIT_MS;
    let lastNotice = '';
    for (let pauseMs = 200; ; pauseMs = Math.min(pauseMs * 2, 2000)) {
      await sleep(pauseMs);
      const notice = await this.server.reconnect();
      try {
        await this.probe();
        if (lastNotice) tell('Connected again.', 'quiet');
        return;
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        if (Date.now() > deadline) throw new Error(error.message, { cause: error });
        if (notice !== lastNotice) tell(notice, 'warning');
        lastNotice = notice;
      }
    }
  }
}

/** `needsKeys` is for a command that starts agents, which need this shell's keys. */
export async function connect(options: GlobalOptions, { needsKeys = false } = {}): Promise<Client> {
  return new Client(await findServer(options, needsKeys));
}
