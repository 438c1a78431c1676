import { Gitlab } from '@gitbeaker/core';
import { parseReply, type Send } from '../../../http';
import type { ForgeRepo } from '../../types';
import { gitbeakerOptions } from '../gitbeaker';
import { GitLabProject } from '../schemas';
import { MergeRequest } from './schemas';

/** One project, as the parts of the follow client reach it. */
export interface Project {
  api: Gitlab;
  send: Send;
  /** GitLab's own address. */
  root: string;
  path: string;
  details(): Promise<GitLabProject>;
  /** A project that has moved can be read by its former path, but takes a write only by its id. */
  id(): Promise<number>;
  mergeRequest(number: number): Promise<MergeRequest>;
}

export function openProject({ entry, path }: ForgeRepo, send: Send): Project {
  const api = new Gitlab(gitbeakerOptions(entry.url, send));
  let known: GitLabProject | undefined;
  const details = async (): Promise<GitLabProject> =>
    (known ??= parseReply(GitLabProject, await api.Projects.show(path)));
  return {
    api,
    send,
    root: entry.url,
    path,
    details,
    id: async () => (await details()).id,
    mergeRequest: async (number) => parseReply(MergeRequest, await api.MergeRequests.show(path, number)),
  };
}
