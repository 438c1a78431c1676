// A client of the HTTP API that waits out faults, as a CI job or a bot would.
import { setTimeout as sleep } from 'node:timers/promises';
import { CloudEvent, RunDetail, RunPage, type RunSummary, Submission } from '@slipway/contracts';

const ANSWER_MS = 10_000;
const GIVE_UP_MS = 240_000;

export class Api {
  private turn = 0;

  constructor(
    private readonly urls: readonly string[],
    private readonly token: string,
  ) {}

  /** Safe to repeat, since the same input names the same run. */
  async submit(request: object): Promise<string> {
    return Submission.parse(await this.ask('runs', request)).id;
  }

  async run(id: string): Promise<RunDetail> {
    return RunDetail.parse(await this.ask(`runs/${id}`));
  }

  async runs(after?: string): Promise<RunSummary[]> {
    const { runs, next } = RunPage.parse(await this.ask(`runs?limit=1000${after ? `&after=${after}` : ''}`));
    return next === null ? runs : [...runs, ...(await this.runs(next))];
  }

  async events(id: string, after = 0): Promise<CloudEvent[]> {
    const page = CloudEvent.array().parse(await this.ask(`runs/${id}/events?limit=1000&after=${after}`));
    return page.length < 1000 ? page : [...page, ...(await this.events(id, Number(page.at(-1)!.sequence)))];
  }

  /** Asks the coordinators in turn. */
  private async ask(path: string, body?: object): Promise<unknown> {
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' };
    const request = { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) };
    let problem = '';
    for (const end = Date.now() + GIVE_UP_MS; Date.now() < end;) {
      const url = `${this.urls[this.turn++ % this.urls.length]}/api/v1/${path}`;
      const answer = await fetch(url, { ...request, signal: AbortSignal.timeout(ANSWER_MS) })
        .then(async (response) => ({
          status: response.status,
          waitS: response.headers.get('retry-after'),
          text: await response.text(),
        }))
        .catch((error: unknown) => ({ status: 503, waitS: null, text: String(error) }));
      if (answer.status < 300) return JSON.parse(answer.text);
      problem = `${answer.status} ${answer.text}`;
      if (answer.status < 500 && answer.status !== 429) break;
      await sleep(Number(answer.waitS ?? 0.3) * 1000);
    }
    throw new Error(`${path}: ${problem}`);
  }
}
