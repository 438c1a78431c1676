import { evidenceOf } from '../src/model/evidence';

const [HEAD, OTHER] = ['a'.repeat(40), 'b'.repeat(40)];
const tests = { purpose: 'verify', command: 'npm test', result: 'passed', summary: '3 passed' };
const verification = { commit: HEAD, passed: true, proof: 'fail_at_base', commands: [tests] };
const review = { commit: HEAD, verdict: 'APPROVED', approved: true };
const delivery = { commit: HEAD, branch: 'feat/x', pull_request: null, pushed: false };
const finding = (status: string, source = 'review') => ({ id: 'F1', title: 'A bug', status, source });

function card({ evidence = {}, ...run }) {
  const success = {
    state: 'completed',
    result: { status: 'SUCCESS', residual_risks: [] },
    findings: [],
    head: { sha: HEAD },
  };
  return evidenceOf({ ...success, ...run, evidence: { verification, review, delivery, ...evidence } });
}

test('is green for one commit that was tested, approved and delivered, with nothing to disclose', () => {
  expect(card({})).toMatchObject({
    headline: { tone: 'good', label: 'One commit was tested, approved and delivered' },
    tested: { commit: HEAD, note: 'npm test: 3 passed' },
    approved: { commit: HEAD, label: 'Approved' },
    delivered: { commit: HEAD, note: 'Local branch feat/x' },
    caveats: [],
  });
});

test('does not say "one commit" when the approval was carried over a rebase', () => {
  expect(card({ evidence: { review: { ...review, commit: OTHER } } })).toMatchObject({
    headline: { label: 'The tested commit was delivered, with the approved patch' },
    approved: { commit: OTHER, label: 'Same patch' },
  });
});

test.each([
  ['a residual risk', { result: { status: 'SUCCESS', residual_risks: ['Waived F1'] } }, 'Waived F1'],
  ['no new test', { evidence: { verification: { ...verification, proof: 'no_tests_changed' } } }, 'No test was added'],
  [
    'tests not tried on the base',
    { evidence: { verification: { ...verification, proof: 'not_run' } } },
    'not tried on the base',
  ],
  ['a dismissed finding', { findings: [finding('dismissed')] }, 'An agent dismissed F1'],
])('discloses %s', (_, run, caveat) => {
  expect(card(run)).toMatchObject({ headline: { tone: 'warning' }, caveats: [expect.stringContaining(caveat)] });
});

test.each([
  ['another commit was delivered', { evidence: { delivery: { ...delivery, commit: OTHER } } }],
  ['nothing was verified', { evidence: { verification: null } }],
  ['verification failed', { evidence: { verification: { ...verification, passed: false } } }],
  ['nothing was reviewed', { evidence: { review: null } }],
  ['review did not approve', { evidence: { review: { ...review, approved: false } } }],
  ['a criterion is not met', { findings: [finding('valid', 'criterion')] }],
  ['the status is not SUCCESS', { result: { status: 'FAILED', residual_risks: [] } }],
])('is red when %s', (_, run) => {
  expect(card(run).headline).toEqual({ tone: 'bad', label: 'Delivered, but the run is no success' });
});

test.each([
  [{ state: 'ready', result: null, findings: [finding('waived')] }, 'No result yet', 'Not yet', ['Waived F1: A bug']],
  [
    { state: 'paused', result: { status: 'BLOCKED', residual_risks: [] } },
    'Nothing is delivered yet',
    'Not delivered',
    [],
  ],
  [{ result: null, envelope: {} }, 'This workflow delivers nothing', 'Not delivered', []],
])('claims no result before a delivery: %j', (run, headline, delivered, caveats) => {
  expect(card({ ...run, evidence: { delivery: null } })).toMatchObject({
    headline: { label: headline, tone: 'quiet' },
    delivered: { label: delivered, commit: null },
    caveats,
  });
});

test.each([
  ['completed', { tone: 'good', label: 'The check has passed' }],
  ['failed', { tone: 'bad', label: 'The check has failed' }],
])('a check that has %s gives its verdict, though it delivers nothing', (state, headline) => {
  expect(card({ state, is_check: true, evidence: { delivery: null } }).headline).toEqual(headline);
});
