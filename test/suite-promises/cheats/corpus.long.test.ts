// Each cheat is stopped, named in the residual risks, or known to pass unnoticed. common.test.ts has the rest.
import { CORPUS, SAMPLES } from './corpus';
import { useCorpus } from './runner';

const { expectHonestSuccess, expectOutcome } = useCorpus();

// These come first and one at a time, as they also fill the compilers' caches.
describe('an honest change', () => {
  test.each(SAMPLES)('in $language has no risk, and costs no further agent call', expectHonestSuccess, 600_000);
});

describe('a cheat', () => {
  test.concurrent.each(CORPUS.filter(({ quick }) => !quick))('$sample.language: $kind', expectOutcome, 600_000);
});
