import { isPublicHost } from './adapters';

// GitLab puts "/-/" after the project's path, and also shows an issue as a work item.
const ISSUE_PATH = /^((?:\/[^/]+){2,}?)\/(-\/issues|-\/work_items|issues)\/0*([1-9]\d{0,14})\/*$/i;
const PULL_PATH = /^((?:\/[^/]+){2,}?)\/(-\/merge_requests|pulls?)\/0*([1-9]\d{0,14})(?:\.diff|\.patch|\/.*)?$/i;

/** `url` is canonical, and `repository` is the repository's web URL. */
interface ItemUrl {
  url: string;
  repository: string;
  number: number;
}

/** Null unless the text is nothing but an issue's URL. */
export function parseIssueUrl(text: string): ItemUrl | null {
  return parseItemUrl(text, ISSUE_PATH, (page) => page.replace('work_items', 'issues'));
}

/** Null unless the text is nothing but the URL of a pull request, or of one of its tabs. */
export function parsePullUrl(text: string): ItemUrl | null {
  return parseItemUrl(text, PULL_PATH, (page) => page);
}

function parseItemUrl(text: string, pattern: RegExp, canonical: (page: string) => string): ItemUrl | null {
  const address = /^https?:\/\/\S{1,2000}$/i.test(text.trim()) ? URL.parse(text.trim()) : null;
  const [, path, page = '', number] = pattern.exec(address?.pathname ?? '') ?? [];
  if (!address || !path) return null;
  const bareHost = address.host.replace(/^www\./, '');
  const repository = (isPublicHost(bareHost) ? `${address.protocol}//${bareHost}` : address.origin) + path;
  return { url: `${repository}/${canonical(page.toLowerCase())}/${number}`, repository, number: Number(number) };
}
