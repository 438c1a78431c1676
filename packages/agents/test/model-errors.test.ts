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

const typeOf = (message: string): string => classifyModelError({ type: 'model_error', message }, NOW).type;

test.each([
  '400 You have reached your specified API usage limits. You will regain access on 2030-02-01 at 00:00 UTC.',
  '{"error":{"code":429,"message":"Your project has exceeded its monthly spending cap."}}',
  'Server requested 30s retry delay (max: 1s). 429 Your project has exceeded its monthly spending cap.',
  '403 Key limit exceeded (monthly limit).',
  '400 {"code":"blocked_api_access"}',
  '429 Budget has been exceeded! Current cost: 26.075, Max budget: 0.25',
  '401 ExceededBudget: End User=ann over budget.',
  '429 No deployments available - crossed budget',
  '429 Monthly usage limit reached. It resets in 12 days.',
])('%s is a spending cap', (message) => {
  expect(typeOf(message)).toBe('spending_cap');
});

test.each([
  [
    '429 Request too large for gpt-4o in organization org-1 on tokens per min (TPM): Limit 30000, Requested 61337.',
    'too_large',
  ],
  ['413 Request too large for model `llama` on tokens per minute (TPM): Limit 6000, Requested 6294', 'too_large'],
  ['429 Extra usage is required for long context requests.', 'too_large'],
  ['429 Request too large', 'too_large'],
  ['413 {"type":"request_too_large"}', 'overflow'],
  ['429 Your prepayment credits are depleted.', 'no_credit'],
  ['429 Quota exceeded for metric: free_tier_requests, limit: 0. Please retry in 34s.', 'no_credit'],
  ['429 Quota exceeded for metric: free_tier_requests, limit: 10. Please retry in 34s.', 'rate_limit'],
  [
    '429 Rate limit reached on tokens per minute (TPM): Limit 6000, Used 5034. Upgrade at /settings/billing',
    'rate_limit',
  ],
  ['Spending cap reached resets 3pm', 'rate_limit'],
  ['ExpiredTokenException: The security token included in the request is expired', 'key_refused'],
  ['ExpiredTokenException: 403: {"message":"The security token included in the request is expired"}', 'key_refused'],
  ['AccessDeniedException: 403: {"message":"Bearer Token has expired"}', 'key_refused'],
  ['API Error: Could not load credentials from any providers', 'key_refused'],
  ['Could not load the default credentials.', 'key_refused'],
  ['API Error: 400 {"error":"invalid_grant","error_description":"reauth related error"}', 'key_refused'],
  [
    '429 Quota exceeded for aiplatform.googleapis.com/online_prediction_input_tokens_per_minute_per_base_model ' +
      'with base model: anthropic-claude. Please submit a quota increase request. RESOURCE_EXHAUSTED',
    'rate_limit',
  ],
  ['429 Quota exceeded for metric: requests_per_minute, limit: 0', 'no_credit'],
  ['400 Provider returned error', 'outage'],
  ['400 Provider returned error: maximum context length is 8192 tokens', 'overflow'],
  ['400 max_tokens must be greater than thinking.budget_tokens', 'other'],
  ['400 The timeout of a tool must be a number; correct it and try again', 'other'],
  ['Provider finish_reason: content_filter', 'other'],
  ['Your prompt was flagged. Please try again with a different prompt.', 'other'],
  ['Provider stopped with: SAFETY', 'other'],
])('%s is %s', (message, type) => {
  expect(typeOf(message)).toBe(type);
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
