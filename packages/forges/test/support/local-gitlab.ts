import { LocalForge, type Reply, type Seen } from './local-forge';

const NOT_FOUND: Reply = [404, { message: '404 Not found' }];
const DRAFT = /^(\[draft\]|\(draft\)|draft:)/i;

/** A self-hosted GitLab under a sub-path, with a project in a subgroup, as far as Slipway uses its REST API. */
export class LocalGitLab extends LocalForge {
  project: object = { id: 1 };

  constructor() {
    super('gitlab', '/gitlab', 'shop/web/cart');
  }

  override async change(number, change) {
    await super.change(number, change);
    const pull = this.pulls[number - 1];
    pull.title = `${pull.draft ? '[Draft] ' : ''}By hand`;
  }

  answer(request: Seen): Reply {
    const { method, path, query, body, token } = request;
    if (token && token !== this.token && token !== this.readToken) {
      return [
        401,
        {
          error: 'invalid_token',
          error_description: 'Token is expired. You can either do re-authorization or token refresh.',
        },
      ];
    }
    const route =
      /^\/gitlab\/api\/v4\/projects\/(?:1|shop%2Fweb%2Fcart)(?:\/((?:repository\/)?\w+)(?:\/([^/]+))?(?:\/statuses)?)?$/.exec(
        path,
      );
    if (!route || !token) return [404, { message: '404 Project Not Found' }];
    if (method !== 'GET' && token !== this.token) return [403, { error: 'insufficient_scope', scope: 'api' }];
    // As for a project that has moved, which takes writes by its id alone.
    if (method !== 'GET' && path.includes('%2Fcart'))
      return [405, { message: 'Non GET methods are not allowed for moved projects' }];
    if (body?.title?.length > 255) return [400, { message: { title: ['is too long (maximum is 255 characters)'] } }];
    const [, kind = '', id = ''] = route;
    const pull = this.pulls[Number(id) - 1];
    switch (`${method} ${kind}${id && '/:id'}`) {
      case 'GET ':
        return [200, this.project];
      case 'GET merge_requests': {
        const all = this.pulls.filter(({ branch }) => branch === query.source_branch).map((pull) => this.show(pull));
        return this.page(
          all.filter(({ state }) => state === (query.state ?? state)),
          request,
        );
      }
      case 'POST merge_requests': {
        const rival = this.rival(body.source_branch, body.target_branch);
        if (rival)
          return [
            409,
            { message: [`Another open merge request already exists for this source branch: !${rival.number}`] },
          ];
        return [201, this.show(this.update(this.add({ branch: body.source_branch }), body))];
      }
      case 'GET merge_requests/:id':
      case 'PUT merge_requests/:id':
        return pull ? [200, this.show(this.update(pull, body ?? {}))] : NOT_FOUND;
      case 'GET repository/branches/:id': {
        const sha = this.branches.get(decodeURIComponent(id));
        return sha ? [200, { commit: { id: sha } }] : [404, { message: '404 Branch Not Found' }];
      }
      case 'GET repository/commits/:id':
        return this.page(
          this.marks.filter(({ sha, name, retried }) => sha === id && name === (query.name ?? name) && !retried),
          request,
        );
      case 'POST statuses/:id':
        return [201, this.mark(id, body)];
      case 'GET issues/:id': {
        const issue = this.issues[Number(id) - 1];
        return issue ? [200, { title: issue.title, description: issue.body }] : NOT_FOUND;
      }
      default:
        return NOT_FOUND;
    }
  }

  /** A status that has ended never changes its state. The next one of its name takes its place. */
  mark(sha: string, fields) {
    for (const mark of this.marks) mark.retried ||= mark.sha === sha && mark.name === fields.name;
    this.marks.push({ target_url: null, ...fields, id: this.marks.length + 1, sha, status: fields.state });
    return this.marks.at(-1);
  }

  private update(pull, { title = pull.title, description = pull.body, target_branch = pull.base, state_event }) {
    const state = state_event === 'close' ? 'closed' : pull.state;
    return Object.assign(pull, { title, body: description, base: target_branch, draft: DRAFT.test(title), state });
  }

  show(pull) {
    return {
      iid: pull.number,
      web_url: `${this.entry.url}/${this.path}/-/merge_requests/${pull.number}`,
      state: pull.state === 'open' ? 'opened' : pull.state,
      title: pull.title,
      description: pull.body,
      sha: this.headOf(pull),
      source_branch: pull.branch,
      target_branch: pull.base,
      source_project_id: Number(pull.fork) + 1,
      target_project_id: 1,
    };
  }
}
