import fc from 'fast-check';
import { readQuestion } from '../src/report';
import { findEnvelope } from '../src/find-envelope';

const REPORT = { status: 'success', summary: 'a } "b" { \\', inner: { status: 'fail' } };
const json = JSON.stringify(REPORT);
const find = (text) => findEnvelope(text, ['status', 'verdict']);

test.each([
  [
    'in a fence, with CRLF',
    `Done:\r\n\`\`\`json\r\n${JSON.stringify(REPORT, null, 2).replaceAll('\n', '\r\n')}\r\n\`\`\`\r\nBye {name}.`,
  ],
  ['after a draft', `{"status": "fail"} On second thoughts: ${json}`],
  ['before log lines', `${json}\n{"level": "info"}\n{}`],
  ['after an open string', `It printed {"a ${json}`],
  ['after a million open objects', `${'{"a":'.repeat(1_000_000)}${json}`],
  ['after a million open strings', `${'{"'.repeat(1_000_001)}\n${json}`],
])('a report %s is found', (_, text) => {
  expect(find(text)).toEqual({ type: 'found', value: REPORT });
});

test.each([
  ['{"status": "success", "verdict": "NEEDS_CHANGES",}', 'broken'],
  ['{"status": "success", "findings": [{"title": "x"}, {"ti', 'broken'],
  ['{"verdict": "NEEDS_CHANGES"}', 'found'],
])('a quoted approval does not stand in for the faulty report %s', (report, type) => {
  const found = find(`The file says {"status": "success", "verdict": "APPROVED"}.\n${report}`);

  expect(found.type).toBe(type);
  expect(found.value?.verdict).not.toBe('APPROVED');
});

test('no noise before a report hides it', () => {
  const noise = fc.string({ unit: fc.constantFrom('{', '}', '"', '\\', ':', ' ', '\n', 'a', '{"a":') });
  fc.assert(
    fc.property(noise, fc.json(), (before, summary) => {
      expect(find(`${before}\n${JSON.stringify({ status: 'success', summary })}`).value).toEqual({
        status: 'success',
        summary,
      });
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ['{"question": " Up or down? "}', 'Up or down?'],
  ['{"status": "success", "changed_files": [], "question": "No tax?"}', 'No tax?'],
  ['{"status": "fail", "question": "Tell me the rate."}', 'Tell me the rate.'],
  ['{"status": "success", "question": "No questions at this time."}', undefined],
  ['{"status": "fail", "question": "None."}', undefined],
  ['{"status": "success", "question": "N/A"}', undefined],
  ['{"status": "success", "question": ""}', undefined],
  ['{"status": "success", "question": null}', undefined],
  ['A card is {"question": "2 + 2?"}. {"status": "success"}', undefined],
])('the question of %s is %s', (answer, question) => {
  expect(readQuestion(answer)?.question).toBe(question);
});
