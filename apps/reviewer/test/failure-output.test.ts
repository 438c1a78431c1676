import { createMasker } from '@slipway/masking';
import { failureOutputOf } from '../src/failure-output';

test('a private key is masked, though the excerpt would begin in the middle of it', () => {
  const body = `${'Zm9vYmFy'.repeat(8)}\n`.repeat(20);
  const key = ['BEGIN', 'END'].map((word) => `-----${word} PRIVATE KEY-----\n`).join(body);
  const process = { output: `${key}Refused.`, stdout: '', stderr: '' };

  const shown = failureOutputOf({ context: { masker: createMasker({}) } }, { process, ledger: null }, 500);

  expect(shown).toMatch(/\*\*\*-----END PRIVATE KEY-----\nRefused\.$/);
});
