import { fileOf, Story } from './fixtures';

const surveyed = (files: object[], limits = {}) => new Story({ limits }).write('code').survey({ files });
const summarisedIn = (story: Story) =>
  story.open.filter((label) => label.includes('general')).flatMap((label) => story.job(label).part.summarised ?? []);

test('a 30 MB table costs one call for each lens, and is a residual risk', () => {
  const story = surveyed([fileOf('a.js'), fileOf('data/cities.CSV', 30e6)]);
  expect(story.open).toEqual(['verify', 'review (general)', 'review (security)']);

  story.verify();
  for (const label of story.open) {
    const { files, summarised } = story.job(label).part;
    story.answer(label, { verdict: 'APPROVED', summary: '', findings: [], shown: { files, opaque: [], summarised } });
  }

  expect(story.deliver().summary.result).toMatchObject({
    status: 'SUCCESS',
    residual_risks: [expect.stringMatching(/^data\/cities\.CSV is large.*only the start and the end/)],
  });
});

test.each([
  ['package-lock.json', 200_000, true],
  ['pnpm-lock.yaml', 200_000, true],
  ['Cargo.lock', 200_000, true],
  ['dist/app.min.js', 200_000, true],
  ['package-lock.json', 90_000, false],
  ['package.json', 200_000, false],
  ['src/file-lock.ts', 200_000, false],
  ['src/big.js', 200_000, false],
])('%s, with %d bytes of diff, is summarised: %s', (path, bytes, isSummarised) => {
  expect(summarisedIn(surveyed([fileOf(path, bytes)]))).toEqual(isSummarised ? [path] : []);
});

test('smaller data files are summarised, largest first, only as far as the limit needs', () => {
  const files = [fileOf('a.csv', 30_000), fileOf('b.csv', 60_000), fileOf('c.js', 10_000)];
  expect(summarisedIn(surveyed(files, { review_max_bytes: 50_000 }))).toEqual(['b.csv']);
});

test('code over the limit pauses the run before any reviewer is paid, and a higher limit lets it go on', () => {
  const story = surveyed([fileOf('a.js'), fileOf('vendor/big.js', 2e6)]);
  expect(story.open).toEqual([]);
  expect(story.summary.result.blocker).toMatch(/2000100 bytes.*1500000.*vendor\/big\.js.*limits\.review_max_bytes/);

  const { settings } = story.run;
  story.resume({ settings: { ...settings, limits: { ...settings.limits, review_max_bytes: 3e6 } } });

  expect(story.open).toContain('review (general, part 15 of 15)');
});
