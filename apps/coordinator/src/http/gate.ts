import { createHash, timingSafeEqual } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { type CoordinatorOptions, OPTIONS } from '../options';
import { sendProblem } from './problems';

/** Who acts, as events record it, when a request has the server's token. */
export const ACTOR = 'operator';

const PROBES = ['/healthz', '/readyz', '/metrics'];

// Digests have one length, which a comparison in constant time needs.
function digest(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}

/** Lets in requests that have the token, before any body is read, and knows when the last one was. */
@Injectable()
export class Gate {
  private open = 0;
  private lastEndedAt = Date.now();

  constructor(@Inject(OPTIONS) private readonly options: CoordinatorOptions) {}

  lastRequestAt(): number {
    return this.open > 0 ? Date.now() : this.lastEndedAt;
  }

  guard(server: FastifyInstance): void {
    const expected = digest(this.options.token);
    server.addHook('onRequest', (request, reply, proceed) => {
      if (PROBES.includes(request.routeOptions.url ?? '')) return proceed();
      const given = /^bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
      if (given === undefined || !timingSafeEqual(digest(given), expected)) {
        const problem = given === undefined ? 'The request has no bearer token' : 'The token is not valid';
        return sendProblem(reply.header('www-authenticate', 'Bearer'), 401, `${problem}; set SLIPWAY_TOKEN to the server's.`);
      }
      this.open++;
      reply.raw.once('close', () => {
        this.open--;
        this.lastEndedAt = Date.now();
      });
      void reply.header('x-content-type-options', 'nosniff');
      proceed();
    });
  }
}
