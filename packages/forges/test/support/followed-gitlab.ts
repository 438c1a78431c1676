import type { ItemRef } from '@slipway/contracts';
import { openFollowing } from '../../src';
import { gitlab } from '../../src/adapters/gitlab';
import { createSender } from '../../src/http';
import { GitLabCi, type Route } from './gitlab-ci';
import type { Reply, Seen } from './local-forge';
import { LocalGitLab } from './local-gitlab';

const user = (id: number, username: string, access_level = 0, bot = false) => ({ id, username, access_level, bot });
const USERS = [
  user(1, 'me', 40),
  user(2, 'wendy', 30),
  user(3, 'rita', 20),
  user(4, 'stranger'),
  user(5, 'renovator', 30, true),
  user(6, 'project_77_bot_0af3', 0, true),
  user(7, 'ghost'),
];
const ITEM = '(issues|merge_requests)/(\\d+)';
export const MERGE_COMMIT = 'e'.repeat(40);
export const SQUASH_COMMIT = 'f'.repeat(40);

/** As REST shows a user beside what they wrote, which does not say whether it is a bot. */
export function person(name: string) {
  const { id, username } = USERS.find(({ username }) => username === name)!;
  return { id, username, name: name === 'ghost' ? 'Ghost User' : name };
}

/** The stand-in, with what happens once a merge request is open. The token belongs to "me". */
export class FollowedGitLab extends LocalGitLab {
  ci = new GitLabCi(this);
  discussions = [];
  /** The lines of Slipway's comments that GitLab would have run. */
  quickActions: string[] = [];
  fastForward = false;
  nowMs = Date.parse('2030-01-01T00:00:00Z');
  private lastId = 100;

  client() {
    const send = createSender({ token: this.token, source: 'TOKEN' }, {});
    return gitlab.connectFollow!({ entry: this.entry, path: this.path }, send);
  }

  following() {
    const forges = [{ ...this.entry, token_env: 'TOKEN' }];
    return openFollowing({ url: this.url, forges, env: { TOKEN: this.token } })!;
  }

  /** Moves the clock on, and gives the time in the server's own zone. */
  tick(ms = 1000) {
    return new Date((this.nowMs += ms) + 7_200_000).toISOString().replace('Z', '+02:00');
  }

  now() {
    return new Date(this.nowMs).toISOString();
  }

  /** `shown` holds fields as the API gives them. */
  async openRequest({ fork = false, ...shown } = {}) {
    const branch = `feat/${this.pulls.length + 1}`;
    await this.push(branch);
    return this.add({ branch, base: 'main', title: 'Add a cart', fork, updated_at: this.tick(), shown, diffs: [] });
  }

  openIssue(by: string, fields = {}) {
    const [iid, at] = [this.issues.length + 1, this.tick()];
    const web_url = `${this.entry.url}/${this.path}/-/issues/${iid}`;
    const text = { title: 'Export', description: 'As CSV.', labels: [], events: [] };
    this.issues.push({ iid, web_url, state: 'opened', author: person(by), created_at: at, updated_at: at, ...text });
    return Object.assign(this.issues.at(-1), fields);
  }

  label(issue, by: string, name: string, action = 'add') {
    issue.labels = [...issue.labels.filter((one) => one !== name), ...(action === 'add' ? [name] : [])];
    issue.updated_at = this.tick();
    issue.events.push({ id: ++this.lastId, user: person(by), created_at: issue.updated_at, action, label: { name } });
  }

  /** `thread` is true to start one, or the id of the one to reply in. */
  say(item: ItemRef, by: string, body: string, { thread = false as boolean | string, ...fields } = {}) {
    const at = this.tick();
    const id = ++this.lastId;
    let discussion = this.discussions.find((one) => one.id === thread);
    if (!discussion) this.discussions.push((discussion = { id: `d${id}`, ...item, notes: [] }));
    discussion.individual_note = !thread;
    const { position, resolved = false } = discussion.notes[0] ?? {};
    const state = { system: false, resolvable: Boolean(thread) && !('system' in fields), resolved, position };
    discussion.notes.push({ id, body, author: person(by), created_at: at, updated_at: at, ...state, ...fields });
    const parent = (item.kind === 'pull' ? this.pulls : this.issues)[item.number - 1];
    if (this.nowMs - Date.parse(parent.updated_at) > 60_000) parent.updated_at = at;
    return { id: String(id), thread: discussion.id };
  }

