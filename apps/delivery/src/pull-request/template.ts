import type { Forge } from '@slipway/forges';
import type { GitMirror } from '@slipway/git';

const GITLAB_DEFAULT = /^\.gitlab\/merge_request_templates\/default\.md$/i;
const inFolder = (folder: string): RegExp => new RegExp(`^${folder}pull_request_template(\\.md|\\.txt)?$`, 'i');

/** Where each forge looks. The first that exists counts. */
const TEMPLATE_PATHS: Record<Forge['type'], RegExp[]> = {
  github: ['\\.github/', '', 'docs/'].map(inFolder),
  gitea: ['', '\\.forgejo/', '\\.gitea/', '\\.github/', 'docs/'].map(inFolder),
  gitlab: [GITLAB_DEFAULT],
};

/** The template that the forge would offer a person. It is read at the base, where no agent has written. */
export async function findTemplate(mirror: GitMirror, base: string, forge: Forge['type']): Promise<string | null> {
  const files = await mirror.list(base);
  const [path] = TEMPLATE_PATHS[forge].flatMap((pattern) => files.filter((file) => pattern.test(file)));
  return path === undefined ? null : mirror.read(base, path);
}
