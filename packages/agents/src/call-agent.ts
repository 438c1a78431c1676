import { clip, count, JobFailed, oneLine, type Envelope } from '@slipway/contracts';
import { Conversation } from './conversation';
import { readReport } from './report';
import type { AgentCall, GateOutcome } from './types';

const MAX_VIOLATION_LENGTH = 8000;
const MAX_REASON_LENGTH = 2000;

interface CheckedAnswer<Report> {
  /** Null unless it is good enough to be taken. */
  report: Report | null;
  violations: string[];
}

/**
 * Gives the agent its brief, and sends corrections in the same agent session until its envelope is well-formed and
 * passes the gates. Rejects with JobFailed, with JobParked (to which the caller adds `work`), or with the signal's
 * reason.
 */
export async function callAgent<Report extends Envelope>(call: AgentCall<Report>): Promise<Report> {
  const { corrections } = call.job.limits;
  const conversation = new Conversation(call);
  let violations: string[] = [];
  for (let turn = 1; ; turn++) {
    const checked = await checkAnswer(call, await conversation.ask(turn, violations), turn);
    violations = checked.violations;
    const lastTurn = turn > corrections;
    if (checked.report && (violations.length === 0 || lastTurn || conversation.overspent)) return checked.report;

    const reasons = clip(oneLine(violations.join('; ')), MAX_REASON_LENGTH);
    if (lastTurn) {
      throw new JobFailed(
        'agent',
        `The ${call.brief.role}'s answer was refused after ${count(corrections, 'correction')}: ${reasons}`,
      );
    }
    call.reporter.trace('log', `Correction ${turn} of ${corrections}: ${clip(reasons, 200)}`);
  }
}

async function checkAnswer<Report extends Envelope>(
  call: AgentCall<Report>,
  answer: string,
  turn: number,
): Promise<CheckedAnswer<Report>> {
  const { brief, reporter } = call;
  const reading = readReport(answer, brief.schema);
  if (reading.type !== 'report') {
    reporter.trace('output', `The ${brief.role}'s answer in turn ${turn}`, answer);
    if (reading.type === 'malformed') return { report: null, violations: reading.violations };
    const reason = clip(oneLine(reading.summary), MAX_REASON_LENGTH) || 'it gave no reason.';
    throw new JobFailed('agent', `The ${brief.role} gave up: ${reason}`);
  }

  const { report } = reading;
  reporter.trace('envelope', oneLine(report.summary) || `The ${brief.role}'s report`, JSON.stringify(report, null, 2));
  const outcomes = await call.check(report);
  for (const { gate, checks } of outcomes) reporter.gate({ gate, turn, checks });
  const acceptable = outcomes.every(({ advisory, checks }) => advisory === true || checks.every(({ ok }) => ok));
  return { report: acceptable ? report : null, violations: outcomes.flatMap(violationsOf) };
}

function violationsOf({ gate, checks, advisory }: GateOutcome): string[] {
  const advisoryNote = advisory
    ? ' (If this cannot be mended within your job, say why, and still report success.)'
    : '';
  return checks
    .filter(({ ok }) => !ok)
    .map(({ item, note }) => clip(`${gate}: ${item}: ${note}`, MAX_VIOLATION_LENGTH) + advisoryNote);
}
