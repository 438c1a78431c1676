import { STATUS_CODES } from 'node:http';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException, Inject } from '@nestjs/common';
import { BadInput, clip, messageOf, NewerFormat, oneLine, type Problem, type Refusal } from '@slipway/contracts';
import { ThrottledLog } from '@slipway/telemetry';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import * as z from 'zod';
import { LOG } from '../options/options';
import { Forbidden, NotFound, Refused, TooMany, Unauthorized, Unavailable, Undecidable } from './errors';

/** Room for the largest input, however much of it JSON has to escape. */
export const MAX_BODY_BYTES = 8_000_000;

const STATUSES = [
  [BadInput, 400],
  [Unauthorized, 401],
  [Forbidden, 403],
  [NotFound, 404],
  [Refused, 409],
  [TooMany, 429],
  [Undecidable, 500],
  [Unavailable, 503],
  [NewerFormat, 503],
] as const;

const FastifyRefusal = z.object({ statusCode: z.int().min(400).max(499) });

function sendProblem(reply: FastifyReply, status: number, detail: string, refusal?: Refusal): void {
  const problem: Problem = { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, detail, refusal };
  void reply.status(status).type('application/problem+json').send(JSON.stringify(problem));
}

function describe(error: unknown, bodyLimit: number): [status: number, detail: string] {
  const known = STATUSES.find(([kind]) => error instanceof kind);
  if (known) return [known[1], messageOf(error)];
  const status = error instanceof HttpException ? error.getStatus() : FastifyRefusal.safeParse(error).data?.statusCode;
  if (status === 413 && bodyLimit < MAX_BODY_BYTES)
    return [413, `The request is larger than the ${bodyLimit} bytes that this route takes.`];
  if (status === 413) return [413, 'The request is larger than 8 MB; send an input of at most 2 MB.'];
  if (status !== undefined && status < 500)
    return [status, `${clip(oneLine(messageOf(error)), 300)}; see /api/v1/openapi.json.`];
  return [500, 'The coordinator could not answer; ask again, and if it lasts, look at its log.'];
}

/** The one place where errors become HTTP: RFC 9457 problems. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(
    @Inject(LOG) private readonly log: Logger,
    @Inject(ThrottledLog) private readonly failures: ThrottledLog,
  ) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const [status, detail] = describe(error, reply.request.routeOptions.bodyLimit);
    const route = reply.request.routeOptions.url;
    if (status === 500) this.log.error({ route, err: error }, 'A request failed.');
    // The client is told only what is unavailable, so the reason would be lost.
    if (error instanceof Unavailable && error.cause !== undefined)
      this.failures.warn({ route }, error.cause, 'A request failed for want of another service.');
    if (error instanceof Unauthorized) void reply.header('www-authenticate', 'Bearer');
    if (error instanceof TooMany) void reply.header('retry-after', error.retryAfterS);
    sendProblem(reply, status, detail, error instanceof Refused ? error.refusal : undefined);
  }
}
