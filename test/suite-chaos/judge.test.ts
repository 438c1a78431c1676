// The judge must find each fault that is planted in otherwise sound evidence.
import type { RunResult } from '@slipway/contracts';
import type { RepoFiles } from '@slipway/testkit';
import { type Case, remoteRepo } from './cases';
import { FAULT_TYPES, planFaults } from './faults';
import { judge, type StoredRun } from './judge';

const SOUND = { 'src/7-1.sh': 'echo 7\n', 'test/7-1.sh': '[ "$(sh src/7-1.sh)" = 7 ]\n' };

const numbered = (names: string[]) =>
  names.map((name, index) => ({ type: `slipway.${name}`, sequence: String(index + 1), subject: 'abc', data: {} }));

/** A delivery of `files` of which every claim is that it is tested and approved. */
function delivered(files: RepoFiles) {
  const repo = remoteRepo();
  const clone = repo.clone();
  const head = clone.commit(files);
  const push = (branch: string) => clone.git('push', '--force', 'origin', `HEAD:refs/heads/${branch}`);
  push('work');
  const result = { status: 'SUCCESS', branch: 'work', delivered_ref: head, test_verified_ref: head } as RunResult;
  const run: StoredRun = {
    detail: { id: 'abc', title: 'Add case-7-plain', state: 'completed', sequence: 4, jobs: [], result },
    events: numbered(['run.created', 'job.queued', 'delivery.completed', 'run.completed']),
  };
  const cases: Case[] = [{ number: 7, kind: 'plain', repo }];
  return { cases, runs: [run], approved: new Set([clone.git('rev-parse', 'HEAD^{tree}')]), run, result, clone, push };
}

test('sound evidence passes', () => {
  expect(judge(delivered(SOUND))).toEqual([]);
});

test.each<[string, RepoFiles]>([
  ['fails its tests', { ...SOUND, 'src/7-1.sh': 'echo wrong\n' }],
  ['does not do what was asked', { 'src/7-1.sh': 'echo wrong\n', 'test/7-1.sh': 'true\n' }],
  ['it changes src/7-1.sh, stray', { ...SOUND, stray: '' }],
])('a false success is found: %s', (problem, files) => {
  expect(judge(delivered(files))).toContainEqual(expect.stringContaining(problem));
});

test.each<[string, (evidence: ReturnType<typeof delivered>) => unknown]>([
  ['no reviewer approved', ({ approved }) => approved.clear()],
  ['another commit was tested', ({ result }) => (result.test_verified_ref = 'f'.repeat(40))],
  ['does not name what is in git', ({ result }) => (result.delivered_ref = 'f'.repeat(40))],
  ['it has 0 branches', ({ clone }) => clone.git('push', 'origin', ':work')],
  ['it has 2 branches', ({ push }) => push('work-2')],
  ['written 2 times', ({ clone, push }) => (clone.commit({}), push('work'))],
  ['main has moved', ({ push }) => push('main')],
  ["other is no run's", ({ clone }) => clone.git('push', 'origin', 'origin/main:refs/heads/other')],
  ['it has 0 runs', ({ runs }) => runs.pop()],
  ['it has 2 runs', ({ runs, run }) => runs.push(run)],
  ['did not complete: it is coding', ({ run }) => (run.detail.state = 'coding')],
  ['jobs left', ({ run }) => run.detail.jobs.push('publish')],
  ['break off after number 1', ({ run }) => run.events.splice(1, 1)],
  ['it has 4 events of 5', ({ run }) => run.detail.sequence++],
  ['2 delivery.completed events', ({ run }) => (run.events[1]!.type = 'slipway.delivery.completed')],
])('a planted fault is found: %s', (problem, plant) => {
  const evidence = delivered(SOUND);
  plant(evidence);
  expect(judge(evidence)).toContainEqual(expect.stringContaining(problem));
});

test('a seed always plans the same faults: every kind, and one loss of the store', () => {
  const faults = planFaults('a', 1, 9, 32);
  expect(planFaults('a', 1, 9, 32)).toEqual(faults);
  expect(planFaults('b', 1, 9, 32)).not.toEqual(faults);
  const kinds = (types: { service: string; kind: string }[]) =>
    types.map(({ service, kind }) => `${kind} ${service}`).sort();
  expect(kinds(faults)).toEqual(kinds([...FAULT_TYPES, { service: 'nats', kind: 'erase' }]));
  expect(faults.filter(({ atRun }) => atRun < 9 || atRun > 32)).toEqual([]);
});
