// reviews.md and verifies.md. Their open boxes are what a task that went back has to put right.
import { type ContractView, oneLine, type StoredVerifies, type Verifies } from '@slipway/contracts';
import { isTicked, outlineOf, MarkdownSource } from '@slipway/plans';
import { markdown, tableOf } from './files';

const ADVICE = '(advice)';
const RESULTS = { passed: 'passed', failed: 'FAILED', 'not-run': 'not run', pending: 'not run' };

const boxes = (items: string[]): string => items.map((item) => `- [ ] ${oneLine(item)}`).join('\n') || 'None.';
const section = (title: string, body: string): string => body && `## ${title}\n\n${body}`;

export function formatReviews({ approved, summary, findings }: NonNullable<ContractView['plan_review']>): string {
  const items = findings.map(
    ({ title, detail, blocking }) => `${blocking ? '' : `${ADVICE} `}${title}${detail && `: ${detail}`}`,
  );
  return markdown(
    '# Plan review',
    `**Verdict:** ${approved ? 'approved' : 'rejected'}`,
    oneLine(summary) && `**Summary:** ${oneLine(summary)}`,
    section('Findings', boxes(items)),
  );
}

export function failuresOf({ criteria, dimensions }: StoredVerifies): string[] {
  const failed = criteria
    .filter(({ result }) => result === 'FAIL')
    .map(({ id, evidence }) => `${id} failed: ${evidence}`);
  const found = Object.entries(dimensions).flatMap(([name, { findings }]) =>
    findings.map((text) => `${name}: ${text}`),
  );
  return [...failed, ...found];
}

export function checkLine({ name, command, result }: ContractView['checks'][number]): string {
  return oneLine(command === null ? `[pending: ${name}]` : `${name} (${command}): ${RESULTS[result]}`);
}

export function formatVerifies(verifies: Verifies, checks: ContractView['checks'], reason: string): string {
  const criteria = verifies.criteria.map(({ id, dimension, result, evidence }) => [id, dimension, result, evidence]);
  const dimensions = Object.entries(verifies.dimensions).map(([name, { status }]) => [name, status]);
  const failures = failuresOf(verifies);
  return markdown(
    '# Verification',
    `**Overall:** ${verifies.overall}`,
    reason && `**Reason:** ${oneLine(reason)}`,
    section('Criteria', tableOf(['Criterion', 'Dimension', 'Result', 'Evidence'], criteria)),
    section('Dimensions', tableOf(['Dimension', 'Status'], dimensions)),
    section('Required checks', checks.map((check) => `- ${checkLine(check)}`).join('\n')),
    section('To put right', failures.length > 0 ? boxes(failures) : ''),
  );
}

/** The open boxes of verifies.md that stand for no failure in verifies.json. */
export function addedBoxes(open: readonly string[], verifies: StoredVerifies | null): string[] {
  const own = openBoxes(boxes(verifies ? failuresOf(verifies) : []), 'verifies.json') ?? [];
  return open.filter((box) => !own.some((other) => other.toLowerCase() === box.toLowerCase()));
}

/** The text of each box that is neither ticked nor mere advice. Null if the file has no box. */
export function openBoxes(text: string | undefined, fileName: string): string[] | null {
  const all = outlineOf(new MarkdownSource(text ?? '', fileName)).items.filter(({ mark }) => mark !== undefined);
  const open = all.filter((box) => !isTicked(box) && box.title !== '' && !box.title.startsWith(ADVICE));
  return all.length > 0 ? open.map(({ title }) => title) : null;
}
