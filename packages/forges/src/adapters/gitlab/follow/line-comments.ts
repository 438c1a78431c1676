import { shortSha } from '@slipway/contracts';
import { Refused } from '../../../errors';
import { parseReply } from '../../../http';
import type { LineComment, PullView } from '../../follow-types';
import { PAGE_SIZE } from '../gitbeaker';
import type { Project } from './project';
import { Diffs } from './schemas';

export async function commentOnLine(project: Project, pull: PullView, comment: LineComment): Promise<unknown> {
  const { api } = project;
  const { diff_refs } = await project.mergeRequest(pull.number);
  const diffs = parseReply(Diffs, await api.MergeRequests.allDiffs(project.path, pull.number, { perPage: PAGE_SIZE }));
  const file = diffs.find(({ new_path }) => new_path === comment.path);
  if (diff_refs?.head_sha !== pull.head || !file?.diff) {
    throw new Refused(
      400,
      `${pull.url} shows no diff of ${comment.path} at ${shortSha(pull.head)}: comment on the merge request itself.`,
    );
  }
  const position = {
    ...diff_refs,
    position_type: 'text',
    old_path: file.old_path,
    new_path: file.new_path,
    old_line: oldLine(file.diff, comment.line),
    new_line: comment.line,
  };
  // Gitbeaker's own method sends a position as a form, which `Send` does not take.
  return api.requester.post(`projects/${await project.id()}/merge_requests/${pull.number}/discussions`, {
    body: { body: comment.body, position },
  });
}

/** The number that a line had before the diff, or none if it was added. GitLab wants both for an unchanged line. */
function oldLine(diff: string, line: number): number | undefined {
  let [before, after] = [1, 1];
  for (const text of diff.split('\n')) {
    const hunk = /^@@ -\d+(?:,\d+)? \+(\d+)(,0)?/.exec(text);
    if (hunk) {
      // A hunk with no new lines names the line before it.
      const start = Number(hunk[1]) + (hunk[2] ? 1 : 0);
      if (start > line) break;
      [before, after] = [before + start - after, start];
    } else if (text.startsWith('-')) {
      before++;
    } else if (text.startsWith('+')) {
      if (after++ === line) return undefined;
    } else if (text.startsWith(' ')) {
      if (after === line) break;
      [before, after] = [before + 1, after + 1];
    }
  }
  return before + line - after;
}
