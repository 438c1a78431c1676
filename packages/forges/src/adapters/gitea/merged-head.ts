import * as z from 'zod';
import { nullIfNotFound } from '../../errors';
import type { PullRequest } from '../../types';
import type { Api } from './api';

const Ref = z.object({ ref: z.string(), object: z.object({ sha: z.string() }) });
const Refs = z.union([Ref.array(), Ref.transform((ref) => [ref])]);

/** Gitea shows the branch's present commit as the head even after the merge. Only its own ref stays where it was. */
export async function withMergedHead<Pull extends PullRequest>(api: Api, pull: Pull): Promise<Pull> {
  if (pull.state !== 'merged') return pull;
  const name = `refs/pull/${pull.number}/head`;
  const refs = await nullIfNotFound(api.call(Refs, 'GET', `/git/${name}`));
  return { ...pull, head: refs?.find(({ ref }) => ref === name)?.object.sha ?? pull.head };
}
