// Reads the many ways of writing where a repository is.
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { unescape } from 'node:querystring';

const DEFAULT_PORTS: Record<string, string> = { 'https:': '443', 'http:': '80', 'ssh:': '22', 'git:': '9418' };

/** `git@host:path`. */
export const SCP_LIKE = /^(?:\w[\w.-]*@)?\w[\w.-]*:(?!:|\/\/)[^@]+$/;

export interface Address {
  protocol: string;
  host: string;
  /** Empty for the protocol's own. */
  port: string;
  /** It begins with a slash. Forges ignore letter case, so it has none. */
  path: string;
  /** The account whose home folder the path starts from. Empty for `git`, under which a forge keeps everybody's. */
  home: string;
}

export function isRemote(location: string): boolean {
  return SCP_LIKE.test(location) || (URL.parse(location)?.protocol ?? '') in DEFAULT_PORTS;
}

/** Null for a path, and for what git takes though it is no URL. */
export function remoteAddress(location: string): Address | null {
  const scpLike = SCP_LIKE.test(location);
  const url = URL.parse(
    scpLike ? `ssh://${location.replace(':', '/')}` : location.replace(/^(git\+ssh|ssh\+git):/i, 'ssh:'),
  );
  if (!url || !(url.protocol in DEFAULT_PORTS)) return null;
  const fromHome = scpLike ? !url.pathname.startsWith('//') : url.pathname.startsWith('/~/');
  return {
    protocol: url.protocol,
    host: url.hostname.toLowerCase().replace(/\.$/, ''),
    port: url.port === DEFAULT_PORTS[url.protocol] ? '' : url.port,
    path: url.pathname
      .toLowerCase()
      .replace(/\/+/g, '/')
      .replace(/^\/~\//, '/')
      .replace(/(\.git)?(\/\.git)?\/?$/, ''),
    home: fromHome && url.username !== 'git' ? url.username : '',
  };
}

export function isOnDisk(location: string): boolean {
  return location.startsWith('/') || location.startsWith('file://');
}

/** The folder that git would open. `cart` and `cart.git` are one only if there is no folder `cart`. */
export function folderOf(location: string): string {
  const path = resolve(
    '/',
    location.startsWith('file://') ? unescape(location.replace(/^file:\/\/[^/]*/, '')) : location,
  );
  return (realFolder(path) ?? realFolder(`${path}.git`) ?? path).replace(/(?<=.)\/\.git$/, '');
}

function realFolder(path: string): string | null {
  try {
    return realpathSync.native(path);
  } catch {
    return null;
  }
}
