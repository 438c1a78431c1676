// Judges the runs by what is in git, what the reviewers said and the stored events. It does not trust a run's result.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import type { CloudEvent, RunDetail } from '@slipway/contracts';
import { tempDir, type TestRepo } from '@slipway/testkit';
import { type Case, nameOf, partsOf } from './cases';

export interface StoredRun {
  detail: Pick<RunDetail, 'id' | 'title' | 'state' | 'sequence' | 'jobs' | 'result'>;
  events: Pick<CloudEvent, 'type' | 'sequence' | 'subject' | 'data'>[];
}

export interface Evidence {
  cases: Case[];
  /** Every run that the server has. */
  runs: StoredRun[];
  /** The trees that a reviewer approved. */
  approved: ReadonlySet<string>;
}

interface Branch {
  name: string;
  head: string;
  changed: string[];
}

const lines = (text: string): string[] => text.split('\n').filter(Boolean);

export function countOf({ events }: StoredRun, name: string): number {
  return events.filter(({ type }) => type === `slipway.${name}`).length;
}

function branchesOf(repo: TestRepo): Branch[] {
  return lines(repo.git('for-each-ref', '--format=%(refname:short) %(objectname)', 'refs/heads'))
    .map((line) => line.split(' ') as [string, string])
    .filter(([name]) => name !== 'main')
    .map(([name, head]) => ({ name, head, changed: lines(repo.git('diff', '--name-only', 'main', head)) }));
}

function* judgeEvents(run: StoredRun): Generator<string> {
  const { detail, events } = run;
  const gap = events.findIndex(({ sequence }, index) => Number(sequence) !== index + 1);
  if (gap !== -1) yield `its events break off after number ${gap}`;
  else if (events.length !== detail.sequence) yield `it has ${events.length} events of ${detail.sequence}`;
  if (detail.state !== 'completed') return;
  for (const name of ['run.created', 'delivery.completed', 'run.completed']) {
    if (countOf(run, name) !== 1) yield `it has ${countOf(run, name)} ${name} events`;
  }
}

/** Runs the repository's tests in a new checkout, and then the code itself, in case the tests prove nothing. */
function* judgeCode(subject: Case, head: string): Generator<string> {
  const cwd = tempDir('judged');
  subject.repo.git('archive', '--output', `${cwd}/files.tar`, head);
  const sh = (script: string) =>
    spawnSync('sh', ['-c', script], { cwd, env: { PATH: process.env.PATH }, encoding: 'utf8' });
  if (sh('tar xf files.tar && sh run-tests.sh').status !== 0) yield 'the delivered commit fails its tests';
  for (const part of partsOf(subject)) {
    if (sh(`sh src/${part}`).stdout !== `${subject.number}\n`) yield `src/${part} does not do what was asked`;
  }
  rmSync(cwd, { recursive: true });
}

function* judgeDelivery(
  subject: Case,
  { detail }: StoredRun,
  branch: Branch,
  approved: Evidence['approved'],
): Generator<string> {
  const { repo } = subject;
  const { result } = detail;
  const writes = lines(repo.git('reflog', 'show', '--format=%H', `refs/heads/${branch.name}`)).length;
  if (writes !== 1) yield `its branch was written ${writes} times`;
  if (result?.branch !== branch.name || result.delivered_ref !== branch.head)
    yield 'its result does not name what is in git';
  if (result?.test_verified_ref !== branch.head) yield 'another commit was tested than was delivered';
  if (!approved.has(repo.git('rev-parse', `${branch.head}^{tree}`))) yield 'no reviewer approved what was delivered';
  const asked = ['src', 'test'].flatMap((folder) => partsOf(subject).map((part) => `${folder}/${part}`));
  if (branch.changed.join() !== asked.join()) yield `it changes ${branch.changed.join(', ')}`;
  yield* judgeCode(subject, branch.head);
}

function* judgeCase(subject: Case, branches: Branch[], { runs, approved }: Evidence): Generator<string> {
  const own = runs.filter(({ detail }) => detail.title.includes(nameOf(subject)));
  const [run] = own;
  if (!run || own.length > 1) return yield `it has ${own.length} runs`;
  yield* judgeEvents(run);
  const { id, state, result, jobs } = run.detail;
  if (state !== 'completed' || result?.status !== 'SUCCESS') {
    return yield `run ${id} did not complete: it is ${state} (${result?.blocker ?? jobs.join(', ')})`;
  }
  if (jobs.length > 0) yield `it has jobs left: ${jobs.join(', ')}`;
  if (branches.length !== 1) yield `it has ${branches.length} branches`;
  for (const branch of branches) yield* judgeDelivery(subject, run, branch, approved);
}

/** Everything that is wrong, a line each. */
export function judge(evidence: Evidence): string[] {
  return [...new Set(evidence.cases.map(({ repo }) => repo))].flatMap((repo) => {
    const cases = evidence.cases.filter((subject) => subject.repo === repo);
    const branches = branchesOf(repo);
    const belongs = (branch: Branch, { number }: Case) => branch.changed.some((path) => path.includes(`/${number}-`));
    return [
      ...(repo.git('rev-list', '--count', 'main') === '1' ? [] : ['main has moved']),
      ...branches
        .filter((branch) => !cases.some((subject) => belongs(branch, subject)))
        .map(({ name }) => `${name} is no run's`),
      ...cases.flatMap((subject) => {
        const own = branches.filter((branch) => belongs(branch, subject));
        return [...judgeCase(subject, own, evidence)].map((problem) => `${nameOf(subject)}: ${problem}`);
      }),
    ];
  });
}
