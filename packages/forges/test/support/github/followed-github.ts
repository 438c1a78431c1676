import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { Reply, Seen } from '../local-forge';
import { LocalGitHub } from '../local-github';
import { checkRoutes, GitHubChecks } from './checks';
import { answerGraphql } from './graphql';
import { itemRoutes } from './items';
import { noteRoutes, GitHubNotes } from './notes';
import { FORBIDDEN, NOT_FOUND, type Route } from './routes';
import { ServedGit } from './served-git';

const ROUTES: Route[] = [...itemRoutes, ...noteRoutes, ...checkRoutes];
const PEOPLE = ['ghost', 'token-owner', 'writer', 'stranger', 'helper[bot]'];
/** Issues and pull requests never share a number. */
const FIRST_ISSUE = 10_001;

/** The stand-in with all that following needs. Its accounts are those in `PEOPLE`, and the token is token-owner's. */
export class FollowedGitHub extends LocalGitHub {
  declare git?: ServedGit;
  checks = new GitHubChecks(this);
  notes = new GitHubNotes(this);
  /** Requests as the primary limit counts them: REST and GraphQL apart, and a 304 not at all. */
  usage = { rest: 0, graphql: 0, free: 0 };
  writers = new Set(['token-owner', 'writer']);
  /** The permissions that the token lacks, such as `checks`. */
  lacks = new Set<string>();
  /** The types of the rules that rulesets put on every branch. */
  rules: string[] = [];
  /** The record of pushes to the fork, oldest first. Null if the token may not read it. */
  forkPushes: { ref: string; after: string; timestamp: string }[] | null = [];
  issuesByNumber = new Map();
  /** The headers of each request for a log, which another host serves. */
  downloads: IncomingHttpHeaders[] = [];
  storageUrl = '';
  private storage = createServer((request, response) => {
    this.downloads.push(request.headers);
    const log = this.checks.find(Number(/\d+/.exec(request.url!)))?.log;
    response.writeHead(log === undefined ? 404 : 200).end(log);
  });
  private aheadMs = 0;
  // The ids of comments have outgrown 32 bits.
  private lastId = 3_000_000_000;

  async start() {
    await once(this.storage.listen(0, '127.0.0.1'), 'listening');
    this.storageUrl = `http://127.0.0.1:${(this.storage.address() as { port: number }).port}`;
    return super.start();
  }

  stop() {
    this.storage.close().closeAllConnections();
    super.stop();
  }

  /** Serves a bare repository that has a branch `main`. From then on, quiet pull requests have real commits in it. */
  serveGit(dir: string) {
    this.git = new ServedGit(dir);
    this.branches.set('main', this.git.tip());
  }

  /** What was used since the last call. */
  takeUsage() {
    const { usage } = this;
    this.usage = { rest: 0, graphql: 0, free: 0 };
    return usage;
  }

  /** In whole seconds, as all GitHub's times are. */
  now() {
    return new Date(Date.now() + this.aheadMs).toISOString().replace(/\.\d+/, '');
  }

  /** Puts the clock forward. */
  later(seconds = 60) {
    this.aheadMs += seconds * 1000;
    return this.now();
  }

  newId() {
    return ++this.lastId;
  }

