import { messageOf, SignInCode } from '@slipway/contracts';
import openInBrowser from 'open';
import { Client } from '../client/client';
import { findServer } from '../client/server';
import type { GlobalOptions } from '../options';
import { print, printJson, tell } from '../output';

/** Without a desktop, the system's opener would start a text browser, which cannot show the page. */
const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

export async function open(run: string | undefined, options: GlobalOptions & { print?: boolean }): Promise<void> {
  // The page starts and resumes runs, whose agents need this shell's keys.
  const server = await findServer(options, true);
  const client = new Client(server);
  const shown: Record<string, string> = run === undefined ? {} : { run: (await client.run(run)).id };
  const { code, expires_at } = await client.json(SignInCode, '/sessions/codes', { body: {} });
  // A fragment is sent to no server, so the code gets into no proxy's log.
  const url = `${server.address.url}/#${new URLSearchParams({ code, ...shown }).toString()}`;
  if (options.json) return printJson({ url, expires_at });
  print(url);
  if (options.print) return;
  if (!hasDisplay())
    return tell('There is no display here, so open this link yourself. It works once, within five minutes.');
  tell('Opening this link in your browser. It works once, within five minutes.');
  await openInBrowser(url).catch((error: unknown) =>
    tell(`No browser could be started (${messageOf(error)}); open the link yourself.`, 'warning'),
  );
}
