import { createHash } from 'node:crypto';
import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Public } from '../access/access.decorators';
import files from './generated/dashboard.json' with { type: 'json' };

/** The names hold no version, so a browser asks each time whether its copy is still good. */
function send(reply: FastifyReply, type: string, text: string): void {
  const etag = `"${createHash('sha256').update(text).digest('base64url')}"`;
  void reply.headers({ etag, 'cache-control': 'no-cache' });
  if (reply.request.headers['if-none-match']?.includes(etag)) void reply.status(304).send();
  else void reply.type(`${type}; charset=utf-8`).send(text);
}

@Controller()
export class DashboardController {
  @Get()
  @Public()
  page(@Res() reply: FastifyReply): void {
    send(reply, 'text/html', files['index.html']);
  }

  @Get('app.js')
  @Public()
  script(@Res() reply: FastifyReply): void {
    send(reply, 'text/javascript', files['app.js']);
  }

  @Get('app.css')
  @Public()
  styles(@Res() reply: FastifyReply): void {
    send(reply, 'text/css', files['app.css']);
  }
}
