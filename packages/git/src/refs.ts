/** What a repository advertises. Tags are given as the commits that they name. */
export interface Refs {
  /** The commit of HEAD; null if it has none. */
  head: string | null;
  /** The branch of HEAD: a server's default branch, or a checkout's current one. */
  headBranch: string | null;
  branches: Map<string, string>;
  tags: Map<string, string>;
}

/** Reads the output of `ls-remote --symref`. */
export function parseRefs(listing: string): Refs {
  const refs: Refs = { head: null, headBranch: null, branches: new Map(), tags: new Map() };
  for (const line of listing.split('\n')) {
    const [value = '', name = ''] = line.split('\t');
    if (value.startsWith('ref: ')) {
      if (name === 'HEAD') refs.headBranch = value.replace('ref: refs/heads/', '');
    } else if (name === 'HEAD') {
      refs.head = value;
    } else if (name.startsWith('refs/heads/')) {
      refs.branches.set(name.slice('refs/heads/'.length), value);
    } else if (name.startsWith('refs/tags/')) {
      refs.tags.set(name.slice('refs/tags/'.length).replace(/\^\{\}$/, ''), value);
    }
  }
  return refs;
}
