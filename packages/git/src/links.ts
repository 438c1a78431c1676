// Git stores a symbolic link as the text of its target. A program in a clone opens the file that the link leads to.
import { LINK_MODE, pathOf } from './entries';
import type { MirrorStore } from './store';

/** As on Linux. */
const MAX_HOPS = 40;

/** Follows the links of a commit or a tree. None leads out of it, so nothing else on this machine is ever read. */
export class Links {
  constructor(private readonly store: MirrorStore) {}

  /** The id of each link's blob, by path. */
  async list(revision: string): Promise<Map<string, string>> {
    const entries = await this.store.trees.list(revision);
    return new Map(entries.filter(({ mode }) => mode === LINK_MODE).map((entry) => [pathOf(entry), entry.id]));
  }

  /** The path with no link in it, whether or not a file is there. Null if it leaves the tree or goes in a circle. */
  async realPath(revision: string, path: string): Promise<string | null> {
    const links = await this.list(revision);
    const [real, rest]: [string[], string[]] = [[], path.split('/')];
    let hops = 0;
    for (let name = rest.shift(); name !== undefined; name = rest.shift()) {
      const link = links.get([...real, name].join('/'));
      if (link !== undefined) {
        const target = (await this.store.git.run(['cat-file', 'blob', link])).toString();
        if (target.startsWith('/') || ++hops > MAX_HOPS) return null;
        rest.unshift(...target.split('/'));
      } else if (name === '..') {
        if (real.pop() === undefined) return null;
      } else if (name !== '' && name !== '.') {
        real.push(name);
      }
    }
    return real.join('/');
  }

  /** The text of the file that `path` leads to. Null if the tree has none. */
  async read(revision: string, path: string): Promise<string | null> {
    const real = await this.realPath(revision, path);
    if (real === null) return null;
    const { exitCode, stdout } = await this.store.git.runUnchecked(['cat-file', 'blob', `${revision}:${real}`]);
    return exitCode === 0 ? stdout.toString() : null;
  }

  /** The files of the folder that `link` leads to, by their paths through the link. */
  async filesBehind(revision: string, link: string): Promise<string[]> {
    const folder = await this.realPath(revision, link);
    if (!folder) return [];
    const paths = (await this.store.trees.list(revision)).map(pathOf);
    return paths.filter((path) => path.startsWith(`${folder}/`)).map((path) => link + path.slice(folder.length));
  }
}