  threads({ kind, number }: ItemRef) {
    return this.discussions.filter((one) => one.kind === kind && one.number === number);
  }

  /** Keeps the order of `items`. */
  list(items: unknown[], request: Seen): Reply {
    const [status, body, headers] = this.page(items.toReversed(), request);
    return [status, body, { ...headers, date: new Date(this.nowMs).toUTCString() }];
  }

  override show(pull) {
    const shown = super.show(pull);
    return {
      ...shown,
      author: person('me'),
      draft: pull.draft,
      labels: [],
      updated_at: pull.updated_at,
      diff_refs: { base_sha: 'a'.repeat(40), start_sha: 'b'.repeat(40), head_sha: shown.sha },
      merge_commit_sha: null,
      squash_commit_sha: null,
      merge_error: null,
      detailed_merge_status: pull.state === 'open' ? 'mergeable' : 'not_open',
      user: { can_merge: true },
      ...pull.shown,
    };
  }

  override answer(request: Seen): Reply {
    const path = request.path.replace(/^\/gitlab\/api\/(v4\/)?/, '');
    // A write by the project's path is left to be refused.
    const byId = request.method === 'GET' ? path.replace('shop%2Fweb%2Fcart', '1') : path;
    const line = `${request.method} ${byId}`;
    const route = [...this.ci.routes, ...this.followRoutes()].find(([pattern]) => pattern.test(line));
    if (!route || request.token !== this.token) return super.answer(request);
    return route[1](request, ...route[0].exec(line)!.slice(1));
  }

  private followRoutes(): Route[] {
    const at = (method: string, path: string) => new RegExp(`^${method} projects/1/${path}$`);
    const ref = (kind: string, n: string): ItemRef => ({ kind: kind === 'issues' ? 'issue' : 'pull', number: +n });
    const pull = (n: string) => this.pulls[+n - 1];
    const found = (value: unknown): Reply => (value ? [200, value] : [404, { message: '404 Not found' }]);
    const bots = (names: string[]) => USERS.filter(({ username }) => names.includes(username));
    const listed = (items, request: Seen) => {
      const { updated_after = '2000-01-01', labels, state, source_branch, target_branch } = request.query;
      const exact = Object.entries({ state, source_branch, target_branch }).filter(([, value]) => value);
      const wanted = items
        .filter((item) => exact.every(([key, value]) => item[key] === value))
        .filter((item) => Date.parse(item.updated_at) >= Date.parse(updated_after))
        .filter((item) => !labels || item.labels.includes(labels));
      return this.list(wanted, request);
    };
    const labels = (search: string) =>
      [...new Set<string>(this.issues.flatMap((issue) => issue.labels))]
        .filter((name) => name.toLowerCase().includes(search.toLowerCase()))
        .map((name) => ({ name }));
    const requests = () => this.pulls.map((one) => this.show(one));

    return [
      [/^POST graphql$/, ({ body }) => [200, { data: { users: { nodes: bots(body.variables.names) } } }]],
      [/^GET user$/, () => [200, person('me')]],
      [/^GET projects\/2$/, () => [200, { id: 2, path_with_namespace: 'stranger/cart' }]],
      [at('GET', 'members/all/(\\d+)'), (_, id) => found(USERS.find((one) => one.id === +id && one.access_level))],
      [at('GET', 'labels'), (request) => this.list(labels(request.query.search), request)],
      [at('GET', 'issues'), (request) => listed(this.issues, request)],
      [at('GET', 'issues/(\\d+)'), (_, n) => found(this.issues[+n - 1])],
      [at('PUT', 'issues/(\\d+)'), ({ body }, n) => found(this.setState(this.issues[+n - 1], body.state_event))],
      [
        at('GET', 'issues/(\\d+)/resource_label_events'),
        (request, n) => this.list(this.issues[+n - 1].events, request),
      ],
      [at('GET', 'merge_requests'), (request) => listed(requests(), request)],
      [at('GET', 'merge_requests/(\\d+)/(versions|diffs|reviewers)'), (req, n, key) => this.list(pull(n)[key], req)],
      [at('GET', 'merge_requests/(\\d+)/approvals'), (_, n) => [200, pull(n).approvals ?? {}]],
      [at('PUT', 'merge_requests/(\\d+)/merge'), ({ body }, n) => this.merge(pull(n), body)],
      [at('GET', `${ITEM}/discussions`), (request, kind, n) => this.list(this.threads(ref(kind, n)), request)],
      [at('POST', `${ITEM}/notes`), ({ body }, kind, n) => this.post(ref(kind, n), body.body)],
      [at('PUT', `${ITEM}/notes/(\\d+)`), ({ body }, kind, n, id) => found(this.edit(ref(kind, n), +id, body.body))],
      [at('POST', `${ITEM}/discussions`), ({ body }, _, n) => this.startThread(pull(n), body)],
      [
        at('POST', `${ITEM}/discussions/(\\w+)/notes`),
        ({ body }, kind, n, thread) => this.post(ref(kind, n), body.body, { thread }),
      ],
      [at('PUT', `${ITEM}/discussions/(\\w+)`), ({ query }, _, __, id) => found(this.resolve(id, query.resolved))],
    ];
  }

