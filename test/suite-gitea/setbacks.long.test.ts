// What goes wrong between a run and its forge.
import { useForge } from '../support/forge';
import { APPROVE, generalLens } from '../support/sample';

const forge = useForge();
const BRANCH = 'feat/subtract';

test("somebody else's push stays on the branch, and the result is verified again", async () => {
  const project = await forge.project();
  let theirs;
  project.onNext(/^POST .*\/pulls$/, async (forward) => {
    const reply = await forward();
    theirs = project.pushTo(BRANCH, { 'NEWS.md': 'Subtraction.\n' });
    return reply;
  });
  const run = await project.run('--branch', BRANCH);

  const head = project.headOf(BRANCH);
  expect(run).toMatchObject({ status: 'SUCCESS', delivered_ref: head, test_verified_ref: head });
  expect(project.repo.git('rev-list', head)).toContain(theirs);
  expect(await project.pulls()).toMatchObject([{ head: { sha: head }, body: expect.stringContaining(head) }]);
  expect(await project.events(run.id, 'verification.completed')).toHaveLength(2);
});

test('a token that expired is read afresh from its file, and only the delivery is done again', async () => {
  const project = await forge.project();
  project.scripts.reviewer = generalLens(async () => (await project.revokeToken(), APPROVE));
  const stopped = await project.run();
  expect(stopped).toMatchObject({
    status: 'BLOCKED',
    state: 'paused',
    delivery: 'none',
    blocker: expect.stringMatching(/token/),
  });
  const calls = project.calls.length;

  await project.renewToken();
  const resumed = await project.steer('resume', stopped.id);
  expect(resumed).toMatchObject({ status: 'SUCCESS', delivered_ref: stopped.test_verified_ref });
  expect([project.calls.length, (await project.events(stopped.id, 'verification.completed')).length]).toEqual([
    calls,
    1,
  ]);
});

test('a body that would pass 65,536 characters is shortened', async () => {
  const findings = Array.from({ length: 45 }, (_, index) => ({
    severity: 'IMPORTANT',
    category: 'bug',
    title: `Case ${index} is not handled`,
    file: `src/case-${index}.js`,
  }));
  const reason = 'The caller has checked that. '.repeat(65);
  expect(reason.length * findings.length).toBeGreaterThan(65_536);
  const project = await forge.project();
  project.scripts.reviewer = generalLens(() =>
    project.callsOf('adjudicator').length > 0 ? APPROVE : { envelope: { verdict: 'NEEDS_CHANGES', findings } },
  );
  project.scripts.adjudicator = (request) => ({
    envelope: {
      judgments: request.findings.map(({ id }) => ({ finding_id: id, valid: false, ground: 'false_positive', reason })),
    },
  });
  const run = await project.run();

  const [{ body }] = await project.pulls();
  expect(run.status).toBe('SUCCESS');
  expect(body.length).toBeLessThanOrEqual(65_536);
  expect(body).toMatch(new RegExp(`${run.delivered_ref}.*Shortened to fit`, 's'));
});

test('a rate limit is waited out as told, and a 502 after a write is not followed by a second write', async () => {
  const project = await forge.project();
  project.onNext(/^POST .*\/git-receive-pack$/, async (forward) => (await forward(), { status: 502 }));
  project.onNext(/^POST .*\/pulls$/, () => ({ status: 429, headers: { 'retry-after': '2' } }));
  project.onNext(/^POST .*\/pulls$/, async (forward) => (await forward(), { status: 502 }));
  const run = await project.run();

  expect(await project.pulls()).toMatchObject([{ html_url: run.delivery, head: { sha: run.delivered_ref } }]);
  const [limited, written, ...more] = project.requests(/^POST .*\/pulls$/);
  expect(written.time - limited.time).toBeGreaterThanOrEqual(1990);
  expect([more, project.requests(/^POST .*\/git-receive-pack$/).length]).toEqual([[], 1]);
});

test('with no pull request there is no SUCCESS', async () => {
  const project = await forge.project();
  await project.api('PATCH', '', { has_pull_requests: false });
  const stopped = await project.run();
  expect(stopped).toMatchObject({ status: 'BLOCKED', delivery: 'none', exitCode: 3 });

  await project.api('PATCH', '', { has_pull_requests: true });
  expect(await project.steer('resume', stopped.id)).toMatchObject({ status: 'SUCCESS' });
});

describe('a pull request that people deal with before the run has finished', () => {
  async function interrupted() {
    const project = await forge.project();
    project.onNext(/^POST .*\/statuses\//, () => ({ status: 403, body: '{}' }));
    const stopped = await project.run('--branch', BRANCH);
    expect(stopped.status).toBe('BLOCKED');
    return { project, stopped };
  }

  test('merged: it is the delivery though a status is refused, and its branch is not pushed again', async () => {
    const { project, stopped } = await interrupted();
    await project.merge(1, { delete_branch_after_merge: true });
    project.onNext(/^POST .*\/statuses\//, () => ({
      status: 404,
      body: '{"message":"404 References for commit Not Found"}',
    }));
    const resumed = await project.steer('resume', stopped.id);
    expect(resumed).toMatchObject({ status: 'SUCCESS', delivered_ref: stopped.test_verified_ref });
    expect([await project.pulls(), project.headOf(BRANCH)]).toMatchObject([
      [{ html_url: resumed.delivery, merged: true }],
      '',
    ]);
  });

  test('closed: no second one is opened', async () => {
    const { project, stopped } = await interrupted();
    await project.api('PATCH', '/pulls/1', { state: 'closed' });
    expect(await project.steer('resume', stopped.id)).toMatchObject({
      status: 'BLOCKED',
      blocker: expect.stringContaining('Reopen it'),
    });
    await project.api('PATCH', '/pulls/1', { state: 'open' });
    expect(await project.steer('resume', stopped.id)).toMatchObject({ status: 'SUCCESS' });
    expect(await project.pulls()).toHaveLength(1);
  });
});
