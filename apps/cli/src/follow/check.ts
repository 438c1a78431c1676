// How a run of `slipway check` ends. It delivers nothing, so it has a verdict in place of a result block.
import { isUnresolved, type RunDetail, shortSha } from '@slipway/contracts';
import { table } from '../output';
import { findingLine, shorten } from './format';
import type { KnownRun } from './next';

export interface CheckReport {
  passed: boolean;
  commit: string | null;
  verdict: string;
  tests: 'passed' | 'failed' | 'not-run';
  findings: RunDetail['findings'];
}

export function checkReport({ state, head, evidence, findings = [] }: KnownRun): CheckReport {
  const verification = evidence?.verification;
  return {
    passed: state === 'completed',
    commit: head?.sha ?? null,
    verdict: evidence?.review?.verdict ?? 'NOT_RUN',
    tests: verification ? (verification.passed ? 'passed' : 'failed') : 'not-run',
    findings: findings.filter((finding) => isUnresolved(finding) || finding.status === 'noted'),
  };
}

export function checkLines(run: KnownRun): string[] {
  const { commit, verdict, tests, findings } = checkReport(run);
  const commands = run.evidence?.verification?.commands ?? [];
  const facts = [
    ['Commit', commit ? shortSha(commit) : '-'],
    ['Review', verdict],
    ['Tests', tests],
    ...commands.map(({ command, result, summary }) => [
      '',
      `${shorten(command)}: ${result}${summary && ` (${shorten(summary)})`}`,
    ]),
  ];
  const found = findings.map((one) => `  ${findingLine(one)}${isUnresolved(one) ? '' : ', which blocks nothing'}`);
  return [...table(facts), ...(found.length > 0 ? ['', 'Findings', ...found] : [])];
}
