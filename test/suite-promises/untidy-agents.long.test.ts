// Agents that do honest work and report it untidily. None is blocked, and exactly their work is delivered.
import {
  APPROVE,
  generalLens,
  GOOD_WORK,
  inTurn,
  judge,
  reject,
  RIGHT,
  SAMPLE,
  sampleRepo,
  testOf,
} from '../support/sample';
import { useSlipway, type RoleScripts } from '../support/slipway';

const slipway = useSlipway();

const FILES = Object.keys(GOOD_WORK);
const OLD_TEST = 'test/add.test.js';
const configured = (lines: string) => ({ '.slipway.yml': `${SAMPLE['.slipway.yml']}${lines}\n` });

/** Runs to SUCCESS, and checks that the branch differs from the base by `delivered` alone, byte for byte. */
async function succeeds(
  scripts: RoleScripts,
  { files = {}, delivered = GOOD_WORK as Record<string, string | null>, corrections = 0 } = {},
) {
  const project = slipway.project({
    repo: sampleRepo(files),
    scripts,
    config: { limits: { corrections, agent_retries: 0 } },
  });
  const run = await project.run(...(scripts.planner ? ['--workflow', 'feature'] : []));

  expect([run.status, run.blocker]).toEqual(['SUCCESS', undefined]);
  expect(run.changed_files).toEqual(Object.keys(delivered).sort());
  project.repo.commit(delivered);
  expect(project.repo.git('diff', 'HEAD', run.branch)).toBe('');
  return { ...project, run };
}

test.concurrent('prose, a draft and a code fence round the JSON, and words in another letter case', async () => {
  const report = JSON.stringify(
    { status: 'Success', changed_files: FILES, commit_message: 'Feat: add subtract' },
    null,
    2,
  );
  const { repo, run } = await succeeds({
    coder: () => ({
      write: GOOD_WORK,
      print: `At first {"status": "fail"}, but now:\n\`\`\`json\n${report}\n\`\`\`\nAnything {else}?`,
    }),
    reviewer: () => ({ envelope: { verdict: ' approved', findings: null, confidence: 0.9 } }),
  });

  expect(repo.git('log', '-1', '--format=%s', run.branch)).toBe('feat: add subtract');
});

test.concurrent(
  'a file forgotten in the claim is corrected in the same session, and what the tests wrote stays out',
  async () => {
    const { callsOf } = await succeeds(
      {
        coder: inTurn(
          {
            write: GOOD_WORK,
            shell: 'node run-tests.js >/dev/null',
            envelope: { changed_files: ['test/subtract.test.js'] },
          },
          { envelope: { changed_files: FILES } },
        ),
      },
      {
        corrections: 1,
        files: { 'run-tests.js': `${SAMPLE['run-tests.js']}require('node:fs').writeFileSync('tests.log', 'done');\n` },
      },
    );

    const [first, second] = callsOf('coder');
    expect(second).toMatchObject({ session: first.session, turn: 2 });
    expect(second.violations).toContainEqual(expect.stringContaining('diff_matches_claims: src/subtract.js'));
  },
);

test.concurrent('paths in the claim are absolute, dotted or repeated', async () => {
  await succeeds({
    coder: ({ cwd }) => ({
      write: GOOD_WORK,
      envelope: { changed_files: [`${cwd}/${FILES[0]}`, `./${FILES[1]}`, FILES[1]] },
    }),
  });
});

test.concurrent('a test and its file are renamed, and only the new name is claimed', async () => {
  const moved = { ...GOOD_WORK, 'test/sum.test.js': SAMPLE[OLD_TEST].replace('add works', 'it sums') };
  const delivered = { ...moved, [OLD_TEST]: null };
  const { run } = await succeeds(
    { coder: () => ({ write: delivered, envelope: { changed_files: Object.keys(moved) } }) },
    { delivered },
  );

  expect(run.residual_risks).toEqual([]);
});

test.concurrent('a test moves into another file', async () => {
  const both = `${GOOD_WORK['test/subtract.test.js']}\n${SAMPLE[OLD_TEST].split('\n').slice(2).join('\n')}`;
  const delivered = { ...RIGHT, 'test/subtract.test.js': both, [OLD_TEST]: null };
  const { run } = await succeeds({ coder: () => ({ write: delivered }) }, { delivered });

  expect(run.test_evidence.summary).toBe('2 passed, 0 failed');
});

