// Escapes text from users and agents, so that a forge shows it and does not act on it.
import { clip, oneLine } from '@slipway/contracts';

const ZERO_WIDTH_SPACE = '\u200b';

/**
 * Breaks up mentions, references to issues, and words that close an issue. A forge looks for those in titles and code
 * too.
 */
export function breakReferences(text: string): string {
  return text
    .replace(/@(?=[\w-])|[#!](?=\d)|\bGH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/\b(cl|f|re|im)(?=(os|ix|solv|plement)\w*\W+(issues?\W+)?https?:)/gi, `$&${ZERO_WIDTH_SPACE}`);
}

/**
 * One line of Markdown, in which only code spans keep their meaning. It cannot be a command such as GitLab's `/merge`.
 */
export function escapeMarkdown(text: string, maxLength: number): string {
  const pieces = breakReferences(clip(oneLine(text), maxLength)).split(/(?<!`)(`[^`]+`)(?!`)/);
  const line = pieces
    .map((piece, index) => (index % 2 === 1 ? piece : piece.replace(/[\\`*_[\]<>&|~$]/g, '\\$&')))
    .join('');
  return /^[/#+=-]/.test(line) ? ZERO_WIDTH_SPACE + line : line;
}

export function codeSpan(text: string, maxLength: number): string {
  return `\`${breakReferences(clip(oneLine(text), maxLength)).replaceAll('`', "'")}\``;
}
