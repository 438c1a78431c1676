import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { BadInput } from '@slipway/contracts';
import { withInvocation } from '../invocation';
import type { GlobalOptions } from '../options';
import { tell } from '../output';
import { ensureStack, findStack, stackHome } from '../stack/index';
import { stoppedFromNowOn } from './stop-mark';

export interface Address {
  url: string;
  token: string;
}

/** Where the API is, now and after it has gone away. */
export interface Server {
  address: Address;
  /**
   * Looks for the server again, and restarts the embedded stack if that crashed. Returns the line to show while the
   * server is still away.
   */
  reconnect(): Promise<string>;
}

/** The server that SLIPWAY_URL names, or null for the embedded stack. */
export function remoteAddress(): Address | null {
  const url = process.env.SLIPWAY_URL?.trim();
  const token = process.env.SLIPWAY_TOKEN?.trim();
  if (!url) return null;
  const parsed = URL.parse(url);
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
    throw new BadInput(
      'SLIPWAY_URL must be a URL with no password in it, such as https://slipway.example.com; correct or unset it.',
    );
  }
  if (!token || !/^[\x21-\x7e]+$/.test(token)) {
    throw new BadInput(`SLIPWAY_URL is set, but SLIPWAY_TOKEN holds no token; set it to one for ${parsed.origin}.`);
  }
  return { url: url.replace(/(\/api\/v1)?\/*$/, ''), token };
}

/** The configuration file that the user named. It is absolute, since the stack runs in another folder. */
export function namedConfig(options: GlobalOptions): string | undefined {
  const file = options.config ?? process.env.SLIPWAY_CONFIG;
  return file ? resolve(file.replace(/^~(?=\/)/, homedir)) : undefined;
}

export async function findServer(options: GlobalOptions, needsKeys: boolean): Promise<Server> {
  const remote = remoteAddress();
  if (remote)
    return { address: remote, reconnect: () => Promise.resolve(`${remote.url} does not answer; waiting for it.`) };

  const start = {
    env: process.env,
    configFile: namedConfig(options),
    progress: (line: string) => tell(withInvocation(line), 'quiet'),
    needsKeys,
  };
  const home = stackHome(process.env);
  let stack = await ensureStack(start);
  let wasStopped = stoppedFromNowOn(home);
  return {
    get address() {
      return stack;
    },
    async reconnect() {
      const found = wasStopped() ? await findStack(process.env) : await ensureStack(start);
      if (found && found.pid !== stack.pid) {
        stack = found;
        wasStopped = stoppedFromNowOn(home);
        tell(`The embedded stack had gone away; it is now process ${found.pid}.`, 'quiet');
      }
      if (wasStopped())
        return withInvocation(
          'The embedded stack was stopped on purpose. Its runs are kept; waiting for `slipway up`.',
        );
      return 'The embedded stack does not answer; waiting for it.';
    },
  };
}