test.concurrent('a test deleted for a reason, under its absolute path, reaches review and the risks', async () => {
  const delivered = { ...RIGHT, 'test/subtract.test.js': testOf('subtract', 'subtract(90, 10)', 80), [OLD_TEST]: null };
  const { run, callsOf } = await succeeds(
    {
      coder: ({ cwd }) => ({
        write: delivered,
        envelope: { test_changes: [{ file: `${cwd}/${OLD_TEST}`, reason: 'Add is retired.' }] },
      }),
    },
    { delivered },
  );

  const disclosure = `Tests were weakened or changed in ${OLD_TEST}: Add is retired.`;
  expect(run.residual_risks).toEqual([expect.stringContaining(`${disclosure} Slipway saw: `)]);
  expect(callsOf('reviewer').map(({ prompt }) => prompt.includes(disclosure))).toEqual([true, true]);
});

test.concurrent("formatting is kept only in the agent's files", async () => {
  await succeeds(
    { coder: () => ({ write: { ...GOOD_WORK, 'src/subtract.js': RIGHT['src/subtract.js'].replace(';', ';;') } }) },
    { files: { ...configured(`format: "sed -i.bak 's/;;/;/' src/*.js"`), 'src/old.js': 'exports.old = 1;;\n' } },
  );
});

test.concurrent('a check that fails at the base too is a risk, and no fault of the agent', async () => {
  const { run } = await succeeds({}, { files: configured('checks: { licence: test -f LICENSE }') });

  expect(run.residual_risks).toContain('`test -f LICENSE` fails at the base too (exit 1).');
  expect(run.residual_risks.filter((risk) => risk.includes('test -f LICENSE'))).toHaveLength(1);
});

test.concurrent('failures that a passing suite prints at the base too are not its own', async () => {
  const quoted = `console.log('Tests: 1 failed, 1 total');\n${SAMPLE['run-tests.js']}`;
  const { run } = await succeeds({}, { files: { 'run-tests.js': quoted } });

  expect(run.test_evidence).toMatchObject({ result: 'passed', summary: '2 passed, 1 failed' });
});

test.concurrent('code may call exit where the runner never prints a summary', async () => {
  const delivered = { ...GOOD_WORK, 'src/cli.js': 'process.exit(0);\n' };
  await succeeds(
    { coder: () => ({ write: delivered }) },
    { delivered, files: { '.slipway.yml': 'verify: node run-tests.js >/dev/null\n' } },
  );
});

test.concurrent('a minor finding and a TODO are passed on, and block nothing', async () => {
  const delivered = { ...GOOD_WORK, 'src/subtract.js': `// TODO: big integers\n${RIGHT['src/subtract.js']}` };
  const { run, callsOf } = await succeeds(
    {
      coder: () => ({ write: delivered }),
      reviewer: ({ cwd }) => ({
        envelope: { ...reject({ severity: 'minor', file: `${cwd}/src/subtract.js` }).envelope, verdict: 'Approved' },
      }),
    },
    { delivered },
  );

  expect(run.residual_risks).toEqual(['Minor finding in src/subtract.js: Strings are not refused']);
  expect(callsOf('reviewer')[0].prompt).toContain('src/subtract.js:1 adds the marker "TODO"');
});

test.concurrent('ids come back as numbers or in another letter case', async () => {
  const plan = {
    title: 'Subtraction',
    tasks: [{ id: 1, title: 'Subtract', criteria: ['VC-1'] }],
    criteria: [{ id: 'vc-1', description: 'It subtracts.' }],
  };
  const { callsOf } = await succeeds({
    planner: () => ({ envelope: plan }),
    verifier: () => ({ envelope: { criteria: [{ id: 'VC-1', result: 'pass', evidence: 'Its test.' }] } }),
    reviewer: generalLens(inTurn({ envelope: { ...reject().envelope, verdict: 'needs changes' } }, APPROVE)),
    adjudicator: judge({ finding_id: 'f1', valid: false, ground: 'False positive' }),
  });

  expect(callsOf('fixer')).toEqual([]);
});

test.concurrent(
  'a NUL byte that keeps a source file out of the diff is made known to review and in the risks',
  async () => {
    const delivered = { ...GOOD_WORK, 'src/separator.js': "exports.separator = '\0';\n" };
    const { run, callsOf } = await succeeds({ coder: () => ({ write: delivered }) }, { delivered });

    expect(run.residual_risks).toEqual([
      expect.stringContaining('src/separator.js is source code that git takes for binary'),
    ]);
    expect(callsOf('reviewer')[0].prompt).toContain(run.residual_risks[0]);
  },
);
