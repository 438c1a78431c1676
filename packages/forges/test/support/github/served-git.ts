import { execFileSync } from 'node:child_process';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** A bare repository that git can reach over HTTP. */
export class ServedGit {
  constructor(private dir: string) {}

  tip() {
    return this.git(['rev-parse', 'main']).toString().trim();
  }

  /** Gives each pull request a branch with one commit on top of main, and returns their heads. */
  addPulls(numbers: number[]) {
    const commands = numbers.flatMap((number) => [
      ...[`commit refs/heads/feat/${number}`, `mark :${number}`, 'committer A <a@example.com> 1700000000 +0000'],
      ...['data 3', 'Add', 'from refs/heads/main^0', `M 644 inline ${number}.txt`, 'data 0', ''],
      ...[`reset refs/pull/${number}/head`, `from :${number}`, '', `get-mark :${number}`],
    ]);
    const heads = this.git(['fast-import', '--quiet'], `${commands.join('\n')}\n`)
      .toString()
      .split('\n');
    return new Map(numbers.map((number, index) => [number, heads[index]!]));
  }

  async answer(request: IncomingMessage, response: ServerResponse) {
    const [path, query = ''] = request.url!.split('?');
    const output = this.git(['http-backend'], await buffer(request), {
      GIT_PROJECT_ROOT: this.dir,
      GIT_HTTP_EXPORT_ALL: '1',
      REMOTE_USER: 'token-owner',
      PATH_INFO: /\/(info\/refs|[^/]+)$/.exec(path!)![0],
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      GIT_PROTOCOL: request.headers['git-protocol'],
    });
    const end = output.indexOf('\r\n\r\n');
    const [, type] = /Content-Type: (.*)/.exec(output.subarray(0, end).toString())!;
    response.writeHead(200, { 'content-type': type }).end(output.subarray(end + 4));
  }

  private git(args: string[], input: string | Buffer = '', variables = {}) {
    const env = { PATH: process.env.PATH, ...variables };
    return execFileSync('git', args, { cwd: this.dir, env, input, maxBuffer: Infinity });
  }
}
