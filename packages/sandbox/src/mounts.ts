import { statSync } from 'node:fs';
import { resolveLinks, isWithin, type Link } from './paths';

/** What a confined program sees of the disk. All else is there, read-only. */
export interface DiskView {
  /** Folders that appear empty, but for what is readable or writable inside them; and files that cannot be read. */
  hidden: readonly string[];
  readable: readonly string[];
  writable: readonly string[];
  /** Those of `writable` that other programs of the job may change, but this one only read. */
  readOnly?: readonly string[];
  /** Files, each with the file that is shown in its place. */
  replaced?: ReadonlyMap<string, string>;
}

interface Mount {
  path: string;
  kind: 'private' | 'hidden' | 'readable' | 'writable';
}

/**
 * Each command gets these folders empty. The real ones hold other programs' sockets and files, and many tools cannot do
 * without /tmp.
 */
const PRIVATE_FOLDERS = ['/tmp', '/var/tmp', '/run'];

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

const byDepth = (first: Mount, second: Mount): number => first.path.length - second.path.length;

function innermost(mounts: readonly Mount[], path: string): Mount | undefined {
  return mounts
    .filter((mount) => isWithin(path, mount.path))
    .sort(byDepth)
    .at(-1);
}

function isCovered(mounts: readonly Mount[], path: string): boolean {
  const kind = innermost(mounts, path)?.kind;
  return kind === 'hidden' || kind === 'private';
}

function planMounts(view: DiskView): { mounts: Mount[]; links: Link[] } {
  const locate = (paths: readonly string[], kind: Mount['kind']): (Mount & { links: Link[] })[] =>
    [...new Set(paths)]
      .flatMap((path) => resolveLinks(path) ?? [])
      .map(({ real, links }) => ({ path: real, kind, links }))
      .filter(({ path }) => path !== '/')
      .sort(byDepth);
  const covers = [...locate(PRIVATE_FOLDERS, 'private'), ...locate(view.hidden, 'hidden')].filter(
    (cover, index, all) => all.findIndex(({ path }) => path === cover.path) === index,
  );
  const writable = locate(view.writable, 'writable');
  // An earlier program of this job could have made a link in a writable folder, to get its target mounted.
  const isInWritableFolder = (link: Link): boolean => writable.some(({ path }) => isWithin(link.path, path));
  const grants = [...writable, ...locate(view.readable, 'readable')].filter(
    (grant) => !grant.links.some(isInWritableFolder) && !covers.some(({ path }) => path === grant.path),
  );

  const mounts: Mount[] = [...covers];
  const readOnly = locate(view.readOnly ?? [], 'readable');
  for (const grant of grants) {
    if (readOnly.some(({ path }) => path === grant.path)) {
      mounts.push({ ...grant, kind: 'readable' });
      continue;
    }
    const needed =
      grant.kind === 'writable' ? innermost(mounts, grant.path)?.kind !== 'writable' : isCovered(mounts, grant.path);
    if (needed) mounts.push(grant);
  }
  const links = new Map([...covers, ...grants].flatMap((mount) => mount.links).map((link) => [link.path, link]));
  return { mounts: mounts.sort(byDepth), links: [...links.values()].filter((link) => isCovered(mounts, link.path)) };
}

/** Whether `path` is on the disk, and yet a confined program would not find it. */
export function isOutOfView(view: DiskView, path: string): boolean {
  const found = resolveLinks(path);
  if (found === null) return false;
  const { mounts, links } = planMounts(view);
  const isLost = (link: Link): boolean =>
    isCovered(mounts, link.path) && !links.some((kept) => kept.path === link.path);
  const leadsToMount = mounts.some((mount) => isWithin(mount.path, found.real));
  return found.links.some(isLost) || (isCovered(mounts, found.real) && !leadsToMount);
}

/** Bubblewrap's arguments for a view. Outer folders come first, so that the innermost rule for a path holds. */
export function mountArguments(view: DiskView): string[] {
  const { mounts, links } = planMounts(view);
  return [
    ...mounts.flatMap(({ path, kind }) => {
      if (kind === 'private' || kind === 'hidden')
        return isFile(path) ? ['--ro-bind', '/dev/null', path] : ['--tmpfs', path];
      return [kind === 'writable' ? '--bind' : '--ro-bind', path, path];
    }),
    ...[...(view.replaced ?? [])].flatMap(([path, standIn]) => {
      const real = resolveLinks(path)?.real;
      return real !== undefined && isFile(real) && !isCovered(mounts, real) ? ['--ro-bind', standIn, real] : [];
    }),
    ...links.flatMap((link) => ['--symlink', link.target, link.path]),
    ...mounts.flatMap(({ path, kind }) => (kind === 'hidden' && !isFile(path) ? ['--remount-ro', path] : [])),
  ];
}
