import { JobFailed, type ForgeEntry } from '@slipway/contracts';
import { parseIssueUrl } from './issue-url';
import type { ForgeOptions } from './types';

/** A repository on a forge. */
export interface Place {
  /** Its `url` has no login and no trailing slash. */
  entry: ForgeEntry;
  /** `owner/name`, with any subgroups in between. */
  path: string;
}

export const GITHUB_COM = 'https://github.com';
export const GITLAB_COM = 'https://gitlab.com';

const IMPLICIT: readonly ForgeEntry[] = [
  { type: 'github', url: GITHUB_COM },
  { type: 'gitlab', url: GITLAB_COM },
];

const OTHER_NAME = /^(?:www\.|ssh\.|altssh\.)(?=git(?:hub|lab)\.com$)/;
const SCP_STYLE = /^((?:[^@/:\s]+@)?(?:\[[^\]/]+\]|[^@/:\s]+)):(?!\/\/)\/?(.+)$/;
const SSH = /^(ssh|git\+ssh|ssh\+git):$/;
const NAME = /^(?!\.+$)[\w.+-]+$/;

/** Null when no forge holds the address. */
export function locate({ url, forges }: Pick<ForgeOptions, 'url' | 'forges'>): Place | null {
  const address = URL.parse(parseIssueUrl(url)?.repository ?? url.trim().replace(SCP_STYLE, 'ssh://$1/$2'));
  if (!address) return null;
  const entries = [...forges, ...IMPLICIT].map((entry) => ({ ...entry, url: webRoot(entry) }));
  if (SSH.test(address.protocol)) return overSsh(address, entries);
  return /^https?:$/.test(address.protocol) ? overHttp(address, entries) : null;
}

/** The web address of a repository on a forge, from any of its addresses. Null unless exactly one forge holds it. */
export function webAddress(url: string, forges: readonly ForgeEntry[]): string | null {
  try {
    const place = locate({ url, forges });
    return place && `${place.entry.url}/${place.path}`;
  } catch (error) {
    if (error instanceof JobFailed) return null;
    throw error;
  }
}

function overHttp(address: URL, entries: ForgeEntry[]): Place | null {
  // Of two forges on one host, the one under the longer path is meant.
  const entry = entries
    .filter(({ url }) => new URL(url).host === hostOf(address.host) && address.pathname.startsWith(prefixOf(url)))
    .sort((a, b) => prefixOf(b.url).length - prefixOf(a.url).length)[0];
  return entry ? placeOn(entry, address.pathname.slice(prefixOf(entry.url).length)) : null;
}

/** An ssh address has a port of its own and leaves out the forge's sub-path, so only its host name tells. */
function overSsh(address: URL, entries: ForgeEntry[]): Place | null {
  const places = entries
    .filter(({ url }) => new URL(url).hostname === hostOf(address.hostname))
    .flatMap((entry) => placeOn(entry, address.pathname) ?? []);
  const roots = new Set(places.map(({ entry }) => entry.url));
  if (roots.size > 1) {
    const which = [...roots].join(' or ');
    throw new JobFailed(
      'needs_person',
      `An ssh address on ${address.hostname} could mean ${which}: use the web address.`,
    );
  }
  return places[0] ?? null;
}

function placeOn(entry: ForgeEntry, pathname: string): Place | null {
  const names = pathname
    .replace(/\.git\/*$/i, '')
    .split('/')
    .filter(Boolean);
  const fits = entry.type === 'gitlab' ? names.length >= 2 && !names.includes('-') : names.length === 2;
  return fits && names.every((name) => NAME.test(name)) ? { entry, path: names.join('/') } : null;
}

function webRoot({ url }: ForgeEntry): string {
  return new URL(url).origin + prefixOf(url).slice(0, -1);
}

function prefixOf(url: string): string {
  return new URL(url).pathname.replace(/\/*$/, '/');
}

function hostOf(host: string): string {
  return host.toLowerCase().replace(OTHER_NAME, '');
}
