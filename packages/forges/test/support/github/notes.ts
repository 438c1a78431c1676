import type { Reply, Seen } from '../local-forge';
import type { Route } from './routes';

/** The lines of this file are all that a pull request's diff has. */
const DIFF = { path: 'cart.js', lines: 20 };

/** Comments, reviews and line comments, each with the number of its `item`. */
export class GitHubNotes {
  comments = [];
  reviews = [];
  lines = [];
  /** The first comments of the threads that are resolved. */
  resolved = new Set<number>();

  constructor(private github) {}

  comment(item: number, body: string, by = 'writer') {
    this.github.update(item);
    return this.add(this.comments, item, body, by);
  }

  /** Each of `lines` is the text of a new thread, or its fields. A PENDING review waits for `submit`. */
  review(item: number, { body = '', state = 'COMMENTED', by = 'writer', lines = [] } = {}) {
    const review = Object.assign(this.add(this.reviews, item, body, by), { state: 'PENDING' });
    const place = { path: DIFF.path, line: 3, side: 'RIGHT', diff_hunk: '@@ -1 +1,3 @@\n+let total' };
    const comments = lines
      .map((line) => (typeof line === 'string' ? { body: line } : line))
      .map((line) =>
        Object.assign(this.add(this.lines, item, '', by), place, line, { pull_request_review_id: review.id }),
      );
    if (state !== 'PENDING') this.submit(review, state);
    return { review, comments };
  }

  submit(review, state = 'COMMENTED') {
    Object.assign(review, { state, submitted_at: this.github.update(review.item).updated_at });
  }

  reply(to: number, body: string, by = 'writer') {
    const { item } = this.lines.findLast(({ id }) => id === to);
    return this.review(item, { by, lines: [{ body, in_reply_to_id: to }] }).comments[0];
  }

  /** A pending review is shown to its author alone. */
  visible(notes, item: string) {
    const isHidden = ({ id, pull_request_review_id = id, user }) =>
      user.login !== 'token-owner' &&
      this.reviews.find((one) => one.id === pull_request_review_id)?.state === 'PENDING';
    return notes.filter((note) => note.item === Number(item) && !isHidden(note));
  }

  private add(notes, item: number, body: string, by: string) {
    const [id, now] = [this.github.newId(), this.github.now()];
    const html_url = `${this.github.entry.url}/shop/cart/issues/${item}#note-${id}`;
    notes.push({ id, item, body, user: this.github.user(by), html_url, created_at: now, updated_at: now });
    return notes.at(-1);
  }
}

const listOf =
  (kind: 'comments' | 'reviews' | 'lines') =>
  (github, request: Seen, item: string): Reply =>
    github.list(github.notes.visible(github.notes[kind], item), request);

const editOf =
  (kind: 'comments' | 'reviews' | 'lines') =>
  (github, { body }: Seen, ...parts: string[]): Reply => {
    const note = github.notes[kind].find(({ id }) => id === Number(parts.at(-1)));
    return note && [200, Object.assign(note, body, { updated_at: github.update(note.item).updated_at })];
  };

function startThread(github, { body }: Seen, item: string): Reply {
  const { commit_id, ...line } = body;
  if (commit_id !== github.item(item).sha || line.path !== DIFF.path || line.line > DIFF.lines)
    return [422, { message: 'Validation Failed', errors: [{ message: 'could not be resolved' }] }];
  return [201, github.notes.review(Number(item), { by: 'token-owner', lines: [line] }).comments[0]];
}

function reply({ notes }, { body }: Seen, _item: string, to: string): Reply {
  const first = notes.lines.find(({ id, in_reply_to_id }) => id === Number(to) && !in_reply_to_id);
  return first && [201, notes.reply(first.id, body.body, 'token-owner')];
}

export const noteRoutes: Route[] = [
  ['GET /issues/*/comments', '', listOf('comments')],
  ['GET /pulls/*/reviews', 'pull_requests', listOf('reviews')],
  ['GET /pulls/*/comments', 'pull_requests', listOf('lines')],
  ['PATCH /issues/comments/*', '', editOf('comments')],
  ['PUT /pulls/*/reviews/*', 'pull_requests', editOf('reviews')],
  ['PATCH /pulls/comments/*', 'pull_requests', editOf('lines')],
  [
    'POST /issues/*/comments',
    '',
    ({ notes }, { body }, item) => [201, notes.comment(Number(item), body.body, 'token-owner')],
  ],
  ['POST /pulls/*/comments', 'pull_requests', startThread],
  ['POST /pulls/*/comments/*/replies', 'pull_requests', reply],
];
