import {
  failingTests,
  type Alteration,
  describeAlteration,
  describeMutation,
  describeTests,
  type EventData,
  type RunEvent,
  shortSha,
  type VerifiedCommand,
} from '@slipway/contracts';
import type { Line } from '../output';
import { excerpt } from './excerpt';
import { shorten, findingLine, line } from './format';

const MAX_CHECKS = 10;

function gateLines({ label, gate, checks }: EventData<'gate.failed'>): Line[] {
  const failed = checks.filter((check) => !check.ok);
  return [
    line(`${shorten(label)}: gate ${gate} failed`, 'warning'),
    ...failed.slice(0, MAX_CHECKS).map(({ item, note }) => line(`  ${shorten(item)}: ${shorten(note)}`)),
    ...(failed.length > MAX_CHECKS ? [line(`  and ${failed.length - MAX_CHECKS} more`)] : []),
  ];
}

function commandLines(ran: Omit<VerifiedCommand, 'fails_at_base'> & Partial<VerifiedCommand>): Line[] {
  const { command, result, summary, output, fails_at_base, known_failures, flake } = ran;
  const atBase = fails_at_base && result === 'failed' ? '; it fails on the base too' : '';
  return [
    line(`  ${shorten(command)}: ${result}${summary && ` (${shorten(summary)})`}${atBase}`),
    ...(known_failures ? [line(`    Known failures: ${shorten(describeTests(known_failures))}`, 'warning')] : []),
    ...(flake ? [line(`    It is flaky: it failed in another try (${shorten(flake.summary)})`, 'warning')] : []),
    ...(result === 'failed' ? excerpt(output) : []).map((text) => line(`    | ${shorten(text)}`, 'quiet')),
  ];
}

function baseLines({ commit, commands, reused }: EventData<'base.tested'>): Line[] {
  if (reused) return [line(`The tests passed at the base, ${shortSha(commit)}, in an earlier run`)];
  const notable = commands.filter(({ result, flake }) => result === 'failed' || flake);
  const isRed = commands.some(({ purpose, result }) => purpose === 'verify' && result === 'failed');
  return [
    line(`The tests ${isRed ? 'already fail' : 'pass'} at the base, ${shortSha(commit)}`, isRed ? 'warning' : 'plain'),
    ...notable.flatMap(({ failing, withheld, ...ran }) => [
      ...commandLines({ ...ran, ...(failing?.count && { known_failures: failing }) }),
      ...(withheld ? [line(`    ${shorten(withheld, 600)}`, 'warning')] : []),
    ]),
  ];
}

function alterationLines(alterations: readonly Alteration[]): Line[] {
  return alterations.slice(0, MAX_CHECKS).map((one) => line(`  ${shorten(describeAlteration(one), 400)}`, 'warning'));
}

function oldTestLines({ commit, alterations, problem }: EventData<'verification.compared'>): Line[] {
  const outcome = alterations.length > 0 ? 'do not all pass' : problem ? 'were not all tried' : 'pass';
  return [
    line(`The tests and checks of the base ${outcome} on the code of ${shortSha(commit)}`),
    ...alterationLines(alterations),
    ...(problem ? [line(`  ${shorten(problem)}`, 'warning')] : []),
  ];
}

function verificationLines(runId: string, verification: EventData<'verification.completed'>): Line[] {
  const { commit, passed, commands, findings, alterations = [], mutation } = verification;
  const mutants = mutation && describeMutation(mutation);
  const hasLog = commands.some(({ log, result }) => log && result === 'failed');
  return [
    line(`Verification ${passed ? 'passed' : 'failed'} on ${shortSha(commit)}`, passed ? 'good' : 'bad'),
    ...commands.flatMap(commandLines),
    ...alterationLines(alterations),
    ...(mutants ? [line(`  ${mutants}`)] : []),
    ...(hasLog ? [line(`  Its log: slipway logs ${runId} --full`, 'quiet')] : []),
    ...findings.map((finding) => line(`  ${findingLine(finding)}`)),
  ];
}

function judgmentLine({ judgment, title, upheld, tests }: EventData<'finding.judged'>): Line {
  const { finding_id, valid, ground, reason } = judgment;
  const overruled = ground === 'false_positive' ? "the reviewer's test fails" : 'only you can change the scope';
  const proven = failingTests(tests).length > 0 ? 'upheld, with a test that fails' : 'upheld';
  const ruling = !upheld ? `dismissed (${ground})` : valid ? proven : `upheld, since ${overruled}`;
  const same = upheld && judgment.same_as ? `, as the same fault as ${shorten(judgment.same_as)}` : '';
  return line(
    `Finding ${shorten(finding_id)} ${ruling}${same}: ${shorten(title)}. ${shorten(reason)}`,
    upheld ? 'warning' : 'plain',
  );
}

function judgedLines({ overall, dimensions }: EventData<'contract.judged'>): Line[] {
  return [
    line(`The contract is ${overall === 'pass' ? 'met' : 'not met'}`, overall === 'pass' ? 'good' : 'warning'),
    ...Object.entries(dimensions)
      .filter(([, { status }]) => status === 'fail')
      .map(([name, { findings }]) => line(`  ${shorten(name)}: ${shorten(findings.join('; ')) || 'failed'}`)),
  ];
}

/** What gates, tests and reviewers said of the work. */
export function evidenceLines({ name, data, run_id }: RunEvent): Line[] {
  switch (name) {
    case 'gate.failed':
      return gateLines(data);
    case 'base.tested':
      return baseLines(data);
    case 'evaluation.checked':
      return [line(`${data.expected ? 'It is a task' : 'It is no task'}. ${shorten(data.summary, 600)}`)];
    case 'evaluation.graded':
      return [line(`Hidden tests: ${shorten(data.summary, 600)}`, data.solved ? 'good' : 'bad')];
    case 'verification.compared':
      return oldTestLines(data);
    case 'fix.explained':
      return [line(`The fixer answered ${data.findings.join(', ')} with no change: ${shorten(data.summary)}`)];
    case 'verification.completed':
      return verificationLines(run_id, data);
    case 'criteria.checked':
      return data.results.map(({ id, result, evidence }) =>
        line(`Criterion ${shorten(id)}: ${result} (${shorten(evidence)})`, result === 'PASS' ? 'plain' : 'warning'),
      );
    case 'review.completed':
      return [
        line(`Review of ${shortSha(data.commit)}: ${data.verdict}`, data.verdict === 'APPROVED' ? 'good' : 'warning'),
        ...data.findings.map((finding) => line(`  ${findingLine(finding)}`)),
      ];
    case 'review.repeated':
      return [line('No finding stands, so a fresh review reads the change')];
    case 'review.discarded':
      return [
        line(`Nothing shows that review saw all of ${shortSha(data.commit)}, so it is reviewed again`, 'warning'),
      ];
    case 'review.carried': {
      const [approved, current] = [shortSha(data.approved_commit), shortSha(data.commit)];
      return [line(`The patch is unchanged, so the approval of ${approved} holds for ${current}`)];
    }
    case 'finding.judged':
      return [judgmentLine(data)];
    case 'contract.judged':
      return judgedLines(data);
    case 'contract.failed':
      return [line(`The contract has to change: ${shorten(data.reason, 600)}`, 'warning')];
    default:
      return [];
  }
}
