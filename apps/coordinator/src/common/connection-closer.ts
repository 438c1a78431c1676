import type { Server } from 'node:http';
import { type BeforeApplicationShutdown, Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { type AbstractHttpAdapter, HttpAdapterHost } from '@nestjs/core';

/** How long requests that are under way get at a shutdown. */
const LAST_REQUESTS_MS = 3000;
const CLOSE_IDLE_EVERY_MS = 20;

/** Closes HTTP connections at a shutdown, since the server would otherwise wait for every keep-alive client. */
@Injectable()
export class ConnectionCloser implements BeforeApplicationShutdown, OnApplicationShutdown {
  private closeIdle: NodeJS.Timeout | undefined;
  private closeAll: NodeJS.Timeout | undefined;

  constructor(@Inject(HttpAdapterHost) private readonly host: HttpAdapterHost<AbstractHttpAdapter<Server>>) {}

  beforeApplicationShutdown(): void {
    const server = this.host.httpAdapter.getHttpServer();
    this.closeIdle = setInterval(() => server.closeIdleConnections(), CLOSE_IDLE_EVERY_MS);
    this.closeAll = setTimeout(() => server.closeAllConnections(), LAST_REQUESTS_MS);
  }

  onApplicationShutdown(): void {
    clearInterval(this.closeIdle);
    clearTimeout(this.closeAll);
  }
}
