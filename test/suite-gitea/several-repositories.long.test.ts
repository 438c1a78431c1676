// One change in a library and two consumers, as three pull requests.
import { useForge } from '../support/forge';
import { multiRepoChange } from '../support/several';

const forge = useForge();
const BRANCH = 'feat/subtract';

const three = async () => multiRepoChange(await forge.project(), await forge.project(), await forge.project());

/** Each repository has one pull request, at its tested commit, that links the other two. */
async function expectLinked(set, run) {
  const pulls = await Promise.all(set.all.map((project) => project.pulls()));
  expect(pulls).toMatchObject(
    set
      .childrenOf(run)
      .map(({ result }) => [{ html_url: result.delivery, head: { ref: BRANCH, sha: result.test_verified_ref } }]),
  );
  for (const { body, html_url } of pulls.flat()) {
    for (const other of pulls.flat()) if (other.html_url !== html_url) expect(body).toContain(other.html_url);
    const order = body.slice(body.search(/merge order/i));
    const places = set.all.map(({ name }) => order.indexOf(name));
    expect(places[0]).toBeGreaterThan(0);
    expect(places).toEqual(places.toSorted((first, second) => first - second));
  }
}

test('one command opens three linked pull requests, and cleanup follows their merges', async () => {
  const set = await three();
  const [library, ...consumers] = set.all;
  const { stdout, stderr, exitCode } = await library.command('run', 'Add subtract', ...set.flags, '--branch', BRANCH);
  expect({ exitCode, stderr }).toMatchObject({ exitCode: 0 });
  const [run] = await library.json('list');
  await expectLinked(set, run);
  expect(stdout.split('\n').map((row) => row.split(/ +/))).toEqual([
    ['REPOSITORY', 'RUN', 'STATE', 'BRANCH', 'PR', 'VERDICT', 'TESTS', 'TASKS'],
    ...set
      .childrenOf(run)
      .map(({ name, id, result }) => [name, id, 'completed', BRANCH, result.delivery, 'APPROVED', 'passed', '1/1']),
  ]);

  await library.merge(1);
  const early = await library.command('cleanup', run.id);
  expect(early).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(`${consumers[1].name}: `) });
  expect(set.all.map((project) => project.headOf(BRANCH) !== '')).toEqual([false, true, true]);
  for (const consumer of consumers) await consumer.merge(1);
  expect(await library.command('cleanup', run.id)).toMatchObject({ exitCode: 0 });
  expect(set.all.map((project) => project.headOf(BRANCH))).toEqual(['', '', '']);
});

test('while one consumer cannot pass nothing appears anywhere, and resume pays only for that one', async () => {
  const set = await three();
  const [library, sound, faulty] = set.all;
  const { repair } = set.breakTests(faulty);
  const stopped = await library.run(...set.flags, '--branch', BRANCH);
  expect(stopped).toMatchObject({ status: 'BLOCKED', exitCode: 3, question: { id: 'child_stopped' } });
  expect(set.childrenOf(stopped).map(({ state }) => state)).toEqual(['ready', 'ready', 'needs_human_review']);
  for (const project of set.all) {
    expect([await project.pulls(), project.headOf(BRANCH), project.repo.git('branch', '--list', BRANCH)]).toEqual([
      [],
      '',
      '',
    ]);
    expect(project.requests(/git-receive-pack$/).filter(({ line }) => line.startsWith('POST'))).toEqual([]);
  }
  const paid = [library.calls.length, sound.calls.length];

  repair();
  const resumed = await library.steer('resume', stopped.id);
  expect(resumed).toMatchObject({ status: 'SUCCESS', exitCode: 0 });
  await expectLinked(set, resumed);
  expect([library.calls.length, sound.calls.length]).toEqual(paid);
});
