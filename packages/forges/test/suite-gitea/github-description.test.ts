import { buildClientSchema } from 'graphql';
import * as z from 'zod';
import { gitLogin } from '../../src';
import { renewLease, forgeContract, forgeOf, spec } from '../support/contract';
import { checkCases } from '../support/github/check-cases';
import { FollowedGitHub } from '../support/github/followed-github';
import { answerGraphql } from '../support/github/graphql';
import { graphqlErrors, replyErrors } from '../support/github/graphql-check';
import { followingOf } from '../support/github/following';
import { itemCases } from '../support/github/item-cases';
import { noteCases } from '../support/github/note-cases';
import { githubQuestions } from '../support/github-questions';
import { starter, type Seen } from '../support/local-forge';
import { LocalGitHub } from '../support/local-github';
import { githubDescription, githubGraphqlSchema } from '../support/openapi';

let description;
let graphqlSchema;
const forges: LocalGitHub[] = [];
const start = starter(() => forges[forges.push(new LocalGitHub()) - 1]!);
const startFollowed = starter(() => forges[forges.push(new FollowedGitHub()) - 1] as FollowedGitHub);

beforeAll(async () => {
  description = await githubDescription();
  graphqlSchema = buildClientSchema(await githubGraphqlSchema());
}, 600_000);
afterEach(() => expect(forges.splice(0).flatMap(({ requests }) => requests.flatMap(mismatches))).toEqual([]));

const resolve = (part) =>
  part.$ref
    ? part.$ref
        .split('/')
        .slice(1)
        .reduce((at, key) => at[key], description)
    : part;

/** The description allows unknown fields, but GitHub ignores them, so a misspelt one must fail here. */
function schemaErrors(value, described, where: string): string[] {
  const schema = resolve(described);
  if (schema.type !== 'object')
    return z.fromJSONSchema(schema).safeParse(value).success ? [] : [`${where} is not valid`];
  return [
    ...(schema.required ?? []).filter((name) => !(name in value)).map((name) => `${where}.${name} is missing`),
    ...Object.entries(value).flatMap(([name, field]) =>
      schema.properties[name]
        ? schemaErrors(field, schema.properties[name], `${where}.${name}`)
        : [`${where}.${name} is unknown`],
    ),
  ];
}

function mismatches({ method, path, query, body }: Pick<Seen, 'method' | 'path' | 'query' | 'body'>): string[] {
  if (`${method} ${path}` === 'POST /api/graphql') return graphqlErrors(graphqlSchema, body);
  const segments = path.replace(/^\/api\/v3/, '').split('/');
  const template = Object.keys(description.paths).find((candidate) => {
    const parts = candidate.split('/');
    return parts.length === segments.length && parts.every((part, at) => part.startsWith('{') || part === segments[at]);
  });
  const operation = template && description.paths[template][method.toLowerCase()];
  if (!operation || operation.deprecated) return [`${method} ${path} is unknown`];

  const inPath = template
    .split('/')
    .flatMap((part, at) => (part.startsWith('{') ? [[part.slice(1, -1), segments[at]]] : []));
  const parameters = (operation.parameters ?? []).map(resolve);
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
  const required = parameters.filter((parameter) => parameter.required).map(({ name }) => name);
  const given = [...inPath, ...Object.entries(query)].map(([name, text]) => [
    name,
    ['integer', 'boolean'].includes(resolve(properties[name] ?? {}).type) ? JSON.parse(text) : text,
  ]);
  const bodySchema = operation.requestBody?.content['application/json'].schema ?? { type: 'object', properties: {} };
  return [
    ...schemaErrors(Object.fromEntries(given), { type: 'object', properties, required }, 'parameters'),
    ...schemaErrors(body ?? {}, bodySchema, 'body'),
  ];
}

describe("every request of the contract fits GitHub's description", () => forgeContract(start));

describe('so do those about forks, rules and comments', () => githubQuestions(start));

describe('so do those that follow issues and pull requests', () => {
  for (const cases of [itemCases, checkCases, noteCases]) describe(cases.name, () => cases(startFollowed));
});

test('so do those that close a duplicate and that sign in as an App', async () => {
  const local = await start();
  await local.push(spec.branch);
  await Promise.all([local.openByHand(spec.branch), local.openByHand(spec.branch)]);
  await forgeOf(local).ensurePullRequest(spec, renewLease);
  const options = { url: local.url, forges: [local.installApp()], env: {} };
  await gitLogin(options, 'read');
  await gitLogin(options, 'write');
  expect(local.writes().map(({ method }) => method)).toEqual(['PATCH', 'PATCH', 'POST', 'POST']);
});

test("the stand-in's replies fit the GraphQL schema", async () => {
  const github = await startFollowed();
  const following = followingOf(github);
  const issue = github.openIssue({ by: 'stranger', renamed_at: github.now() });
  github.label(issue.number, 'slipway');
  await following.issue(issue.number, 'slipway');
  const pull = await following.pull(github.openPull().number);
  const [{ id }] = github.notes.review(1, { lines: ['Rename it.'] }).comments;
  await following.ensureAnswers(pull, [{ comment_id: `line-${id}`, body: 'Done.', resolves: true }], renewLease);
  await following.merge(pull, 'squash', renewLease);

  const asked = github.requests.filter(({ path }) => path === '/api/graphql').map(({ body }) => body);
  expect(new Set(asked.map(({ query }) => query)).size).toBe(4);
  expect(asked.flatMap((body) => replyErrors(graphqlSchema, body, answerGraphql(github, body)[1].data))).toEqual([]);
  expect(replyErrors(graphqlSchema, asked[0], { repository: { issue: {} } })).not.toEqual([]);
});

test.each([
  ['DELETE', {}, null, 'DELETE /repos/a/b/pulls is unknown'],
  ['GET', { state: 'opened' }, null, 'parameters.state is not valid'],
  ['GET', { limit: '5' }, null, 'parameters.limit is unknown'],
  ['POST', {}, { head: 'x' }, 'body.base is missing'],
  ['POST', {}, { head: 'x', base: 'y', draft: 'yes' }, 'body.draft is not valid'],
])('the check notices %s %j %j', (method, query, body, departure) => {
  expect(mismatches({ method, path: '/repos/a/b/pulls', query, body })).toEqual([departure]);
});

const ISSUE = (fields: string) =>
  `query ($n: Int!) { repository(owner: "a", name: "b") { issue(number: $n) { ${fields} } } }`;

test.each([
  ['a field that does not exist', ISSUE('editedAt'), { n: 1 }, 'Cannot query field "editedAt"'],
  ['a deprecated field', ISSUE('timeline(last: 1) { totalCount }'), { n: 1 }, 'is deprecated'],
  ['a list with no limit', ISSUE('comments { nodes { id } }'), { n: 1 }, 'comments needs first or last'],
  ['a page that is too long', ISSUE('comments(first: 101) { nodes { id } }'), { n: 1 }, 'from 1 to 100'],
  ['a missing variable', ISSUE('title'), {}, 'was not provided'],
  ['a variable of another type', ISSUE('title'), { n: '1' }, 'got invalid value'],
  ['an unknown variable', ISSUE('title'), { n: 1, m: 2 }, '$m is unknown'],
])('the check notices %s in GraphQL', (_, query, variables, departure) => {
  const request = { method: 'POST', path: '/api/graphql', query: {}, body: { query, variables } };
  expect(mismatches(request)).toEqual([expect.stringContaining(departure)]);
});
