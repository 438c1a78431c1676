import { escapeMarkdown } from '../pull-request/escaping';

/** A code span is matched too, so that an address in it is passed over. */
const CODE_OR_URL = /`[^`]+`|(\bhttps?:\/\/[\w.~:/?#@!$&*+,;=%-]{0,500}[\w/=])/g;
/** A character for private use, which escaping leaves alone. */
const PLACEHOLDER = '\ue000';

/** Like `escapeMarkdown`, but web addresses stay links, which show where they lead. */
export function escapeKeepingLinks(text: string, maxLength: number): string {
  const urls: string[] = [];
  const withoutUrls = text.replaceAll(PLACEHOLDER, '').replace(CODE_OR_URL, (match, url: string | undefined) => {
    if (url === undefined) return match;
    urls.push(url);
    return PLACEHOLDER;
  });
  return escapeMarkdown(withoutUrls, maxLength).replaceAll(PLACEHOLDER, () => `<${urls.shift() ?? ''}>`);
}
