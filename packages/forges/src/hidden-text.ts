// A person approves what the forge shows. Whatever it does not show must not reach an agent.
import { isCode, type Span, spanAt, spansOf } from './markdown';
import { plainText } from './text-limits';

/** One joiner or emoji selector after a visible character that is not ASCII is a part of how that is written. */
const INVISIBLE = /(?<=[^\p{ASCII}\p{DI}])(\ufe0f?(?:\u200c|\u200d)|\ufe0f)|\p{DI}/gu;
/** To a browser, `<?…>` and `<!…>` are comments too. */
const COMMENT_START = /<!--|<[!?]/g;
/** A link definition that leads nowhere, or a footnote. The parser takes either for text if a paragraph goes before. */
const DEFINITION_LINE = /^ {0,3}(?:\[[^[\]\n]*\]:[ \t]*(?:#|<>)[ \t]|(\[\^[^[\]\s]+\]):).*$/gm;

interface Range {
  start: number;
  end: number;
}

/**
 * The text without HTML comments, link definitions that nothing uses, and invisible characters. What looks like a
 * comment in code is shown, and so stays.
 */
export function withoutHiddenComments(text: string): string {
  const spans = /<[!?]|\]:/.test(text) ? spansOf(text) : null;
  const hidden = spans ? [...htmlComments(text, spans), ...unusedDefinitions(text, spans)] : [];
  let shown = '';
  let from = 0;
  for (const { start, end } of hidden.sort((a, b) => a.start - b.start)) {
    if (start > from) shown += text.slice(from, start);
    from = Math.max(from, end);
  }
  // Last, because an invisible character before a fence keeps it from being one.
  return (shown + text.slice(from)).replace(INVISIBLE, '$1');
}

/** The same, with plain line ends and no blanks around it. */
export function visibleText(text: string): string {
  return plainText(withoutHiddenComments(text));
}

function htmlComments(text: string, spans: readonly Span[]): Range[] {
  const literal = spans.filter((span) => isCode(span) || span.node.type === 'html');
  const comments: Range[] = [];
  for (const { 0: opening, index: start } of text.matchAll(COMMENT_START)) {
    if (start < (comments.at(-1)?.end ?? 0)) continue;
    const within = spanAt(literal, start);
    if (within ? isCode(within) : opening !== '<!--' || text[start - 1] === '\\') continue;
    const closing = opening === '<!--' ? '-->' : '>';
    const found = text.indexOf(closing, start + opening.length);
    // Past the end of the HTML, a closing mark is escaped and so closes nothing.
    const isClosed = found !== -1 && found < (within?.end ?? text.length);
    comments.push({ start, end: isClosed ? found + closing.length : text.length });
  }
  return comments;
}

function unusedDefinitions(text: string, spans: readonly Span[]): Range[] {
  const wanted = new Set(
    spans.flatMap(({ node }) =>
      node.type === 'linkReference' || node.type === 'imageReference' ? node.identifier : [],
    ),
  );
  // Of two definitions with one label, only the first is used.
  const unused = spans.filter(({ node }) => node.type === 'definition' && !wanted.delete(node.identifier));
  const code = spans.filter(isCode);
  const lines = [...text.matchAll(DEFINITION_LINE)].filter(
    ({ 1: footnote, index }) => !spanAt(code, index) && !(footnote && text.indexOf(footnote) < index),
  );
  return [...unused, ...lines.map(({ 0: line, index }) => ({ start: index, end: index + line.length }))];
}
