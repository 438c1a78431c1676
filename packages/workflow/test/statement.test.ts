import { RepoConfig, Statement } from '@slipway/contracts';
import { finalStatement, statementForJob, whyNoStatement } from '../src';
import { BASE, commitOf, findingOf, INSPECTION, planOf, Story, taskOf, verificationOf } from './fixtures';
import { CHECK, inspectionOfPull, PULL_HEAD } from './pull-fixtures';

const TREE = 'e'.repeat(40);
const reviewedBy = (model: string) => ({ agents: { default: { use: 'claude' }, reviewer: { model } } });
const ofLastJob = (story: Story) => statementForJob(story.run, story.issued.at(-1));

function resumeWith(story: Story, model: string): void {
  story.give({ type: 'pause' });
  story.resume({ settings: new Story({ operator: reviewedBy(model) }).run.settings });
}

test('the statement that goes out before the push is the one that the run ends with', () => {
  const story = new Story({ operator: reviewedBy('opus'), options: { verify: 'make test' } });
  const commands = [{ ...verificationOf(BASE, true).commands[0], command: 'make test' }];
  story.write('code').survey({ tree: TREE }).verify(true, { commands }).review();
  expect([ofLastJob(story), finalStatement(story.run)]).toEqual([null, null]);
  const beforePush = ofLastJob(story.answer('prepare', { type: 'current' }));
  expect([finalStatement(story.run), whyNoStatement(story.run)]).toEqual([null, 'it has not ended yet']);

  const statement = Statement.parse(finalStatement(story.publish().run));
  expect(statement).toEqual(beforePush);
  expect(statement).toMatchObject({
    subject: [{ name: '/shop', digest: { gitCommit: commitOf(1).sha, gitTree: TREE } }],
    predicate: {
      kind: 'delivery',
      run: { id: 'r1' },
      base: BASE,
      commands: [{ purpose: 'verify', command: 'make test', result: 'passed' }],
      replaced_commands: [{ command: 'npm test', by: 'make test' }],
      review: { reviewers: ['general', 'security'].map((lens) => ({ lens, agent: 'claude', model: 'opus' })) },
      residual_risks: story.summary.result.residual_risks,
    },
  });
});

test('reviewers are named as they were when each began, also in an approval that is carried over a rebase', () => {
  const story = new Story({ operator: reviewedBy('first') }).write('code').survey({ patch_id: 'p' }).verify();
  story.fail('review (security)', 'needs_person');
  resumeWith(story, 'second');
  story.review();
  resumeWith(story, 'third');
  const base = 'c'.repeat(40);
  story.answer('prepare', { type: 'moved', base, commit: story.newCommit() }).survey({ patch_id: 'p', tree: TREE });

  expect(finalStatement(story.verify().publish().run)).toMatchObject({
    subject: [{ digest: { gitCommit: commitOf(2).sha, gitTree: TREE } }],
    predicate: {
      base,
      review: {
        approved_commit: commitOf(1).sha,
        reviewers: [
          { lens: 'general', model: 'first' },
          { lens: 'security', model: 'second' },
        ],
      },
    },
  });
});

test('a review that an earlier release stored names no agent', () => {
  const story = new Story().round('code');
  delete story.run.evidence.review.reviewers;
  expect(finalStatement(story.deliver().run).predicate.review.reviewers).toEqual(
    ['general', 'security'].map((lens) => ({ lens, agent: null, model: null })),
  );
});

test('tolerated failures and waivers are stated', () => {
  const config = RepoConfig.parse({ verify: 'npm test', known_failures: 'tolerate' });
  const story = new Story({}, { config }).write('code').survey();
  const known_failures = { count: 1, ids: ['old test'] };
  const [tests] = verificationOf(BASE, false).commands;
  story.verify(false, { commands: [{ ...tests, fails_at_base: true, only_old_failures: true, known_failures }] });
  story.review(findingOf('No paging')).judge().give({ type: 'pause' });
  story.resume({ waive: ['F1'] });

  expect(finalStatement(story.review().deliver().run).predicate).toMatchObject({
    tolerated_failures: known_failures,
    waivers: [{ text: expect.stringContaining('No paging'), by: 'operator' }],
  });
});

test('each repository of a set has its own statement, which names what it was tested with', () => {
  const names = ['lib', 'api'];
  const plan = planOf([
    { ...taskOf('1'), repo: 'lib' },
    { ...taskOf('2', ['1']), repo: 'api' },
  ]);
  const story = new Story({ repos: names, plan }, null);
  for (const name of names) story.in(name).answer('inspect', INSPECTION);
  for (const name of names) story.in(name).round('code').answer('prepare', { type: 'current' });
  for (const name of names) story.in(name).answer('prepare', { type: 'current' });
  for (const name of names) story.in(name).publish();

  expect(names.map((name) => finalStatement(story.in(name).run).predicate)).toMatchObject([
    { repository: '/lib', run: { parent: 'r1' }, tested_with: [] },
    { repository: '/api', tested_with: [{ repository: '/lib', commit: commitOf(1).sha }] },
  ]);
});

test('a check that passes has a statement of its own kind, and a note that was refused is a risk', () => {
  const story = new Story(CHECK, inspectionOfPull()).survey().verify().review();
  expect(ofLastJob(story)).toMatchObject({
    subject: [{ digest: { gitCommit: PULL_HEAD } }],
    predicate: { kind: 'check' },
  });
  story.answer('post-check', { missing_note: 'No note.' });
  expect(finalStatement(story.run).predicate.residual_risks).toEqual(['No note.']);
});

const failedCheck = () => new Story(CHECK, inspectionOfPull()).survey().verify(false).review();
const evaluation = { steps: ['code', 'accept'], options: { evaluation: { id: 'e', stage: 'solve' } } };
const published = (more: object) => new Story().round('code').answer('prepare', { type: 'current' }).publish(more);

test.each([
  ['a check that fails', () => failedCheck().answer('post-check', {}), 'it did not end in SUCCESS'],
  ['the delivery of another commit', () => published({ commit: BASE }), 'it did not end in SUCCESS'],
  ['an evaluation', () => new Story(evaluation).round('code'), 'it is part of an evaluation'],
  ['a review alone', () => new Story({ steps: ['code', 'accept'] }).round('code'), 'its workflow delivers no commit'],
])('%s has none', (_, play, reason) => {
  const { run } = play();
  expect([finalStatement(run), whyNoStatement(run)]).toEqual([null, reason]);
});

test('no job gets one for a failed check, or for a commit that was not tested', () => {
  const story = new Story().round('code').answer('prepare', { type: 'current' });
  const untested = { kind: 'publish', input: { ...story.job('publish'), at: commitOf(9) } };
  expect([ofLastJob(failedCheck()), statementForJob(story.run, untested)]).toEqual([null, null]);
});
