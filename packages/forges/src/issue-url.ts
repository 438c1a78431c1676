import { isPublicHost } from './adapters';

// GitLab puts "/-/" after the project's path, and also shows an issue as a work item.
const ISSUE_PATH = /^((?:\/[^/]+){2,}?)\/(?:-\/(issues|work_items)|issues)\/0*([1-9]\d{0,14})\/*$/i;

/**
 * Null unless the text is nothing but an issue's URL. `url` is canonical, and `repository` is the repository's web URL.
 */
export function parseIssueUrl(text: string): { url: string; repository: string; number: number } | null {
  const address = /^https?:\/\/\S{1,2000}$/i.test(text.trim()) ? URL.parse(text.trim()) : null;
  const [, path, gitlab, number] = ISSUE_PATH.exec(address?.pathname ?? '') ?? [];
  if (!address || !path) return null;
  const bareHost = address.host.replace(/^www\./, '');
  const repository = (isPublicHost(bareHost) ? `${address.protocol}//${bareHost}` : address.origin) + path;
  return { url: `${repository}${gitlab ? '/-' : ''}/issues/${number}`, repository, number: Number(number) };
}
