import { commitOf, Story } from './fixtures';

const resume_at = '2030-01-01T00:05:00Z';

test('a job that is parked for a person pauses the run, and goes on from its work when that is resumed', () => {
  const story = new Story();
  const carry = { summary: 'Half way.', work: commitOf(7), needs_person: 'The spending cap is reached.' };
  story.report('code', { type: 'parked', resume_at, carry });
  expect([story.open, story.wakeAt, story.summary]).toMatchObject([
    [],
    null,
    {
      state: 'paused',
      next_action: { type: 'resume' },
      result: { status: 'BLOCKED', blocker: expect.stringContaining(carry.needs_person) },
    },
  ]);

  story.resume();
  expect([story.run.state, story.job('code').carry]).toEqual(['coding', carry]);
  story.report('code', { type: 'parked', resume_at, carry: { summary: '', work: null } });
  expect(story.run.state).toBe('parked');
});