  user(login: string) {
    return { id: PEOPLE.indexOf(login) + 1, login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
  }

  item(number: number | string) {
    return this.pulls[Number(number) - 1] ?? this.issuesByNumber.get(Number(number));
  }

  /** Changes an issue or a pull request, and with that the time of its last change. */
  update(number: number | string, changes = {}) {
    return Object.assign(this.item(number), changes, { updated_at: this.now() });
  }

  add(fields) {
    return super.add({ by: 'token-owner', mergeable_state: 'clean', labels: [], updated_at: this.now(), ...fields });
  }

  /** Opens a pull request from a new branch, at the commit `head` if that is given. */
  openPull({ branch = `feat/${this.pulls.length + 1}`, head = '', ...fields } = {}) {
    const sha = head || createHash('sha1').update(branch).digest('hex');
    this.branches.set(branch, sha);
    return this.add({ branch, sha, base: 'main', title: 'Add a cart', ...fields });
  }

  /** Open pull requests that need nothing: each has three green checks, and two threads answered and resolved. */
  openQuietPulls(count: number) {
    const numbers = Array.from({ length: count }, (_, index) => this.pulls.length + index + 1);
    const heads = this.git?.addPulls(numbers);
    return numbers.map((number) => {
      const pull = this.openPull({ head: heads?.get(number) });
      this.checks.workflow(pull.sha, { lint: 'success', test: 'success' });
      this.checks.status(pull.sha, 'coverage', 'success');
      for (const { id } of this.notes.review(pull.number, { lines: ['Rename this.', 'Test this.'] }).comments) {
        this.notes.reply(id, `<!-- slipway:answer line-${id} -->\n\nDone.`, 'token-owner');
        this.notes.resolved.add(id);
      }
      return pull;
    });
  }

  openIssue(fields = {}) {
    const number = FIRST_ISSUE + this.issuesByNumber.size;
    const times = { created_at: this.now(), updated_at: this.now(), edited_at: null, renamed_at: null };
    const issue = { number, state: 'open', title: 'Export', body: null, by: 'writer', labels: [], events: [] };
    this.issuesByNumber.set(number, { ...issue, ...times, ...fields });
    return this.item(number);
  }

  label(number: number, name: string, by = 'writer') {
    const { labels, events } = this.update(number);
    labels.push({ name });
    events.push({ id: this.newId(), event: 'labeled', label: { name }, actor: this.user(by), created_at: this.now() });
  }

  async push(branch) {
    const after = await super.push(branch);
    for (const pull of this.pulls.filter((one) => one.branch === branch && one.state === 'open')) {
      this.update(pull.number, { sha: after, pushed_at: this.now() });
      if (pull.fork) this.forkPushes?.push({ ref: `refs/heads/${branch}`, after, timestamp: this.now() });
    }
    return after;
  }

  async change(number, change) {
    await super.change(number, change);
    this.update(number);
  }

  show(pull) {
    const shown = super.show(pull);
    const own = { id: 1, full_name: 'shop/cart' };
    const fork = pull.fork === 'deleted' ? null : { id: 2, full_name: 'stranger/cart', pushed_at: pull.pushed_at };
    return {
      ...shown,
      head: { ...shown.head, repo: pull.fork ? fork : own },
      base: { ...shown.base, repo: own },
      user: this.user(pull.by),
      draft: pull.draft,
      updated_at: pull.updated_at,
      mergeable_state: pull.mergeable_state,
      // An open pull request has that of a trial merge.
      merge_commit_sha: pull.merge_commit ?? 'f'.repeat(40),
    };
  }

  /** One page of a list, which is the field `key` of the reply if there is one. */
  list(items: unknown[], { path, query }: Seen, key?: string): Reply {
    const [page, size] = [Number(query.page ?? 1), Math.min(Number(query.per_page ?? 30), 100)];
    const next = new URL(`${path}?${new URLSearchParams({ ...query, page: `${page + 1}` })}`, this.entry.url);
    const shown = items.slice((page - 1) * size, page * size);
    const headers = items.length > page * size ? { link: `<${next}>; rel="next"` } : undefined;
    return [200, key ? { total_count: items.length, [key]: shown } : shown, headers];
  }

  answer(request: Seen): Reply {
    if (request.path === '/api/graphql') {
      this.usage.graphql++;
      return request.token === this.token ? answerGraphql(this, request.body) : [401, { message: 'Bad credentials' }];
    }
    const [status, body, headers] = this.answerRest(request);
    const etag = `W/"${createHash('sha1')
      .update(`${request.token} ${JSON.stringify(body)}`)
      .digest('hex')}"`;
    const isRead = request.method === 'GET' && status === 200;
    const isSame = isRead && request.headers['if-none-match'] === etag;
    this.usage[isSame ? 'free' : 'rest']++;
    return isSame ? [304, '', { etag }] : [status, body, { ...headers, ...(isRead && { etag }) }];
  }

  private answerRest(request: Seen): Reply {
    if (request.token !== this.token) return super.answer(request);
    const asked = `${request.method} ${request.path.replace(/^\/api\/v3(\/repos\/shop\/cart)?/, '')}`;
    for (const [pattern, permission, answer] of ROUTES) {
      const match = new RegExp(`^${pattern.replaceAll('*', '([^/]+)')}$`).exec(asked);
      if (!match) continue;
      if (this.lacks.has(permission)) return FORBIDDEN;
      return answer(this, request, ...match.slice(1).map(decodeURIComponent)) ?? NOT_FOUND;
    }
    return super.answer(request);
  }
}
