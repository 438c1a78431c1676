import { classifyModelError } from '../src/model-errors';
import { RetryWaits } from '../src/retry-waits';

const NOW = new Date(2030, 0, 10, 14, 0);
const MINUTE = 60_000;

test.each([
  ['401 {"error": {"message": "invalid x-api-key"}}', 'key_refused', null],
  ['Not logged in · Please run /login', 'key_refused', null],
  ['429 You exceeded your current quota', 'no_credit', null],
  ['{"code": 429, "message": "You exceeded your current quota. Please retry in 34.5s."}', 'rate_limit', 34_500],
  ['Server requested 3600s retry delay (max: 1s). 429 Slow down', 'rate_limit', 60 * MINUTE],
  ['Rate limit reached. Try again in 1 hour and 5 minutes', 'rate_limit', 65 * MINUTE],
  ['429 Try again in 250ms.', 'rate_limit', 250],
  ["You've hit your limit · resets 3pm", 'rate_limit', 61 * MINUTE],
  ["You've hit your usage limit. Try again at 1:59 AM.", 'rate_limit', 720 * MINUTE],
  ["You've hit your usage limit. Try again at Jan 11th, 2030 1:59 PM.", 'rate_limit', 1440 * MINUTE],
  ['400 prompt is too long: 401 tokens', 'overflow', null],
  ['529 Overloaded', 'outage', null],
  ['Connection error.', 'outage', null],
  ['400 temperature is out of range', 'other', null],
])('%s is %s', (message, type, resetInMs) => {
  expect(classifyModelError({ type: 'model_error', message }, NOW)).toMatchObject({ type, resetInMs });
});

test.each([
  [null, [1000, 2000, 4000]],
  [10_000, [10_000, 10_000, 10_000, 10_000, 10_000]],
  [10_001, []],
  [0, Array(50).fill(1000)],
])('with a limit of 10 s and a reset in %s ms, the waits come to an end', (resetInMs, expected) => {
  const waits = new RetryWaits(10_000);

  expect(Array.from({ length: 99 }, () => waits.nextWait(resetInMs)).filter(Boolean)).toEqual(expected);
});
