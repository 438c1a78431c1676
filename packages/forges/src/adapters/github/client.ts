import { type ForgeClient, type ForgeRepo, STATUS_NAME } from '../types';
import { nullIfRefused } from '../../errors';
import type { RepoDetails } from '../../types';
import { rulesFrom } from './rules';
import { allPages, parseReply, type Send } from '../../http';
import { octokitFor, ownerAndRepo, reply } from './octokit';
import {
  GitHubBranch,
  GitHubComments,
  GitHubIssue,
  GitHubPermission,
  GitHubProtection,
  GitHubPull,
  GitHubRepository,
  GitHubRule,
  GitHubRuleset,
  GitHubStatuses,
} from './schemas';

const PAGE_SIZE = 100;

export function connect(forgeRepo: ForgeRepo, send: Send): ForgeClient {
  const { request } = octokitFor(forgeRepo, send);
  const repo = ownerAndRepo(forgeRepo);

  async function repository(): Promise<RepoDetails> {
    const found = await reply(GitHubRepository, request('GET /repos/{owner}/{repo}', repo));
    const { id, archived, permissions } = found;
    return {
      id,
      path: `${found.owner.login}/${found.name ?? repo.repo}`,
      parent: found.parent?.full_name ?? null,
      isPrivate: found.private,
      archived,
      takesPullRequests: found.has_pull_requests,
      // An App is no account, and may be shown as having no right at all, not even to read.
      canPush: permissions && permissions.pull !== false ? permissions.push : null,
    };
  }

  /** This needs the owner's present name, and a remote may still have an earlier one. */
  async function headOf(branch: string, fork?: RepoDetails): Promise<string> {
    return `${(fork ?? (await repository())).path.split('/')[0]}:${branch}`;
  }

  /** The rules of rulesets, less those that this token may bypass. */
  async function bindingRules(branch: string): Promise<GitHubRule[]> {
    const rules = await allPages(async (page) => {
      const query = { ...repo, branch, per_page: PAGE_SIZE, page };
      const { data, headers } = await request('GET /repos/{owner}/{repo}/rules/branches/{branch}', query);
      return { items: parseReply(GitHubRule.array(), data), link: headers.link };
    });
    const bypassed = new Set<number | undefined>();
    for (const ruleset_id of new Set(rules.flatMap((rule) => rule.ruleset_id ?? []))) {
      const asked = request('GET /repos/{owner}/{repo}/rulesets/{ruleset_id}', { ...repo, ruleset_id });
      const bypass = (await nullIfRefused(reply(GitHubRuleset, asked)))?.current_user_can_bypass;
      if (bypass === 'always' || bypass === 'exempt') bypassed.add(ruleset_id);
    }
    return rules.filter(({ ruleset_id }) => !bypassed.has(ruleset_id));
  }

  return {
    repository,
    async missingScope() {
      const { data, headers } = await request('GET /repos/{owner}/{repo}', repo);
      // Only a classic token has scopes.
      const scopes = headers['x-oauth-scopes']?.split(/,\s*/);
      const enough = parseReply(GitHubRepository, data).private ? ['repo'] : ['repo', 'public_repo'];
      return !scopes || scopes.some((scope) => enough.includes(scope)) ? null : 'repo';
    },
    async branchRules(branch, exists) {
      const listed = await nullIfRefused(bindingRules(branch));
      const rules = { ...rulesFrom(listed ?? [], exists), complete: listed !== null };
      if (!exists) return rules;
      // The older kind of protection is shown only to administrators, whom it need not bind.
      const asked = request('GET /repos/{owner}/{repo}/branches/{branch}/protection', { ...repo, branch });
      const protection = await nullIfRefused(reply(GitHubProtection, asked));
      if (!protection?.enforce_admins?.enabled) return rules;
      const reviews = protection.required_pull_request_reviews;
      const isClosed = protection.lock_branch?.enabled || (reviews && !reviews.bypass_pull_request_allowances);
      return {
        ...rules,
        closedBy: rules.closedBy ?? (isClosed ? 'its protection' : null),
        signatures: rules.signatures || protection.required_signatures?.enabled === true,
      };
    },
    async openPulls(branch, fork) {
      const head = await headOf(branch, fork);
      return allPages(async (page) => {
        const query = { ...repo, state: 'open', head, per_page: PAGE_SIZE, page } as const;
        const { data, headers } = await request('GET /repos/{owner}/{repo}/pulls', query);
        return { items: parseReply(GitHubPull.array(), data), link: headers.link };
      });
    },
    async endedPulls(branch, fork) {
      const head = await headOf(branch, fork);
      const query = { ...repo, state: 'closed', head, per_page: PAGE_SIZE } as const;
      return reply(GitHubPull.array(), request('GET /repos/{owner}/{repo}/pulls', query));
    },
    pull: (pull_number) =>
      reply(GitHubPull, request('GET /repos/{owner}/{repo}/pulls/{pull_number}', { ...repo, pull_number })),
    async create({ branch, base, title, body, draft }, fork) {
      // GitHub refuses to let maintainers push unless the token is of the person who owns the fork.
      const from = fork
        ? { head: await headOf(branch, fork), head_repo: fork.path, maintainer_can_modify: false }
        : { head: branch };
      const fields = { ...repo, ...from, base, title, body, draft };
      return reply(GitHubPull, request('POST /repos/{owner}/{repo}/pulls', fields));
    },
    edit: (pull_number, changes) =>
      reply(
        GitHubPull,
        request('PATCH /repos/{owner}/{repo}/pulls/{pull_number}', { ...repo, pull_number, ...changes }),
      ),
    close: (pull_number) =>
      request('PATCH /repos/{owner}/{repo}/pulls/{pull_number}', { ...repo, pull_number, state: 'closed' }),
    async branchHead(branch) {
      return (await reply(GitHubBranch, request('GET /repos/{owner}/{repo}/branches/{branch}', { ...repo, branch })))
        .commit.sha;
    },
    async status(ref) {
      const combined = request('GET /repos/{owner}/{repo}/commits/{ref}/status', { ...repo, ref, per_page: PAGE_SIZE });
      const ours = (await reply(GitHubStatuses, combined)).statuses.find(({ context }) => context === STATUS_NAME);
      return ours && { passed: ours.state === 'success', description: ours.description };
    },
    setStatus: (sha, { passed, description, url }) =>
      request('POST /repos/{owner}/{repo}/statuses/{sha}', {
        ...repo,
        sha,
        state: passed ? 'success' : 'failure',
        context: STATUS_NAME,
        description,
        target_url: url,
      }),
    issue: (issue_number) =>
      reply(GitHubIssue, request('GET /repos/{owner}/{repo}/issues/{issue_number}', { ...repo, issue_number })),
    comments: (issue_number) =>
      allPages(async (page) => {
        const query = { ...repo, issue_number, per_page: PAGE_SIZE, page };
        const { data, headers } = await request('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', query);
        return { items: parseReply(GitHubComments, data), link: headers.link };
      }),
    async canWrite({ name: username }) {
      const asked = request('GET /repos/{owner}/{repo}/collaborators/{username}/permission', { ...repo, username });
      return ['admin', 'write'].includes((await reply(GitHubPermission, asked)).permission);
    },
  };
}
