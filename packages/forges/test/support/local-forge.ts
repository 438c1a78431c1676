import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';
import type { TestRepo } from './contract';

export type Reply = [status: number, body: unknown, headers?: Record<string, string>];
export type Seen = {
  method: string;
  path: string;
  query: Record<string, string>;
  body;
  token?: string;
  headers: IncomingHttpHeaders;
  at: number;
};

// A server may give fewer than were asked for.
const PAGE_SIZE = 2;

/** What the stand-ins for GitHub and GitLab share: a server on loopback, one repository, and faults on demand. */
export abstract class LocalForge implements TestRepo {
  token = 'write-secret';
  readToken = 'read-secret';
  entry;
  url;
  requests: Seen[] = [];
  pulls = [];
  issues = [];
  marks = [];
  branches = new Map([
    ['main', 'a'.repeat(40)],
    ['release', 'a'.repeat(40)],
  ]);
  /** How many more times a pull request is shown with the head that it had. */
  lag = 0;
  /** Replies that a test adds, by method and decoded path below the API's root, such as `GET /repos/shop/cart`. */
  routes: Record<string, Reply | ((request: Seen) => Reply)> = {};
  /** Answers git's requests, which are not among `requests`. */
  git?: { answer: RequestListener };
  private faults = [];
  private server = createServer(async (incoming, response) => {
    const url = new URL(incoming.url!, this.entry.url);
    if (this.git && /\/(info\/refs|git-\w+-pack)$/.test(url.pathname)) return this.git.answer(incoming, response);
    const request = {
      method: incoming.method!,
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      body: JSON.parse((await text(incoming)) || 'null'),
      token: incoming.headers.authorization?.replace(/^Bearer /, ''),
      headers: incoming.headers,
      at: Date.now(),
    };
    this.requests.push(request);
    const index = this.faults.findIndex(({ method }) => method === request.method);
    const [fault] = index < 0 ? [] : this.faults.splice(index, 1);
    fault?.before?.(request);
    const added = this.routes[`${request.method} ${decodeURIComponent(request.path).replace(/^.*?\/api\/v\d/, '')}`];
    const [status, body, headers] =
      fault?.reply ?? (typeof added === 'function' ? added(request) : added) ?? this.answer(request);
    if (status === 0) return void response.destroy();
    const plain = typeof body === 'string';
    response.writeHead(status, { 'content-type': plain ? 'text/plain' : 'application/json', ...headers });
    response.end(plain ? body : JSON.stringify(body));
  });

  constructor(
    private type: 'github' | 'gitlab',
    private prefix: string,
    readonly path: string,
  ) {}

  abstract answer(request: Seen): Reply;

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.entry = {
      type: this.type,
      url: `http://127.0.0.1:${(this.server.address() as { port: number }).port}${this.prefix}`,
    };
    this.url = `${this.entry.url}/${this.path}.git`;
    return this;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  /** The next request with that method gets this reply instead. Status 0 drops the connection. */
  fault(method: string, reply: Reply, before?: (request: Seen) => unknown) {
    this.faults.push({ method, reply, before });
  }

  writes() {
    return this.requests.filter(({ method }) => method !== 'GET');
  }

  async push(branch) {
    this.branches.set(branch, randomBytes(20).toString('hex'));
    return this.branches.get(branch)!;
  }

  async openByHand(branch, { base = 'main', fork = false } = {}) {
    return this.add({ branch, base, fork, title: 'By hand' }).number;
  }

  async change(number, change) {
    const changes = {
      close: { state: 'closed' },
      merge: { state: 'merged' },
      draft: { draft: true },
      ready: { draft: false },
    };
    Object.assign(this.pulls[number - 1], changes[change]);
  }

  async open() {
    return this.pulls
      .filter(({ state }) => state === 'open')
      .map(({ number, title, body, base, draft }) => ({ number, title, body, base, draft }));
  }

  async statuses(sha) {
    return this.marks
      .filter((mark) => mark.sha === sha)
      .map(({ name, state, description }) => ({ name, state, description }));
  }

  async addIssue(title, body = null) {
    return this.issues.push({ title, body });
  }

  add(fields) {
    this.pulls.push({
      number: this.pulls.length + 1,
      state: 'open',
      body: null,
      draft: false,
      fork: false,
      sha: null,
      ...fields,
    });
    return this.pulls.at(-1);
  }

  protected rival(branch, base) {
    return this.pulls.find(
      (pull) => pull.state === 'open' && !pull.fork && pull.branch === branch && pull.base === base,
    );
  }

  protected headOf(pull) {
    if (pull.state === 'open' && this.lag-- <= 0) pull.sha = this.branches.get(pull.branch);
    return pull.sha;
  }

  /** Newest first, as both forges list them. */
  page(items: unknown[], { path, query }: Seen): Reply {
    const page = Number(query.page ?? 1);
    const next = new URL(`${path}?${new URLSearchParams({ ...query, page: `${page + 1}` })}`, this.entry.url);
    const headers = items.length > page * PAGE_SIZE ? { link: `<${next}>; rel="next"` } : undefined;
    return [200, [...items].reverse().slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), headers];
  }
}

/** A function that starts such a forge. Each is stopped after its test. */
export function starter<Forge extends LocalForge>(make: () => Forge) {
  const started: Forge[] = [];
  afterEach(() => started.splice(0).forEach((forge) => forge.stop()));
  return () => {
    started.push(make());
    return started.at(-1)!.start();
  };
}
