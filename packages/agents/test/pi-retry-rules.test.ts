// Slipway turns Pi's retries off, so it has to retry all that Pi would. This fails when a newer Pi learns a wording.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findPi } from '../src/adapters/pi/installation';
import { classifyModelError } from '../src/model-errors';

/** A message for each of Pi's patterns that is more than plain words. */
const EXAMPLES = [
  'Throttling error: slow down',
  'The gateway gave 524',
  'The service is temporarily unavailable',
  'The provider is temporarily unavailable',
  'The upstream provider returned an error',
  '{"type":"error","error":{"type":"api_error","message":"Unable to complete this request"}}',
  'http/2 stream failed',
  'request to localhost failed, reason:',
  'write EPIPE',
  'Request timed out',
];

function patternsOfPi(): string[] {
  const source = readFileSync(join(dirname(findPi()), '../../../pi-ai/dist/utils/retry.js'), 'utf8');
  const list = /^const RETRYABLE_PROVIDER_ERROR_PATTERN = [^]*?^\]\);/m.exec(source)?.[0] ?? '';
  return [...list.matchAll(/^\s+(["'])(.+)\1,$/gm)].map(([, , pattern]) => pattern.replaceAll('\\\\', '\\'));
}

test('all that Pi would retry is waited out', () => {
  const patterns = patternsOfPi();
  const notRetried = patterns.filter((pattern) => {
    const message = [pattern.replaceAll('.?', ' '), ...EXAMPLES].find((text) => new RegExp(pattern, 'i').test(text));
    const type = message && classifyModelError({ type: 'model_error', message }, new Date()).type;
    return type !== 'outage' && type !== 'rate_limit';
  });

  expect(patterns.length).toBeGreaterThan(50);
  expect(notRetried).toEqual([]);
});
