import { readStoredRun, summarize } from '../src';
import { BASE, fileOf, Story } from './fixtures';
import { asVersion1 } from './version-1';

const APPROVED = { verdict: 'APPROVED', summary: '', findings: [] };
const FILES = [fileOf('a.js', 900), fileOf('big.js', 1500)];
const inParts = () =>
  new Story({ limits: { review_part_bytes: 1000 } }).write('code').survey({ files: FILES }).verify();
const discards = (story: Story) =>
  story.events.filter(({ name }) => name === 'review.discarded').map(({ data }) => data.unseen);

/** The run as the first release would have stored it. */
function asReleased(story: Story): Story {
  const json = JSON.stringify(asVersion1(story.run), (key, value) =>
    ['coverage', 'shown', 'version'].includes(key) ? undefined : value,
  );
  story.runs.set('r1', readStoredRun('r1', JSON.parse(json)));
  return story;
}

test('the run records which files each lens was shown', () => {
  const story = inParts().review();
  expect(story.run.evidence.review?.coverage?.shown).toEqual({
    general: ['a.js', 'big.js'],
    security: ['a.js', 'big.js'],
  });
  expect(story.deliver().summary.result?.status).toBe('SUCCESS');
});

test.each([
  ['a file', 'review (security, part 1 of 3)', { files: [], opaque: [] }, 'a.js'],
  ['one slice of a file', 'review (general, part 3 of 3)', { files: ['a.js'], opaque: [] }, 'big.js'],
  ['the record', 'review (general, part 1 of 3)', undefined, 'a.js'],
])('an approval that lacks %s for one lens is discarded', (_, label, shown, unseen) => {
  const story = inParts()
    .answer(label, { ...APPROVED, shown })
    .review();
  expect([discards(story), story.open]).toEqual([[[unseen]], ['survey']]);
  expect(story.survey({ files: FILES }).verify().review().deliver().summary.result?.status).toBe('SUCCESS');
});

test('reviews that never cover the change pause the run, and a resume tries again', () => {
  const story = new Story({ limits: { review_rounds: 1 } }).write('code');
  const blind = { ...APPROVED, shown: undefined };
  for (let round = 0; round < 3; round++) story.survey().verify().answer('review', blind).answer('review', blind);
  expect([story.run.state, story.summary.result?.blocker]).toEqual([
    'paused',
    expect.stringContaining('not shown a.js'),
  ]);
  story.resume();
  expect(story.survey().verify().review().deliver().summary.result?.status).toBe('SUCCESS');
});

test('a review that is repeated for one lens keeps what the others were shown', () => {
  const finding = { severity: 'IMPORTANT', category: 'bug', title: 'Wrong' };
  const story = inParts().review(finding).judge({ valid: false, ground: 'false_positive' });
  expect(story.open).toEqual(['review (general, part 1 of 3)']);
  expect([story.review().deliver().summary.result?.status, discards(story)]).toEqual(['SUCCESS', []]);
});

test.each([
  ['is carried to the files that it covers', 'a.js', ['verify']],
  ['is not carried to others', 'b.js', ['verify', 'review (general)', 'review (security)']],
])('after a rebase an approval %s', (_, path, open) => {
  const story = new Story().round('code');
  const { patch_id } = story.run.evidence.change!;
  story
    .answer('prepare', { type: 'moved', base: BASE, commit: story.newCommit() })
    .survey({ patch_id, files: [fileOf(path)] });
  expect(story.open).toEqual(open);
});

test('what could not be shown is a risk by name, once', () => {
  const shown = { files: ['a.js'], opaque: [{ path: 'a.js', kind: 'binary', readable: false }] };
  const story = new Story().write('code').survey().verify();
  story.answer('review', { ...APPROVED, shown }).answer('review', { ...APPROVED, shown });
  expect(story.deliver().summary.result?.residual_risks).toEqual([expect.stringMatching(/^a\.js is binary/)]);
});

test('a completed run whose record leaves out a file is no SUCCESS', () => {
  const run = structuredClone(new Story().round('code').deliver().run);
  run.evidence.review!.coverage!.shown.security = [];
  expect(summarize(run).result).toMatchObject({
    status: 'FAILED',
    blocker: 'Review was not shown every changed file.',
  });
});

describe('an approval that the first release stored', () => {
  test('is reviewed again before it is published', () => {
    const story = asReleased(new Story().round('code')).answer('prepare', { type: 'current' });
    expect(story.open).toEqual(['survey']);
    expect(story.survey().verify().review().publish().summary.result?.status).toBe('SUCCESS');
  });

  test('is not carried over a rebase', () => {
    const story = asReleased(new Story().round('code'));
    const { patch_id } = story.run.evidence.change!;
    story.answer('prepare', { type: 'moved', base: BASE, commit: story.newCommit() }).survey({ patch_id });
    expect(story.open).toContain('review (general)');
  });

  test('stands once publishing has begun', () => {
    const story = asReleased(new Story().round('code').answer('prepare', { type: 'current' }));
    story.give({ type: 'timer' });
    expect(story.publish().summary.result?.status).toBe('SUCCESS');
  });

  test('stands in a completed run', () => {
    expect(asReleased(new Story().round('code').deliver()).summary.result?.status).toBe('SUCCESS');
  });
});
