/** A path, and each folder above it. */
export function withParentFolders(path: string): string[] {
  return path.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
}

/**
 * Returns a test for whether a path is one of `paths` or lies inside one. Unlike a pathspec, it has no wildcards and no
 * size limit.
 */
export function pathMatcher(paths: readonly string[]): (path: string) => boolean {
  const wanted = new Set(paths.map((path) => path.replace(/\/$/, '')));
  return (path) => withParentFolders(path).some((candidate) => wanted.has(candidate));
}
