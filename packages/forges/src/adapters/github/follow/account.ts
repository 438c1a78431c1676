import * as z from 'zod';
import { nullIfRefused } from '../../../errors';
import { Account } from '../../fields';
import type { Person } from '../../types';
import { reply } from '../octokit';
import type { Api } from './api';
import { graphql } from './graphql';

const VIEWER = {
  document: 'query Viewer { viewer { databaseId login } }',
  data: z.object({ viewer: z.object({ databaseId: z.int(), login: z.string() }) }),
  permission: 'Metadata: read',
};

/** REST tells only a person's token whose it is. GraphQL tells an App's too. */
export async function account(api: Api): Promise<Person | null> {
  const person = await nullIfRefused(reply(Account, api.request('GET /user')));
  if (person) return person;
  const { viewer } = await graphql(api, VIEWER, {});
  return { id: viewer.databaseId, name: viewer.login };
}
