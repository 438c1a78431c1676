// The one task of a revision: all that is open on a pull request.
import { reviseBrief } from '@slipway/agents';
import { loadRuleFiles } from '@slipway/agent-jobs';
import type { Check, CommentReply, JobInput, PullComment, Work } from '@slipway/contracts';
import type { ChangeWriter } from './change-writer';
import { CommitMessages } from './commit-message';

export async function revise(writer: ChangeWriter<JobInput<'code'>>): Promise<Work> {
  const { job } = writer.environment;
  const comments = job.feedback?.comments ?? [];
  const messages = await CommitMessages.of(writer.environment);
  const briefing = { ...(await loadRuleFiles(writer.environment)), ...messages.explained };
  const written = await writer.write(reviseBrief(job, briefing), {
    gates: (_tree, { answers }) =>
      Promise.resolve(
        comments.length > 0 ? [{ gate: 'comments_answered', checks: commentsAnswered(comments, answers) }] : [],
      ),
  });
  const message = messages.forWork(written, { type: 'fix', subject: job.task.title });
  return { ...(await writer.commit(written, { message })), answers: written.report.answers };
}

function commentsAnswered(comments: readonly PullComment[], answers: readonly CommentReply[]): Check[] {
  return comments.map(({ id }) => {
    const given = answers.filter((answer) => answer.id === id).length;
    const note = given === 1 ? 'It is answered.' : `It has ${given} entries in answers: give exactly one with this id.`;
    return { item: id, ok: given === 1, note };
  });
}
