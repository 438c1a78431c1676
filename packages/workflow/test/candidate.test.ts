import { readStoredRun } from '../src';
import { fileOf, findingOf, Story } from './fixtures';
import { asVersion1 } from './version-1';

/** Answers the open survey with a new commit that has the same patch. */
function fold(story: Story, more = {}) {
  const commit = story.newCommit();
  const patch_id = story.run.evidence.change?.patch_id ?? story.job('survey').at.sha;
  const change = { commit: commit.sha, patch_id, files: [fileOf('a.js')], delta_spec: false };
  story.answer('survey', { commit, change, archived: false, ...more });
  return commit.sha;
}

/** Makes the run what a release that built no candidates would have stored. */
function asReleased(story: Story): Story {
  const run = asVersion1(story.run);
  delete run.evidence.is_candidate;
  for (const job of run.jobs) job.key = job.key.replace(/:candidate$/, '');
  story.runs.set(run.id, readStoredRun(run.id, run));
  return story;
}

const fixed = () => new Story().round('code', findingOf('A password')).judge().write('fix');

test('a fix is folded before anything is tested, and the candidate is what is tested, reviewed and published', () => {
  const story = fixed();
  expect(story.job('survey').fixes).toEqual([story.job('survey').at.sha]);
  const candidate = fold(story);
  expect([story.job('verify').at.sha, story.job('review').at.sha]).toEqual([candidate, candidate]);
  expect(story.verify().review().deliver().summary.result).toMatchObject({
    status: 'SUCCESS',
    delivered_ref: candidate,
    tasks_completed: '1/1',
  });
});

test('a candidate that is lost is built again from the fix, with no agent', () => {
  const story = fixed();
  const { at } = story.job('survey');
  story.fail('verify', 'lost_work', { lost: fold(story) });
  expect([story.open, story.job('survey').at]).toEqual([['survey'], at]);
});

test("what a person's own branch keeps in the history is a risk", () => {
  const story = fixed();
  fold(story, { unreviewed_history: 'c'.repeat(40) });
  expect(story.verify().review().deliver().summary.result?.residual_risks).toEqual([
    expect.stringMatching(/up to c+, are delivered as they are/),
  ]);
});

describe('a run that was stored before there were candidates', () => {
  test('is folded before it is delivered, and then tested again but not reviewed again', () => {
    const story = asReleased(fixed().survey()).verify().review();
    const candidate = fold(story);
    expect(story.open).toEqual(['verify']);
    expect(story.verify().deliver().summary.result).toMatchObject({ status: 'SUCCESS', delivered_ref: candidate });
  });

  test('keeps its evidence if there is nothing to fold', () => {
    const story = asReleased(new Story().round('code')).answer('prepare', { type: 'current' }).survey();
    expect(story.open).toEqual(['publish']);
  });

  test('does not take the answer to its old survey for a candidate', () => {
    expect(asReleased(fixed()).survey().open).toEqual(['survey']);
  });

  test('lets a publication that is under way finish', () => {
    const story = asReleased(fixed().survey().verify().review().answer('prepare', { type: 'current' }));
    expect(story.give({ type: 'timer' })).toEqual([]);
    expect(story.publish().summary.result?.status).toBe('SUCCESS');
  });

  test('is folded if that publication is withheld', () => {
    const story = asReleased(fixed().survey().verify().review().answer('prepare', { type: 'current' }));
    const candidate = fold(story.answer('publish', { type: 'no_candidate' }));
    expect(story.verify().publish().summary.result).toMatchObject({ status: 'SUCCESS', delivered_ref: candidate });
  });
});
