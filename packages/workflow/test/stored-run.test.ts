import { describeNextAction, jobKey, type JobPurpose, type NextAction, nextActionOfText } from '@slipway/contracts';
import { readStoredRun, readStoredSummary, toStoredRun } from '../src';
import { purposeOfKey } from '../src/stored/version-1-keys';
import { findingOf, INSPECTION, planOf, startOf, Story, taskOf } from './fixtures';
import { asVersion1 } from './version-1';

const [A, B] = ['a'.repeat(40), 'b'.repeat(40)];
const json = (value: unknown) => JSON.parse(JSON.stringify(value));

test.each<[string, JobPurpose]>([
  ['inspect', { type: 'inspect' }],
  ['adopt:origin/my:fix', { type: 'adopt', ref: 'origin/my:fix' }],
  [`adopt:${A}:${B}`, { type: 'adopt-folder-work', commit: A, base: B }],
  [`lineage:${A}`, { type: 'check-folder-base', work_base: A }],
  [`stack:merge bbbbbbbbbb:${A}`, { type: 'merge-feature', head: A, commit: 'bbbbbbbbbb' }],
  [`stack:resolve conflicts:${A}`, { type: 'resolve-feature', head: A }],
  ['plan', { type: 'plan' }],
  ['review-plan', { type: 'review-plan' }],
  ['code::api:1', { type: 'code-task', task_id: 'api:1' }],
  [`integrate:${A}:1.2`, { type: 'integrate-task', task_id: '1.2', commit: A }],
  [`resolve:${A}:1.2`, { type: 'resolve-task', task_id: '1.2', commit: A }],
  [`step:docs: check:${A}`, { type: 'own-step', head: A, name: 'docs: check' }],
  [`survey:${A}`, { type: 'survey', head: A, makes_candidate: false }],
  [`survey:${A}:candidate`, { type: 'survey', head: A, makes_candidate: true }],
  [`verify:${A}`, { type: 'verify', head: A, providers: [] }],
  [`verify:${A}:${B}:${A}`, { type: 'verify', head: A, providers: [B, A] }],
  [`review:${A}:spec:2/3:1000`, { type: 'review', head: A, lens: 'spec', part: 2, parts: 3, part_bytes: 1000 }],
  [`check criteria:${A}`, { type: 'check-criteria', head: A }],
  [`adjudicate:${A}`, { type: 'adjudicate', head: A }],
  [`fix:${A}:F1,F3`, { type: 'fix', head: A, findings: ['F1', 'F3'] }],
  [`prepare:${A}`, { type: 'prepare', head: A }],
  [`update:${A}`, { type: 'resolve-update', head: A }],
  [`publish:${A}`, { type: 'publish', head: A }],
  ['link:api', { type: 'link', child: 'api' }],
])('the released key %s and its purpose give each other', (key, purpose) => {
  expect([purposeOfKey(key), jobKey(purpose)]).toEqual([purpose, key]);
});

const run_id = 'r1';
const SEE_WORK = 'See the work with slipway diff r1, then: slipway resume r1 [--note TEXT]';

test.each<[string, NextAction]>([
  ['slipway resume parent', { type: 'resume', run_id: 'parent' }],
  ['slipway resume r1 [--from REF | --no-from]', { type: 'retry_commit', run_id }],
  ['Raise the total with: slipway resume r1 --budget USD', { type: 'raise_budget', run_id, usd: null }],
  ['Raise limits.budget_tokens in the configuration, then: slipway resume r1', { type: 'raise_token_limit', run_id }],
  ['slipway resume r1 --note TEXT', { type: 'guide_planner', run_id }],
  ['slipway resume r1 [--note TEXT]', { type: 'resume_features', run_id }],
  [`${SEE_WORK} [--from REF]`, { type: 'settle_findings', run_id, waivable: null }],
  [
    `${SEE_WORK} [--waive F2] [--from REF]`,
    { type: 'settle_findings', run_id, waivable: { finding_id: 'F2', about: null } },
  ],
  ['slipway diff r1 | git apply', { type: 'apply_patch', run_id }],
  [
    'commit the patches, mark their features completed in a, b.json, and give slipway queue that file again',
    { type: 'commit_patches', run_id, path: 'a, b.json' },
  ],
  ['slipway task tasks/x | git apply', { type: 'run_next_phase', run_id, folder: 'tasks/x | git apply' }],
  ['Start a new run with slipway run', { type: 'start_again', run_id, has_work: false }],
  [
    'Start a new run with slipway run; slipway checkout r1 gets the work so far',
    { type: 'start_again', run_id, has_work: true },
  ],
])('the released text "%s" and its action give each other', (text, action) => {
  expect([nextActionOfText(run_id, text, null), describeNextAction(action)]).toEqual([action, text]);
});

function twoRepos(): Story {
  const plan = planOf(['lib', 'api'].map((repo, index) => ({ ...taskOf(String(index + 1)), repo })));
  const story = new Story({ repos: ['lib', 'api'], plan }, null);
  story.in('lib').answer('inspect', INSPECTION).in('api').answer('inspect', INSPECTION);
  return story.fail('code', 'needs_person');
}

function stoppedQueue(): Story {
  const features = [{ id: 'a', title: 'a', text: 'Add a', depends_on: [], criteria: [], done: false, delivered: null }];
  const story = new Story({}, null);
  story.runs.clear();
  story.give({ ...startOf(), queue: { path: 'features.json', features, wishes: {} } });
  return story.in('a').answer('inspect', INSPECTION).fail('code', 'needs_person');
}

function afterOwnStep(): Story {
  const story = new Story({ steps: [{ run: { name: 'generate', command: 'make' } }, 'code', 'accept', 'deliver'] });
  return story.answer('generate', { envelope: { status: 'success' }, work: null, handoff: null });
}

describe.each<[string, () => Story]>([
  ['jobs in flight and a setback', () => new Story().write('code').survey().fail('verify', 'transient')],
  ['a question', () => new Story({}, { config: { ...INSPECTION.config, verify: undefined } })],
  ['a plan to approve', () => new Story({ options: { approve_plan: true } })],
  ['a finding to waive', () => new Story({ limits: { review_rounds: 0 } }).round('code', findingOf('One'))],
  ['a step of its own done', afterOwnStep],
  ['several repositories', twoRepos],
  ['a queue', stoppedQueue],
])('a run with %s', (_, make) => {
  test.each([
    ['as it is stored', (run) => json(toStoredRun(run))],
    ['from version 1', asVersion1],
    ['from the shape of version 1 with the number 2', (run) => ({ ...asVersion1(run), version: 2 })],
  ])('is read back %s', (_how, store) => {
    for (const run of make().runs.values()) expect(readStoredRun(run.id, store(run))).toEqual(run);
  });

  test('has next actions in a summary that version 1 stored', () => {
    const { summary } = make().in();
    const stored = JSON.stringify(summary, (key, value) => (key === 'next_action' ? undefined : value));
    expect(readStoredSummary(JSON.parse(stored))).toEqual(summary);
  });

  test('is stored with every field that a coordinator of version 1 requires', () => {
    const required = [
      ...['answers', 'waivers', 'risks', 'inspection', 'target', 'plan', 'planning', 'active', 'checkpoints'],
      ...['adopting', 'evidence', 'findings', 'reviews', 'publishing', 'delivery'],
      ...['plan', 'review', 'test', 'overtaken', 'lost'].map((round) => `rounds.${round}`),
    ];
    for (const run of make().runs.values()) for (const path of required) expect(toStoredRun(run)).toHaveProperty(path);
  });
});
