// Text from users and agents, made so that a forge shows it and does nothing else with it.
import { clip, oneLine } from '@slipway/contracts';

const INVISIBLE = '\u200b';

/** No mention, no reference to an issue, and no word that closes one. A forge looks for those in titles and code too. */
export function defused(text: string): string {
  return text
    .replace(/@(?=[\w-])|[#!](?=\d)|\bGH(?=-\d)/gi, `$&${INVISIBLE}`)
    .replace(/\b(cl|f|re|im)(?=(os|ix|solv|plement)\w*\W+(issues?\W+)?https?:)/gi, `$&${INVISIBLE}`);
}

/** One line of Markdown, in which only code spans keep their meaning. It cannot be a command such as GitLab's `/merge`. */
export function inert(text: string, maxLength: number): string {
  const pieces = defused(clip(oneLine(text), maxLength)).split(/(?<!`)(`[^`]+`)(?!`)/);
  const line = pieces
    .map((piece, index) => (index % 2 === 1 ? piece : piece.replace(/[\\`*_[\]<>&|~$]/g, '\\$&')))
    .join('');
  return /^[/#+=-]/.test(line) ? INVISIBLE + line : line;
}

export function code(text: string, maxLength: number): string {
  return `\`${defused(clip(oneLine(text), maxLength)).replaceAll('`', "'")}\``;
}
