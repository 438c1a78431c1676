import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { openForge } from '../../src';

/** A new private repository with the branches main and release, and what people can do to it. */
export interface TestRepo {
  entry: { type: 'github' | 'gitlab' | 'gitea'; url: string };
  url: string;
  token: string;
  readToken: string;
  /** Adds a commit to the branch, and gives its id. */
  push(branch: string): Promise<string>;
  openByHand(branch: string, options?: { base?: string; fork?: boolean }): Promise<number>;
  change(number: number, change: 'close' | 'merge' | 'draft' | 'ready'): Promise<void>;
  open(): Promise<{ number: number; title: string; body: string; base: string; draft: boolean }[]>;
  statuses(sha: string): Promise<{ name: string; state: string; description: string }[]>;
  addIssue(title: string, body?: string): Promise<number>;
}

export const renewLease = async () => new AbortController().signal;
/** A body that gains `text` unless it has it. */
export const adding = (text: string) => (present: string, disarm: (text: string) => string) =>
  present.includes(disarm(text).slice(0, 100)) ? present : [present, disarm(text)].filter(Boolean).join('\n\n');
export const spec = {
  branch: 'feat/cart',
  base: 'main',
  title: 'Add a cart',
  body: adding('It holds items.'),
  draft: false,
};

export function forgeOf(repo: TestRepo, token = repo.token) {
  return openForge({ url: repo.url, forges: [{ ...repo.entry, token_env: 'TOKEN' }], env: { TOKEN: token } })!;
}

