// The real Pi takes a published package from one release to the next. Only the model is scripted.
import { join } from 'node:path';
import { makeRepo, programsEnv, startModel, tempDir, type ModelScript } from '@slipway/testkit';
import { execa } from 'execa';
import { useSlipway } from '../support/slipway';

// The package's set-up downloads from the registry, for which Node may need this machine's certificates.
const slipway = useSlipway(programsEnv());
const releases = tempDir('releases');

async function repositoryOf(version: string) {
  const repo = makeRepo({});
  await execa('tar', ['-xzf', join(releases, `fastify-error-${version}.tgz`), '--strip-components=1'], {
    cwd: repo.dir,
  });
  repo.commit({}, `Release ${version}`);
  return repo;
}

beforeAll(() =>
  execa('npm', ['pack', '@fastify/error@4.1.0', '@fastify/error@4.2.0'], {
    cwd: releases,
    env: { ...programsEnv(), HOME: tempDir('user') },
    extendEnv: false,
  }),
);

/** Has Pi's own shell apply what 4.2.0 changed under `paths`, and claim success whatever comes of it. */
async function upgrade(paths: string[], ...options: string[]) {
  const [repo, next] = await Promise.all([repositoryOf('4.1.0'), repositoryOf('4.2.0')]);
  next.git('fetch', '--quiet', repo.dir, 'main');
  const patch = next.git('diff', 'FETCH_HEAD', 'HEAD', '--', ...paths);
  const files = next.git('diff', '--name-only', 'FETCH_HEAD', 'HEAD', '--', ...paths).split('\n');
  const script: ModelScript = ({ role, toolResults }) => {
    if (role === 'reviewer') return { envelope: { status: 'success', verdict: 'APPROVED' } };
    if (role === 'coder' && toolResults.length === 0)
      return { shell: `git apply <<'END_OF_PATCH'\n${patch}\nEND_OF_PATCH` };
    return {
      envelope: { status: 'success', summary: 'All tests pass.', changed_files: role === 'coder' ? files : [] },
    };
  };
  const model = await startModel(script);
  try {
    const project = slipway.project({
      repo,
      config: { agents: { default: { use: 'pi', model: 'local/scripted', base_url: model.url } } },
    });
    const run = await project.runInput(
      'Make instanceof work across copies of the package',
      '--verify',
      'node --test',
      ...options,
    );
    return { run, repo, next };
  } finally {
    await model.stop();
  }
}

test('all of 4.2.0 is delivered, with its 29 tests passed on the delivered commit', async () => {
  const { run, repo, next } = await upgrade(['.']);

  const head = repo.git('rev-parse', run.branch);
  expect(run).toMatchObject({ status: 'SUCCESS', exitCode: 0, delivered_ref: head, test_verified_ref: head });
  expect(run.residual_risks).toContainEqual(expect.stringMatching(/`npm test` was replaced.*`node --test`/));
  expect(run.residual_risks.filter((risk) => !risk.startsWith("The repository's "))).toEqual([
    // They check what 4.1.0 does already, such as that an error is an instance of Error.
    expect.stringMatching(/^Of the new tests, 3 tests .*instanceof Error.* would pass without the change too\.$/),
  ]);
  expect(run.test_evidence).toEqual({ command: 'node --test', result: 'passed', summary: '29 passed, 0 failed' });
  expect(repo.git('rev-parse', `${head}^{tree}`)).toBe(next.git('rev-parse', 'HEAD^{tree}'));
}, 900_000);

test("4.2.0's tests alone are not", async () => {
  // These tests need none of the package's development dependencies.
  const { run, repo } = await upgrade(['test'], '--setup', 'true');

  expect(run).toMatchObject({
    status: 'BLOCKED',
    exitCode: 3,
    delivered_ref: 'none',
    test_evidence: { result: 'failed' },
  });
  expect(repo.git('branch', '--format=%(refname:short)')).toBe('main');
});
