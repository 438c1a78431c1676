import { commitMessage } from '../src/commit-message';

const FALLBACK = { type: 'fix', subject: 'Empty names\nare taken' };

test.each([
  [
    'a conventional message stays',
    'feat(api)!: drop v1\n\nNobody calls it.',
    'feat(api)!: drop v1\n\nNobody calls it.',
  ],
  ['no message', ' \n', 'fix: Empty names are taken'],
  ['no type', 'Refuse empty names', 'fix: Refuse empty names'],
  ['a type in capitals, and CRLF', 'Docs: say why\r\n\r\nOne.\r\nTwo.\r\n', 'docs: say why\n\nOne.\nTwo.'],
  ['control characters', 'feat: a\0b\u001b', 'feat: ab'],
  ['closing words', 'feat: x\n\nCloses #1, resolves acme/app#2', 'feat: x\n\nsee #1, see acme/app#2'],
  ['a type that would close an issue', 'fix: #12 crashes', 'fix: see #12 crashes'],
  ['a fallback type that would close an issue', '#12 crashes', 'fix: see #12 crashes'],
  ['a CI switch, loosely spaced', 'feat: x [skip  ci]', 'feat: x (skip ci)'],
  ['a CI switch inside another', 'feat: x\n\n[skip [ci skip]ci]', 'feat: x\n\n[skip (ci skip)ci]'],
  ['trailers', 'feat: x\n\nWhy.\nSigned-off-by: A\nslipway-run: 1', 'feat: x\n\nWhy.'],
])('%s', (_name, proposed, expected) => {
  expect(commitMessage(proposed, FALLBACK)).toBe(expected);
});

test('a long subject and a long body are clipped', () => {
  const [subject, body] = commitMessage(`${'a'.repeat(500)}\n${'b'.repeat(9000)}`, FALLBACK).split('\n\n');

  expect([subject?.length, body?.length]).toEqual([100, 4000]);
});
