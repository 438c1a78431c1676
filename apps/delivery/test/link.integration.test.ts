import { starter } from '../../../packages/forges/test/support/local-forge';
import { LocalGitHub } from '../../../packages/forges/test/support/local-github';
import { LocalGitLab } from '../../../packages/forges/test/support/local-gitlab';
import { link } from '../src/link';
import { withSiblings } from '../src/pull-request/siblings';

const URL = 'https://git.example.com/team/app/pulls/7';
const siblings = (app) => [
  { name: 'lib', pull_request: null, left_out: false },
  { name: 'app', pull_request: app, left_out: false },
];
const listed = (app) => withSiblings('', siblings(app), 'lib').trim();

describe.each([
  ['GitHub', starter(() => new LocalGitHub())],
  ['GitLab', starter(() => new LocalGitLab())],
])('on %s', (_name, start) => {
  test('the link is added once, and what people wrote stays as it is', async () => {
    const forge = await start();
    await forge.push('feat/x');
    const pull_request = await forge.openByHand('feat/x');
    const [above, below] = ['Wait for Friday. $&\r\n\r\n', '\r\n\r\n- [x] Read\r\n```\r\n/usr/bin/env\r\n```'];
    forge.pulls[0].body = above + listed(null).replaceAll('\n', '\r\n') + below;
    const repo = { name: 'lib', location: forge.url, remote: null };
    const job = { repo, forges: [{ ...forge.entry, token_env: 'TOKEN' }], pull_request, siblings: siblings(URL) };
    const context = { env: { TOKEN: forge.token }, fence: async () => new AbortController().signal };

    await expect(link(job, { ...context, fence: () => Promise.reject(new Error('lease lost')) })).rejects.toThrow(
      'lease lost',
    );
    await link(job, context);
    await link(job, context);

    expect(await forge.open()).toMatchObject([{ title: 'By hand', body: above + listed(URL) + below }]);
    expect(forge.writes()).toHaveLength(1);
  });
});

test.each([
  ['removed', 'Mine.'],
  ['left without its end', `${listed(null).replace(/\n.*$/, '')}\nMine.`],
  ['left without its start', `Mine.\n${listed(null).replace(/^.*\n/, '')}`],
  ['quoted', listed(null).replace(/^/gm, '> ')],
])('a list that was %s is written anew, and no word is lost', (_name, body) => {
  const revised = withSiblings(body, siblings(URL), 'lib');
  expect(revised).toBe(`${listed(URL)}\n\n${body}`);
  expect(withSiblings(revised, siblings(URL), 'lib')).toBe(revised);
});
