import { applyDelta } from '../src/index';

const requirement = (name: string, text = `The shop SHALL ${name}.`) =>
  `### Requirement: ${name}\n${text}\n\n#### Scenario: It does\n- **WHEN** asked\n`;
const specOf = (...requirements: string[]) =>
  `# shop\n\n## Requirements\n\n${requirements.join('\n')}\n## Notes\n\nKept as it is.\n`;
const SPEC = specOf(requirement('sell'), requirement('refund'), requirement('fax'));
const apply = (text: string, spec: string | null = SPEC) =>
  applyDelta(spec, { file: 'delta.md', capability: 'shop', text });

const DELTA = [
  '# What changes',
  `## ADDED Requirements\n\n${requirement('ship', '```md\n### Requirement: only an example\n```')}`,
  `## MODIFIED Requirements\n\n${requirement('repay', 'It SHALL take a day.')}`,
  '## REMOVED Requirements\n\n### Requirement: fax\n**Reason**: Nobody does.',
  '## RENAMED Requirements\n\n- FROM: `### Requirement: refund`\n- TO: `### Requirement: repay`',
].join('\n\n');
const APPLIED = specOf(
  requirement('sell'),
  requirement('repay', 'It SHALL take a day.'),
  requirement('ship', '```md\n### Requirement: only an example\n```'),
);

test.each([
  ['as it is', DELTA],
  ['with CRLF and a BOM', `\ufeff${DELTA.replaceAll('\n', '\r\n')}`],
  [
    'in another letter case',
    DELTA.replace('ADDED Requirements', 'Added requirements').replace('Requirement: fax', 'requirement:  Fax'),
  ],
  ['with a removal as a list item', DELTA.replace('### Requirement: fax', '- `### Requirement: fax`')],
])('renames, removes, modifies and adds, in that order: %s', (_name, delta) => {
  expect(apply(delta)).toBe(APPLIED);
});

test('a spec keeps its line endings', () => {
  expect(apply(DELTA, SPEC.replaceAll('\n', '\r\n'))).toBe(APPLIED.replaceAll('\n', '\r\n'));
});

test('a new capability gets a spec', () => {
  expect(apply(`## ADDED Requirements\n${requirement('sell')}`, null)).toMatch(
    /^# shop Specification\n[^]*## Requirements\n\n### Requirement: sell\n/,
  );
});

test.each([
  [
    `## MODIFIED Requirements\n${requirement('lend')}`,
    'delta.md modifies the requirement "lend", which the spec of shop does not have.',
  ],
  [`## REMOVED Requirements\n${requirement('lend')}`, 'removes the requirement "lend"'],
  [`## ADDED Requirements\n${requirement('sell')}`, 'has already'],
  ['## RENAMED Requirements\n- FROM: `### Requirement: sell`\n- TO: `### Requirement: fax`', 'has already'],
  ['## RENAMED Requirements\n- FROM: `### Requirement: sell`', 'not a FROM line and then a TO line'],
  [SPEC, 'has no requirement under ADDED'],
])('a delta that does not fit is refused: %#', (delta, message) => {
  expect(() => apply(delta)).toThrow(message);
});
