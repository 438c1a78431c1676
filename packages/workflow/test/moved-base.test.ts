import { RepoConfig } from '@slipway/contracts';
import { BASE, fileOf, INSPECTION, Story } from './fixtures';

const MOVED = 'c'.repeat(40);

function rulesOf(config: object, more = {}) {
  const parsed = RepoConfig.parse({ verify: 'npm test', ...config });
  return {
    base: MOVED,
    config: parsed,
    detected: INSPECTION.detected,
    rule_files: [],
    rule_files_changed: false,
    ...more,
  };
}

/** An approved change, rebased with its patch unchanged. */
function rebased(rules?: object, story = new Story()): Story {
  const { patch_id } = story.round('code').run.evidence.change!;
  story.answer('prepare', { type: 'moved', base: MOVED, commit: story.newCommit(), rules });
  return rules && story.run.state !== 'waiting' ? story.survey({ patch_id }) : story;
}

test("the new base's commands verify the rebased commit, and the approval carries over", () => {
  const story = rebased(rulesOf({ verify: 'make all', checks: { lint: 'make lint' } }));
  expect(story.open).toEqual(['verify']);
  expect(story.job('verify').commands).toMatchObject({ verify: 'make all', checks: { lint: 'make lint' } });
});

test('no approval carries over to written rules that the reviewers did not have', () => {
  const story = rebased(rulesOf({}, { rule_files: ['AGENTS.md'], rule_files_changed: true }));
  expect(story.job('review (standards)').rule_files).toEqual(['AGENTS.md']);
});

test('a conflict is resolved under the rules of the new base', () => {
  const theirs = { sha: MOVED, bundle: null };
  const rules = rulesOf({ setup: 'make deps', protected: ['ci/**'] }, { rule_files_changed: true });
  const story = new Story()
    .round('code')
    .answer('prepare', { type: 'conflict', base: MOVED, theirs, files: ['a.js'], rules });
  expect(story.job('resolve')).toMatchObject({ commands: { setup: 'make deps' }, protected: ['ci/**'] });
});

test('a changed file that the new base protects stops the run, with no fixer, until a person waives it', () => {
  const story = rebased(rulesOf({ protected: ['/A.js'] })).verify();
  expect([story.run.state, story.open]).toEqual(['needs_human_review', []]);
  expect({ reason: story.run.stop?.reason, next: story.summary.next }).toMatchObject({
    reason: expect.stringMatching(/a\.js/),
    next: expect.stringContaining('--waive F1'),
  });
  story.resume({ waive: ['F1'] });
  expect(story.deliver().summary.result).toMatchObject({
    status: 'SUCCESS',
    residual_risks: [expect.stringMatching(/a\.js/)],
  });
});

test('a new base with no test command gets the question that a first one would', () => {
  const story = rebased(rulesOf({ verify: undefined }));
  expect(story.summary.question?.id).toBe('no_tests');
  story.give({ type: 'answer', choice: 'give', value: 'make' });
  expect(story.survey().job('verify').commands.verify).toBe('make');
});

test('the survey reads the rules where an earlier release moved the base without them', () => {
  const story = rebased();
  const { at, rules_at, rules_wanted_at } = story.job('survey');
  expect([rules_at, rules_wanted_at]).toEqual([BASE, MOVED]);
  const change = { commit: at.sha, patch_id: at.sha, files: [fileOf('a.js')], delta_spec: false };
  story.answer('survey', { commit: at, change, rules: rulesOf({ verify: 'make all' }) });
  expect(story.job('verify').commands.verify).toBe('make all');
});

test('a run that loses its rebased commit goes back to the rules of its old base', () => {
  const story = rebased(rulesOf({}));
  story.fail('verify', 'lost_work', { lost: story.job('verify').at.sha });
  expect(story.job('survey')).toMatchObject({ base: BASE, rules_at: MOVED, rules_wanted_at: BASE });
});

test('a resume looks at the base again, unless the commit may be pushed already', () => {
  const story = rebased(rulesOf({})).fail('verify', 'needs_person');
  story.resume();
  expect(story.verify().open).toEqual(['prepare']);
  story.answer('prepare', { type: 'current' }).fail('publish', 'needs_person').resume();
  expect(story.open).toEqual(['publish']);
});

test("a run on somebody's branch keeps the base branch's rules, and merges rather than rebases", () => {
  const branch_taken = { head: 'd'.repeat(40), by: 'theirs', free_name: 'other' };
  const story = new Story({}, { branch_taken });
  story.give({ type: 'answer', choice: 'build', value: null });
  expect(story.write('code').job('survey')).toMatchObject({ base: branch_taken.head, rules_wanted_at: BASE });
  expect(story.survey().verify().review().job('prepare').on_existing_branch).toBe(true);
  story.answer('prepare', { type: 'conflict', base: MOVED, theirs: { sha: MOVED, bundle: null }, files: ['a.js'] });
  expect(story.job('resolve')).toMatchObject({ how: 'merge', base: MOVED });
});

test.each([
  ['main', []],
  ['release', ['The pull request aims at release, but the change was tested and reviewed against main.']],
])('a pull request that aims at %s gives the risks %j', (base_branch, risks) => {
  const story = new Story().round('code').answer('prepare', { type: 'current' });
  const { target, at } = story.job('publish');
  const pull_request = { number: 1, url: 'https://git.example.com/shop/cart/pulls/1' };
  const delivery = { branch: target.branch, commit: at.sha, pull_request, pushed: true, worktree: null };
  story.answer('publish', { type: 'delivered', delivery, base_branch });
  expect(story.summary.result).toMatchObject({ status: 'SUCCESS', residual_risks: risks });
});