  resolve(thread: string, resolved = 'true') {
    const discussion = this.discussions.find(({ id }) => id === thread);
    for (const note of discussion.notes) note.resolved = note.resolvable && resolved === 'true';
    return discussion;
  }

  private setState(issue, event: string) {
    return Object.assign(issue, event === 'close' && { state: 'closed' });
  }

  private post(item: ItemRef, body: string, fields = {}): Reply {
    this.quickActions.push(...(body.trim().match(/^\/\w+/gm) ?? []));
    return [201, this.say(item, 'me', body, fields)];
  }

  private edit(item: ItemRef, id: number, body: string) {
    this.quickActions.push(...(body.trim().match(/^\/\w+/gm) ?? []));
    const note = this.threads(item)
      .flatMap(({ notes }) => notes)
      .find((one) => one.id === id);
    return note && Object.assign(note, { body, updated_at: this.tick() });
  }

  private startThread(pull, { body, position }): Reply {
    const isCurrent = Object.entries(this.show(pull).diff_refs).every(([key, sha]) => position[key] === sha);
    const file = pull.diffs.find((one) => one.old_path === position.old_path && one.new_path === position.new_path);
    if (!isCurrent || position.position_type !== 'text' || !file || position.new_line > file.lines)
      return [400, { message: '400 Bad request - Note {:line_code=>["must be a valid line code"]}' }];
    return this.post({ kind: 'pull', number: pull.number }, body, { thread: true, position });
  }

  private merge(pull, { sha, squash }): Reply {
    const shown = this.show(pull);
    if (!shown.user.can_merge) return [401, { message: '401 Unauthorized' }];
    if (sha && sha !== shown.sha) return [409, { message: `SHA does not match HEAD of source branch: ${shown.sha}` }];
    if (shown.detailed_merge_status !== 'mergeable') return [405, { message: '405 Method Not Allowed' }];
    if (shown.merge_error) return [422, { message: 'Branch cannot be merged' }];
    pull.state = 'merged';
    pull.shown.merge_commit_sha = this.fastForward ? null : MERGE_COMMIT;
    pull.shown.squash_commit_sha = squash ? SQUASH_COMMIT : null;
    return [200, this.show(pull)];
  }
}
