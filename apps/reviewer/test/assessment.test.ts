import { VerifierEnvelope } from '@slipway/contracts';
import { assessmentOf } from '../src/assessment';

const assess = (said: object) =>
  assessmentOf(VerifierEnvelope.parse({ status: 'success', summary: 'Why.', criteria: [], ...said }));

test.each([
  [{ security: { status: 'fail', findings: ['SQL'] } }, ['security: SQL']],
  [[{ name: 'Security', status: 'FAIL', findings: [{ title: 'SQL' }] }], ['security: SQL']],
  [{ security: { status: 'pass', findings: [{ title: 'SQL', blocking: true }] } }, ['security: SQL']],
  [{ code: { status: 'pass', findings: ['Could be shorter'] }, security: 'pass' }, []],
  [{ performance: 'fail' }, ['performance: The verifier failed the performance dimension, and gave no finding.']],
])('the dimensions %j block with %j', (dimensions, expected) => {
  expect(assess({ dimensions }).findings.map(({ dimension, text }) => `${dimension}: ${text}`)).toEqual(expected);
});

test.each([
  [undefined, null],
  [false, null],
  ['None.', null],
  [true, 'Why.'],
  ['vc-1 contradicts vc-2.', 'vc-1 contradicts vc-2.'],
])('contract_failed: %j means %j', (contract_failed, expected) => {
  expect(assess({ contract_failed }).contract_failed).toBe(expected);
});
