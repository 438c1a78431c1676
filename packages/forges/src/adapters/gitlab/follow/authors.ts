import { nullIfRefused } from '../../../errors';
import { jsonOf } from '../../../http';
import type { Author } from '../../follow-types';
import type { Person } from '../../types';
import { PAGE_SIZE } from '../gitbeaker';
import type { Project } from './project';
import { UserKinds } from './schemas';

/** The names that GitLab gives to the users of access tokens, and to service accounts unless another is chosen. */
const BOT_NAME = /^((project|group)_\d+_bot(\d*|_\w+)|service_account_\w+)$/;
const QUERY = `query($names: [String!]) { users(usernames: $names, first: ${PAGE_SIZE}) { nodes { username bot } } }`;

/**
 * Finds out which of these people are bots. REST says so only in a request for each user, of which GitLab allows 300
 * in ten minutes. For a token that may not list users, the name alone decides.
 */
export async function authorsAmong(
  { send, root }: Project,
  people: readonly (Person | null)[],
): Promise<(person: Person | null) => Author | null> {
  const names = [...new Set(people.flatMap((person) => person?.name ?? []))];
  const bots = new Set(names.filter((name) => BOT_NAME.test(name)));
  const unknown = names.filter((name) => !bots.has(name));
  while (unknown.length > 0) {
    const body = JSON.stringify({ query: QUERY, variables: { names: unknown.splice(0, PAGE_SIZE) } });
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
    const reply = await nullIfRefused(send(`${root}/api/graphql`, request).then(jsonOf));
    for (const { username, bot } of UserKinds.safeParse(reply).data?.data.users.nodes ?? []) {
      if (bot) bots.add(username);
    }
  }
  return (person) => person && { ...person, bot: bots.has(person.name) };
}

export async function authorOf(project: Project, person: Person | null): Promise<Author | null> {
  return (await authorsAmong(project, [person]))(person);
}
