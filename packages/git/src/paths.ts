/** A path, and each folder above it. */
export function withFolders(path: string): string[] {
  return path.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
}

/** Tells whether a path is one of `paths`, or lies in one. Unlike a pathspec, this knows no wildcards and no size limit. */
export function among(paths: readonly string[]): (path: string) => boolean {
  const wanted = new Set(paths.map((path) => path.replace(/\/$/, '')));
  return (path) => withFolders(path).some((candidate) => wanted.has(candidate));
}
