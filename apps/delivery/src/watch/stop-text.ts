// What a run that waits for a person asks, and what to comment about it.
import { count, describeNextAction, type NextAction, type StatusComment } from '@slipway/contracts';
import { codeSpan } from '../pull-request/escaping';
import { escapeKeepingLinks } from './linked-text';

type Stop = NonNullable<StatusComment['stop']>;

const TITLE_LENGTH = 200;
const TEXT_LENGTH = 3000;
const PLAN_LENGTH = 24_000;
const MAX_LISTED = 40;

const RESUME = '`/slipway resume [NOTE]`';
const OR_STOP = 'To give up, comment `/slipway stop`.';

/** Paragraphs of Markdown. */
export function describeStop({ next_action, question, plan, findings }: Stop): string[] {
  const titles = findings.map(({ id, title }) => `- ${codeSpan(id, TITLE_LENGTH)} ${line(title)}`);
  return [
    question ? escapeKeepingLinks(question.text, TEXT_LENGTH) : '',
    ...(plan ? [`**${line(plan.title) || 'The plan'}**`, listOf(taskLines(plan), 'task')] : []),
    listOf(titles, 'finding'),
    whatToDo(next_action, question),
  ].filter(Boolean);
}

function line(text: string): string {
  return escapeKeepingLinks(text, TITLE_LENGTH);
}

/** The tasks share the room, so that what to do still fits after them. */
function taskLines({ tasks }: NonNullable<Stop['plan']>): string[] {
  const room = Math.floor(PLAN_LENGTH / Math.min(tasks.length, MAX_LISTED));
  return tasks.map(({ title, description }, index) =>
    [`${index + 1}. ${line(title)}`, escapeKeepingLinks(description, room)].filter(Boolean).join(': '),
  );
}

function listOf(lines: readonly string[], noun: string): string {
  const rest = lines.length - MAX_LISTED;
  const shown = lines.slice(0, MAX_LISTED).join('\n');
  return rest > 0 ? `${shown}\n\nThe run has ${count(rest, `more ${noun}`)}.` : shown;
}

function whatToDo(next: NextAction, question: Stop['question']): string {
  const command = codeSpan(describeNextAction(next), TEXT_LENGTH);
  switch (next.type) {
    case 'answer': {
      const choices = next.choices.map(({ id, value }) => {
        const label = question?.choices.find((choice) => choice.id === id)?.label;
        const answer = codeSpan(`/slipway answer ${id} ${value ?? ''}`, TITLE_LENGTH);
        return label ? `- ${answer}: ${line(label)}` : `- ${answer}`;
      });
      return `To answer, comment one of these:\n\n${choices.join('\n')}\n\n${OR_STOP}`;
    }
    case 'approve_plan':
      return `Comment \`/slipway approve\` to go ahead, or \`/slipway reject REASON\` for another plan. ${OR_STOP}`;
    case 'resume':
    case 'resume_features':
      return `To go on, comment ${RESUME}. ${OR_STOP}`;
    case 'guide_planner':
      return `To tell the planner more, comment \`/slipway resume NOTE\`. ${OR_STOP}`;
    case 'retry_commit':
    case 'settle_findings':
    case 'settle_old_failures':
      return `To try again, comment ${RESUME}. ${OR_STOP} The command line has more choices: ${command}`;
    case 'raise_budget':
    case 'raise_token_limit':
      return `A comment cannot raise this limit. On the command line: ${command}. ${OR_STOP}`;
    case 'apply_patch':
    case 'commit_patches':
    case 'run_next_phase':
    case 'start_again':
    case 'wait':
    case 'read_status':
    case 'read_result':
      return `On the command line: ${command}`;
  }
}