export function forgeContract(newRepo: () => Promise<TestRepo>) {
  let repo: TestRepo;
  let head: string;
  const ensure = (changes = {}, lease = renewLease) => forgeOf(repo).ensurePullRequest({ ...spec, ...changes }, lease);
  const noWrite = () => Promise.reject(new Error('lease lost'));

  beforeEach(async () => {
    repo = await newRepo();
    head = await repo.push(spec.branch);
  });

  test('opens one pull request, writes nothing for a repeat, and follows a new body and commits', async () => {
    const pull = await ensure();
    expect(pull).toEqual({
      number: 1,
      url: expect.stringMatching(/^http.*\/1$/),
      state: 'open',
      branch: 'feat/cart',
      head,
      base: 'main',
    });
    expect(await ensure({}, noWrite)).toEqual(pull);
    const next = await repo.push(spec.branch);
    expect(await ensure({ title: 'Add a basket', body: adding('Größe 日本語\r\n"$&"') })).toEqual({
      ...pull,
      head: next,
    });
    expect(await repo.open()).toEqual([
      { number: 1, title: 'Add a cart', body: 'It holds items.\n\nGröße 日本語\n"$&"', base: 'main', draft: false },
    ]);
    expect(await forgeOf(repo).pullRequest(1)).toEqual({ ...pull, head: next });
    expect(await forgeOf(repo).pullRequest(99)).toBeNull();
  });

  // A forge may list the second before it has stored the first, so a call that ends early can name one that is then
  // closed.
  test('simultaneous calls leave only the first open, which the next call names', async () => {
    await Promise.all([1, 2, 3, 4, 5].map(() => ensure()));
    expect(await repo.open()).toMatchObject([{ number: 1 }]);
    expect(await ensure({}, noWrite)).toMatchObject({ number: 1, state: 'open' });
  });

  test('takes a branch with odd characters', async () => {
    const branch = 'fix/a/#1+50%&ü=日本';
    const sha = await repo.push(branch);
    const pull = await ensure({ branch });
    expect(pull).toMatchObject({ branch, head: sha });
    expect(await ensure({ branch }, noWrite)).toEqual(pull);
  });

  test("leaves alone forks' pull requests from a branch of that name, and finds its own on a later page", async () => {
    await repo.openByHand(spec.branch, { fork: true });
    const pull = await ensure();
    for (let more = 0; more < 2; more++) await repo.openByHand(spec.branch, { fork: true });
    expect(pull.number).toBe(2);
    expect(await ensure({}, noWrite)).toEqual(pull);
    expect(await repo.open()).toHaveLength(4);
  });

  test.each([
    ['close', 'closed'],
    ['merge', 'merged'],
  ] as const)('after a person chose to %s the last one, opens another', async (change, state) => {
    await repo.change((await ensure()).number, change);
    const next = await repo.push(spec.branch);
    expect(await ensure()).toMatchObject({ number: 2, state: 'open', head: next });
    expect(await forgeOf(repo).pullRequest(1)).toMatchObject({ state, branch: spec.branch });
    expect(await forgeOf(repo).endedPullRequests(spec.branch)).toMatchObject([{ number: 1, state }]);
    expect(await forgeOf(repo).endedPullRequests('feat/other')).toEqual([]);
  });

  test("keeps the title and base of a person's, and closes none that aims at another base", async () => {
    await repo.openByHand(spec.branch, { base: 'release' });
    const [theirs] = await repo.open();
    expect(await ensure({ draft: true })).toMatchObject({ number: 1, base: 'release' });
    expect(await repo.open()).toEqual([{ ...theirs, body: expect.stringMatching(/It holds items\.$/) }]);
    await repo.openByHand(spec.branch);
    expect(await ensure()).toMatchObject({ number: 2, base: 'main' });
    expect(await repo.open()).toHaveLength(2);
  });

  test('opens a draft, and then leaves that state to people', async () => {
    await ensure({ draft: true });
    expect(await repo.open()).toMatchObject([{ draft: true }]);
    await repo.change(1, 'ready');
    await ensure({ draft: true, body: adding('Second') });
    expect(await repo.open()).toMatchObject([{ draft: false, body: expect.stringMatching(/Second$/) }]);
    await repo.change(1, 'draft');
    await ensure({ body: adding('Third') });
    expect(await repo.open()).toMatchObject([{ draft: true, body: expect.stringMatching(/Third$/) }]);
  });

  test('shortens a long title and body, and makes no draft by accident', async () => {
    for (const start of ['WIP: ', 'Draft: ']) {
      const long = { title: `${start}two\nlines ${'é'.repeat(300)}`, body: adding('x'.repeat(70_000)) };
      await ensure(long);
      await ensure(long, noWrite);
      const [pull] = await repo.open();
      expect(pull).toMatchObject({ draft: false, title: expect.stringMatching(/two lines é+…$/) });
      expect([pull!.title.length, Buffer.byteLength(pull!.title)].some((size) => size === 254 || size === 255)).toBe(
        true,
      );
      expect(pull!.body).toHaveLength(65_536);
      await repo.change(pull!.number, 'close');
    }
  });

  test('revises only the body of an open pull request, once, and under its lease', async () => {
    await ensure({ draft: true, body: adding('Größe "$&"\n\nLinks: none') });
    const [before] = await repo.open();
    const revise = (lease) => forgeOf(repo).reviseBody(1, (body) => body.replace('none', 'two'), lease);
    await expect(revise(noWrite)).rejects.toThrow('lease lost');
    await expect(revise(async () => AbortSignal.abort())).rejects.toMatchObject({ failure: 'transient' });
    expect(await repo.open()).toEqual([before]);
    await revise(renewLease);
    await revise(noWrite);
    expect(await repo.open()).toEqual([{ ...before, draft: true, body: 'Größe "$&"\n\nLinks: two' }]);
  });

  test.each(['close', 'merge'] as const)(
    'revises no body after a person chose to %s it, nor one that is gone',
    async (change) => {
      await repo.change((await ensure()).number, change);
      for (const number of [1, 99])
        await expect(forgeOf(repo).reviseBody(number, () => 'New', noWrite)).resolves.toBeUndefined();
      const missing = forgeOf({ ...repo, url: repo.url.replace('.git', '-gone.git') });
      await expect(missing.reviseBody(1, () => 'New', noWrite)).rejects.toMatchObject({ failure: 'needs_person' });
    },
  );

  test('writes nothing without its lease', async () => {
    await expect(ensure({}, noWrite)).rejects.toThrow('lease lost');
    await expect(ensure({}, async () => AbortSignal.abort())).rejects.toMatchObject({ failure: 'transient' });
    await expect(forgeOf(repo).ensureStatus(head, { passed: true, description: 'Passed' }, noWrite)).rejects.toThrow(
      'lease lost',
    );
    expect([await repo.open(), await repo.statuses(head)]).toEqual([[], []]);
  });

  test('marks a commit once, and reads issues', async () => {
    const forge = forgeOf(repo);
    await forge.ensureStatus(head, { passed: true, description: 'y'.repeat(300) }, renewLease);
    await forge.ensureStatus(head, { passed: true, description: 'y'.repeat(300) }, noWrite);
    expect(await repo.statuses(head)).toEqual([
      { name: 'slipway', state: 'success', description: `${'y'.repeat(139)}…` },
    ]);
    expect(await forge.issue(await repo.addIssue('Broken', 'Very'))).toEqual({ title: 'Broken', body: 'Very' });
    expect(await forge.issue(await repo.addIssue('Terse'))).toEqual({ title: 'Terse', body: '' });
    await expect(forge.issue(99)).rejects.toMatchObject({ failure: 'needs_person' });
  });

  test('says what to do about a bad token, and reads its file afresh', async () => {
    const token_file = join(tempDir('token'), 'token');
    const forge = openForge({ url: repo.url, forges: [{ ...repo.entry, token_file }], env: {} })!;
    const refusal = (text: string) => ({ failure: 'needs_person', message: expect.stringContaining(text) });
    expect(await forge.hasWriteToken()).toBe(false);
    writeFileSync(token_file, 'expired-secret');
    const error = await forge.ensurePullRequest(spec, renewLease).catch((error) => error);
    expect(error).toMatchObject(refusal(`renew the token from ${token_file}`));
    expect(error.message).not.toContain('expired-secret');
    writeFileSync(token_file, repo.readToken);
    await expect(forge.ensurePullRequest(spec, renewLease)).rejects.toMatchObject(refusal('access to'));
    writeFileSync(token_file, `\ufeff${repo.token}\r\n`);
    expect(await forge.hasWriteToken()).toBe(true);
    expect(await forge.ensurePullRequest(spec, renewLease)).toMatchObject({ head });
    const missing = forgeOf({ ...repo, url: repo.url.replace('.git', '-gone.git') });
    await expect(missing.pullRequest(1)).rejects.toMatchObject(refusal('check the address'));
  });
}
