// Which repository on which forge an address is, and what the forge says of it.
import { JobFailed, type JobInput } from '@slipway/contracts';
import { type Forge, openForge, type RepoDetails } from '@slipway/forges';
import { namesOf, type RemoteSetup, rewritten } from '@slipway/git';

/** An address that git can use, and the repository on a forge that it leads to. */
export interface Hosted {
  url: string;
  forge: Forge;
}

/** A fork of a fork is common. Deeper ones are not followed, as each step costs a request. */
const MAX_ANCESTORS = 4;

export const webUrlOf = ({ root, path }: Forge): string => `${root}/${path}`;

/** Null for an error that no retry would mend. */
export async function nullIfDenied<Found>(request: Promise<Found>): Promise<Found | null> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof JobFailed && error.failure !== 'transient') return null;
    throw error;
  }
}

/** Asks a forge about each repository once, for one job. */
export class HostedRepos {
  private readonly asked = new Map<string, Promise<RepoDetails>>();

  constructor(
    private readonly forges: JobInput<'inspect'>['forges'],
    private readonly settings: RemoteSetup['settings'],
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** Null if the address is on no forge that Slipway knows. */
  async at(url: string): Promise<Hosted | null> {
    for await (const name of namesOf(url, this.settings, this.env)) {
      const forge = openForge({ url: name, forges: this.forges, env: this.env });
      if (forge) return { url, forge };
    }
    return null;
  }

  /** Git logs in with the forge's token only at the forge's own web address. */
  pushesWithToken({ url, forge }: Hosted): boolean {
    return rewritten(url, this.settings, 'write').startsWith(`${forge.root}/`);
  }

  details({ forge }: Hosted): Promise<RepoDetails> {
    const key = webUrlOf(forge).toLowerCase();
    const details = this.asked.get(key) ?? forge.repository();
    this.asked.set(key, details);
    return details;
  }

  /** A repository that was renamed has two paths, so the ids decide. */
  async isSame(a: Hosted, b: Hosted): Promise<boolean> {
    if (a.forge.root !== b.forge.root) return false;
    if (a.forge.path.toLowerCase() === b.forge.path.toLowerCase()) return true;
    const [first, second] = await Promise.all([a, b].map((one) => nullIfDenied(this.details(one))));
    return Boolean(first) && first?.id === second?.id;
  }

  /** The repository that `fork` was made from. */
  async parentOf(fork: Hosted): Promise<Hosted | null> {
    const path = (await nullIfDenied(this.details(fork)))?.parent;
    return path ? this.beside(fork, path) : null;
  }

  /**
   * Another repository on the forge of `known`. Only its path is taken from a forge's answer, so that no answer can
   * lead to another host. Its address is spelled as that of `known` is, which keeps an SSH alias and with it the key.
   */
  beside(known: Hosted, path: string): Hosted | null {
    const forge = openForge({ url: `${known.forge.root}/${path}`, forges: this.forges, env: this.env });
    if (forge?.root !== known.forge.root || forge.path !== path) return null;
    const start = known.url.toLowerCase().lastIndexOf(known.forge.path.toLowerCase());
    const alike = known.url.slice(0, start) + path + known.url.slice(start + known.forge.path.length);
    return { url: start < 0 ? `${webUrlOf(forge)}.git` : alike, forge };
  }

  /** Whether `fork` was made from `other`, or from a fork of it. */
  async descendsFrom(fork: Hosted, other: Hosted): Promise<boolean> {
    let ancestor: Hosted | null = fork;
    for (let depth = 0; depth < MAX_ANCESTORS && fork.forge.root === other.forge.root; depth++) {
      ancestor = await this.parentOf(ancestor);
      if (ancestor === null) return false;
      if (await this.isSame(ancestor, other)) return true;
    }
    return false;
  }
}
