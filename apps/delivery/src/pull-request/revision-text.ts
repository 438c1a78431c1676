// What a revision writes on its pull request.
import { type CommentReply, type RunReport, shortSha } from '@slipway/contracts';
import type { CommentAnswer } from '@slipway/forges';
import { escapeMarkdown } from './escaping';
import { withPart } from './parts';
import { evidence, listOf, lookAt, runLink } from './sections';
import { MAX_BODY_BYTES } from './text';

/** Every revision writes the part of this name, so that the body does not grow with their number. */
export const REVISION_PART = 'revision';
const MAX_ITEMS = 10;

/** `body` as it was, if people have left no room in it. */
export function withRevision(body: string, run: string, dossier: RunReport): string {
  const list = (items: readonly string[]): string => listOf(items, MAX_ITEMS);
  const risks = dossier.risks.map((risk) => escapeMarkdown(risk, 500));
  const text = [
    '## Latest revision by Slipway',
    lookAt(dossier, 500),
    ...dossier.tasks.map(({ summary }) => escapeMarkdown(summary, 1000)),
    evidence(dossier, list),
    ...(risks.length > 0 ? ['Residual risks:', list(risks)] : []),
    `Run: ${runLink(run, dossier.run_url)}.`,
  ].filter(Boolean);
  const revised = withPart(body, { run: REVISION_PART, first: false, text: text.join('\n\n') });
  return Buffer.byteLength(revised) <= MAX_BODY_BYTES ? revised : body;
}

export function answerOf({ id, done, reply }: CommentReply, commit: string): CommentAnswer {
  const said = escapeMarkdown(reply, 3000);
  return { comment_id: id, body: done ? `Done in ${shortSha(commit)}. ${said}` : said, resolves: done };
}
