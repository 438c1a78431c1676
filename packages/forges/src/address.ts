import { JobFailed, type ForgeEntry } from '@slipway/contracts';
import { ADAPTERS, isPublicHost, PUBLIC_HOSTS } from './adapters';
import type { ForgeRepo } from './adapters/types';
import { parseIssueUrl, parsePullUrl } from './issue-url';
import type { ForgeOptions } from './types';

/** The public hosts also answer under these names. */
const ALIAS_PREFIX = /^(?:www|ssh|altssh)\./;
const SCP_STYLE = /^((?:[^@/:\s]+@)?(?:\[[^\]/]+\]|[^@/:\s]+)):(?!\/\/)\/?(.+)$/;
const SSH = /^(ssh|git\+ssh|ssh\+git):$/;
const NAME = /^(?!\.+$)[\w.+-]+$/;

/** Null when no forge holds the address. */
export function locate({ url, forges }: Pick<ForgeOptions, 'url' | 'forges'>): ForgeRepo | null {
  const item = parseIssueUrl(url) ?? parsePullUrl(url);
  const address = URL.parse(item?.repository ?? url.trim().replace(SCP_STYLE, 'ssh://$1/$2'));
  if (!address) return null;
  const entries = [...forges, ...PUBLIC_HOSTS.map(({ entry }) => entry)].map((entry) => ({
    ...entry,
    url: webRoot(entry),
  }));
  if (SSH.test(address.protocol)) return overSsh(address, entries);
  return /^https?:$/.test(address.protocol) ? overHttp(address, entries) : null;
}

/** The web address of a repository on a forge, from any of its addresses. Null unless exactly one forge holds it. */
export function webAddress(url: string, forges: readonly ForgeEntry[]): string | null {
  try {
    const repo = locate({ url, forges });
    return repo && `${repo.entry.url}/${repo.path}`;
  } catch (error) {
    if (error instanceof JobFailed) return null;
    throw error;
  }
}

function overHttp(address: URL, entries: ForgeEntry[]): ForgeRepo | null {
  // Of two forges on one host, the one under the longer path is meant.
  const entry = entries
    .filter(({ url }) => new URL(url).host === hostOf(address.host) && address.pathname.startsWith(prefixOf(url)))
    .sort((a, b) => prefixOf(b.url).length - prefixOf(a.url).length)[0];
  return entry ? repoOn(entry, address.pathname.slice(prefixOf(entry.url).length)) : null;
}

/** An ssh address has its own port and leaves out the forge's sub-path, so only the host name can be compared. */
function overSsh(address: URL, entries: ForgeEntry[]): ForgeRepo | null {
  const repos = entries
    .filter(({ url }) => new URL(url).hostname === hostOf(address.hostname))
    .flatMap((entry) => repoOn(entry, address.pathname) ?? []);
  const roots = new Set(repos.map(({ entry }) => entry.url));
  if (roots.size > 1) {
    const which = [...roots].join(' or ');
    throw new JobFailed(
      'needs_person',
      `An ssh address on ${address.hostname} could mean ${which}: use the web address.`,
    );
  }
  return repos[0] ?? null;
}

function repoOn(entry: ForgeEntry, pathname: string): ForgeRepo | null {
  const names = pathname
    .replace(/\.git\/*$/i, '')
    .split('/')
    .filter(Boolean);
  const fits = ADAPTERS[entry.type].isRepoPath(names);
  return fits && names.every((name) => NAME.test(name)) ? { entry, path: names.join('/') } : null;
}

function webRoot({ url }: ForgeEntry): string {
  return new URL(url).origin + prefixOf(url).slice(0, -1);
}

function prefixOf(url: string): string {
  return new URL(url).pathname.replace(/\/*$/, '/');
}

function hostOf(host: string): string {
  const written = host.toLowerCase();
  const bare = written.replace(ALIAS_PREFIX, '');
  return isPublicHost(bare) ? bare : written;
}
