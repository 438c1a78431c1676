import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { openForge } from '../../src';

/** A new private repository with the branches main and release, and what people can do to it. */
export interface Scene {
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

export const fence = async () => new AbortController().signal;
/** A body that gains `text` unless it has it. */
export const adding = (text: string) => (present: string, disarm: (text: string) => string) =>
  present.includes(disarm(text).slice(0, 100)) ? present : [present, disarm(text)].filter(Boolean).join('\n\n');
export const proposal = {
  branch: 'feat/cart',
  base: 'main',
  title: 'Add a cart',
  body: adding('It holds items.'),
  draft: false,
};

export function forgeOf(scene: Scene, token = scene.token) {
  return openForge({ url: scene.url, forges: [{ ...scene.entry, token_env: 'TOKEN' }], env: { TOKEN: token } })!;
}

export function forgeContract(newScene: () => Promise<Scene>) {
  let scene: Scene;
  let head: string;
  const ensure = (changes = {}, lease = fence) => forgeOf(scene).ensurePullRequest({ ...proposal, ...changes }, lease);
  const noWrite = () => Promise.reject(new Error('lease lost'));

  beforeEach(async () => {
    scene = await newScene();
    head = await scene.push(proposal.branch);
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
    const next = await scene.push(proposal.branch);
    expect(await ensure({ title: 'Add a basket', body: adding('Größe 日本語\r\n"$&"') })).toEqual({
      ...pull,
      head: next,
    });
    expect(await scene.open()).toEqual([
      { number: 1, title: 'Add a cart', body: 'It holds items.\n\nGröße 日本語\n"$&"', base: 'main', draft: false },
    ]);
    expect(await forgeOf(scene).pullRequest(1)).toEqual({ ...pull, head: next });
    expect(await forgeOf(scene).pullRequest(99)).toBeNull();
  });

  // A forge may list the second before it has stored the first, so a call that ends early can name one that is then closed.
  test('simultaneous calls leave only the first open, which the next call names', async () => {
    await Promise.all([1, 2, 3, 4, 5].map(() => ensure()));
    expect(await scene.open()).toMatchObject([{ number: 1 }]);
    expect(await ensure({}, noWrite)).toMatchObject({ number: 1, state: 'open' });
  });

  test('takes a branch with odd characters', async () => {
    const branch = 'fix/a/#1+50%&ü=日本';
    const sha = await scene.push(branch);
    const pull = await ensure({ branch });
    expect(pull).toMatchObject({ branch, head: sha });
    expect(await ensure({ branch }, noWrite)).toEqual(pull);
  });

  test("leaves alone forks' pull requests from a branch of that name, and finds its own on a later page", async () => {
    await scene.openByHand(proposal.branch, { fork: true });
    const pull = await ensure();
    for (let more = 0; more < 2; more++) await scene.openByHand(proposal.branch, { fork: true });
    expect(pull.number).toBe(2);
    expect(await ensure({}, noWrite)).toEqual(pull);
    expect(await scene.open()).toHaveLength(4);
  });

  test.each([
    ['close', 'closed'],
    ['merge', 'merged'],
  ] as const)('after a person chose to %s the last one, opens another', async (change, state) => {
    await scene.change((await ensure()).number, change);
    const next = await scene.push(proposal.branch);
    expect(await ensure()).toMatchObject({ number: 2, state: 'open', head: next });
    expect(await forgeOf(scene).pullRequest(1)).toMatchObject({ state, branch: proposal.branch });
    expect(await forgeOf(scene).endedPullRequests(proposal.branch)).toMatchObject([{ number: 1, state }]);
    expect(await forgeOf(scene).endedPullRequests('feat/other')).toEqual([]);
  });

  test("keeps the title and base of a person's, and closes none that aims at another base", async () => {
    await scene.openByHand(proposal.branch, { base: 'release' });
    const [theirs] = await scene.open();
    expect(await ensure({ draft: true })).toMatchObject({ number: 1, base: 'release' });
    expect(await scene.open()).toEqual([{ ...theirs, body: expect.stringMatching(/It holds items\.$/) }]);
    await scene.openByHand(proposal.branch);
    expect(await ensure()).toMatchObject({ number: 2, base: 'main' });
    expect(await scene.open()).toHaveLength(2);
  });

  test('opens a draft, and then leaves that state to people', async () => {
    await ensure({ draft: true });
    expect(await scene.open()).toMatchObject([{ draft: true }]);
    await scene.change(1, 'ready');
    await ensure({ draft: true, body: adding('Second') });
    expect(await scene.open()).toMatchObject([{ draft: false, body: expect.stringMatching(/Second$/) }]);
    await scene.change(1, 'draft');
    await ensure({ body: adding('Third') });
    expect(await scene.open()).toMatchObject([{ draft: true, body: expect.stringMatching(/Third$/) }]);
  });

  test('shortens a long title and body, and makes no draft by accident', async () => {
    for (const start of ['WIP: ', 'Draft: ']) {
      const long = { title: `${start}two\nlines ${'é'.repeat(300)}`, body: adding('x'.repeat(70_000)) };
      await ensure(long);
      await ensure(long, noWrite);
      const [pull] = await scene.open();
      expect(pull).toMatchObject({ draft: false, title: expect.stringMatching(/two lines é+…$/) });
      expect([pull!.title.length, Buffer.byteLength(pull!.title)].some((size) => size === 254 || size === 255)).toBe(
        true,
      );
      expect(pull!.body).toHaveLength(65_536);
      await scene.change(pull!.number, 'close');
    }
  });

  test('revises only the body of an open pull request, once, and under its lease', async () => {
    await ensure({ draft: true, body: adding('Größe "$&"\n\nLinks: none') });
    const [before] = await scene.open();
    const revise = (lease) => forgeOf(scene).reviseBody(1, (body) => body.replace('none', 'two'), lease);
    await expect(revise(noWrite)).rejects.toThrow('lease lost');
    await expect(revise(async () => AbortSignal.abort())).rejects.toMatchObject({ failure: 'transient' });
    expect(await scene.open()).toEqual([before]);
    await revise(fence);
    await revise(noWrite);
    expect(await scene.open()).toEqual([{ ...before, draft: true, body: 'Größe "$&"\n\nLinks: two' }]);
  });

  test.each(['close', 'merge'] as const)(
    'revises no body after a person chose to %s it, nor one that is gone',
    async (change) => {
      await scene.change((await ensure()).number, change);
      for (const number of [1, 99])
        await expect(forgeOf(scene).reviseBody(number, () => 'New', noWrite)).resolves.toBeUndefined();
      const missing = forgeOf({ ...scene, url: scene.url.replace('.git', '-gone.git') });
      await expect(missing.reviseBody(1, () => 'New', noWrite)).rejects.toMatchObject({ failure: 'needs_person' });
    },
  );

  test('writes nothing without its lease', async () => {
    await expect(ensure({}, noWrite)).rejects.toThrow('lease lost');
    await expect(ensure({}, async () => AbortSignal.abort())).rejects.toMatchObject({ failure: 'transient' });
    await expect(forgeOf(scene).ensureStatus(head, 'Passed', noWrite)).rejects.toThrow('lease lost');
    expect([await scene.open(), await scene.statuses(head)]).toEqual([[], []]);
  });

  test('marks a commit once, and reads issues', async () => {
    const forge = forgeOf(scene);
    await forge.ensureStatus(head, 'y'.repeat(300), fence);
    await forge.ensureStatus(head, 'y'.repeat(300), noWrite);
    expect(await scene.statuses(head)).toEqual([
      { name: 'slipway', state: 'success', description: `${'y'.repeat(139)}…` },
    ]);
    expect(await forge.issue(await scene.addIssue('Broken', 'Very'))).toEqual({ title: 'Broken', body: 'Very' });
    expect(await forge.issue(await scene.addIssue('Terse'))).toEqual({ title: 'Terse', body: '' });
    await expect(forge.issue(99)).rejects.toMatchObject({ failure: 'needs_person' });
  });

  test('says what to do about a bad token, and reads its file afresh', async () => {
    const token_file = join(tempDir('token'), 'token');
    const forge = openForge({ url: scene.url, forges: [{ ...scene.entry, token_file }], env: {} })!;
    const refusal = (text: string) => ({ failure: 'needs_person', message: expect.stringContaining(text) });
    expect(await forge.hasWriteToken()).toBe(false);
    writeFileSync(token_file, 'expired-secret');
    const error = await forge.ensurePullRequest(proposal, fence).catch((error) => error);
    expect(error).toMatchObject(refusal(`renew the token from ${token_file}`));
    expect(error.message).not.toContain('expired-secret');
    writeFileSync(token_file, scene.readToken);
    await expect(forge.ensurePullRequest(proposal, fence)).rejects.toMatchObject(refusal('access to'));
    writeFileSync(token_file, `\ufeff${scene.token}\r\n`);
    expect(await forge.hasWriteToken()).toBe(true);
    expect(await forge.ensurePullRequest(proposal, fence)).toMatchObject({ head });
    const missing = forgeOf({ ...scene, url: scene.url.replace('.git', '-gone.git') });
    await expect(missing.pullRequest(1)).rejects.toMatchObject(refusal('check the address'));
  });
}
