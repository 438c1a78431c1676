// What a person can do about a run, as commands that work when pasted.
import { join, relative } from 'node:path';
import { isFinished, isUnresolved, type Question, type RunDetail, type RunSummary } from '@slipway/contracts';
import { commandLine, pathArgument, quote } from '../invocation';
import type { GlobalOptions } from '../options';
import type { Line } from '../output';
import { line, pullRequestUrl, shorten } from './format';

/** A summary will do, and a run's detail gives more to choose from. */
export type KnownRun = RunSummary & Partial<Pick<RunDetail, 'findings' | 'repository' | 'head' | 'base' | 'evidence'>>;

interface Suggestion {
  label: string;
  command: string;
}

interface Advice {
  others: Suggestion[];
  /** The usual way on. Its label is left out where the command says it all. */
  next: Partial<Suggestion> & Pick<Suggestion, 'command'>;
}

export interface AdviceOptions extends GlobalOptions {
  /** The command that gave the run its input, where that is known. */
  again?: string;
}

type CommandBuilder = (...words: string[]) => string;

function hasWork({ head, base, next_action }: KnownRun): boolean {
  return Boolean(head && head.sha !== base) || (next_action?.type === 'start_again' && next_action.has_work);
}

const only = (command: string, label?: string): Advice => ({ others: [], next: { command, label } });

/** A command that decides something names what was shown, so that it is refused if it is pasted too late. */
function withFingerprint({ about }: KnownRun, slipway: CommandBuilder): CommandBuilder {
  return (...words) => slipway(...words, ...(about ? ['--about', about] : []));
}

function answering(run: KnownRun, question: Question, slipway: CommandBuilder): Advice {
  const { id } = run;
  const decide = withFingerprint(run, slipway);
  if (question.id === 'approve_plan') {
    const others = [
      { label: 'To read the whole plan', command: slipway('status', question.child ?? id) },
      { label: 'To use your own version of it', command: decide('approve', id, '--plan', 'FILE') },
      { label: 'To send it back', command: decide('reject', id, '--reason', 'TEXT') },
    ];
    return { others, next: { command: decide('approve', id) } };
  }
  const ways = question.choices.map((choice) => ({
    // To build on somebody else's commits is never suggested as the usual answer: it needs a look first.
    usual: choice.id !== 'build',
    label: shorten(choice.label) + (choice.value ? `, in place of ${choice.value}` : ''),
    command: decide('answer', id, choice.id, ...(choice.value ? ['--value', choice.value] : [])),
  }));
  const next = ways.find(({ usual }) => usual) ?? { command: slipway('status', id) };
  return { others: ways.filter((way) => way !== next), next };
}

function afterBlock(run: KnownRun, slipway: CommandBuilder, again: string | undefined): Advice {
  const { id, next_action: action, repository } = run;
  const checkout = repository?.checkout ? relative('.', repository.location) : '';
  switch (action?.type) {
    case 'run_next_phase':
      return only(slipway('task', pathArgument(join(checkout, action.folder))));
    case 'apply_patch':
      return only(`${slipway('diff', id)} | git${checkout && ` -C ${quote(checkout)}`} apply`);
    case 'commit_patches': {
      const mark = `give their features the status "completed" in ${shorten(action.path)}`;
      const label = `First commit what you keep of the patches, and ${mark}`;
      return only(again ?? slipway('queue', pathArgument(action.path)), label);
    }
    case 'retry_commit':
      return {
        others: [
          { label: 'To name another commit', command: slipway('resume', id, '--from', 'REF') },
          { label: 'To go on without your commit', command: slipway('resume', id, '--no-from') },
        ],
        next: { label: 'Once that is mended, this tries your commit again', command: slipway('resume', id) },
      };
    case 'settle_old_failures':
      return afterOldFailures(id, action.can_tolerate, slipway);
    case 'raise_token_limit':
      return only(slipway('resume', action.run_id), 'Raise limits.budget_tokens in the configuration first');
    case 'raise_budget':
      return raisingBudget(run, slipway);
    default:
      return resuming(run, slipway);
  }
}

function afterOldFailures(id: string, canTolerate: boolean, slipway: CommandBuilder): Advice {
  const tolerate = { label: 'To deliver in spite of them', command: slipway('resume', id, '--tolerate-failing') };
  return {
    others: [
      { label: 'To read the failures', command: slipway('logs', id, '--full') },
      { label: 'If the task is to mend them, to have a fixer try', command: slipway('resume', id, '--note', 'TEXT') },
      { label: 'To test with another command', command: slipway('resume', id, '--verify', 'COMMAND') },
      ...(canTolerate ? [tolerate] : []),
    ],
    next: { label: 'Once the base is mended', command: slipway('resume', id) },
  };
}

function raisingBudget({ id, parent, cost }: KnownRun, slipway: CommandBuilder): Advice {
  // One budget covers a parent and its children, so only the parent knows what was spent.
  if (parent) return only(slipway('status', parent));
  const total = Math.max(1, Math.ceil(cost.usd * 2));
  const label = `To go on with $${total} in all, or any total that you give`;
  return only(slipway('resume', id, '--budget', String(total)), label);
}

function resuming(run: KnownRun, slipway: CommandBuilder): Advice {
  const { id, state, findings = [] } = run;
  const next = { command: slipway('resume', id) };
  if (state === 'paused')
    return { others: [{ label: 'To read its log', command: slipway('logs', id, '--full') }], next };

  const others: Suggestion[] = [];
  if (hasWork(run) && !run.is_check) {
    others.push({ label: 'To see the work', command: slipway('diff', id) });
    others.push({ label: 'To mend it yourself', command: slipway('checkout', id) });
  }
  const waivable = findings.find((finding) => isUnresolved(finding) && finding.source !== 'verification');
  if (waivable) {
    // Suspected credentials are offered together, since a resume has the fixer remove those that are not waived. So
    // are changed tests, of which one change can make many findings.
    const proven = findings.filter((one) => isUnresolved(one) && one.source === 'proof');
    const groups = ['security', 'tests'].map((category) => proven.filter((one) => one.category === category));
    const ids = (groups.find((group) => group.length > 0) ?? [waivable]).map((finding) => finding.id);
    const command = withFingerprint(run, slipway)('resume', id, ...ids.flatMap((one) => ['--waive', one]));
    others.push({ label: `To accept ${ids.join(', ')} as ${ids.length === 1 ? 'it is' : 'they are'}`, command });
  }
  others.push({ label: 'To give the agents a hint', command: slipway('resume', id, '--note', 'TEXT') });
  return { others, next };
}

function afterSuccess(run: KnownRun, slipway: CommandBuilder): Advice {
  const { id, result, children, children_are, pull_request } = run;
  // Such a queue has no diff and nothing to clean up, but its status names the branches of the earlier deliveries.
  if (children_are === 'features' && !children.some((child) => child.result?.status === 'SUCCESS'))
    return { others: [], next: { command: slipway('status', id) } };
  const proposed = [result, ...children.map((child) => child.result)].some(pullRequestUrl);
  if (!proposed) return { others: [], next: { command: slipway('diff', id) } };
  // The branch may be a person's, so nothing invites its removal.
  if (run.is_revision) return only(slipway('status', id), 'To see how the pull request fares');
  if (pull_request?.state === 'merged') return only(slipway('cleanup', id));
  if (pull_request?.state === 'closed')
    return only(slipway('cleanup', id, '--force'), 'The pull request was closed unmerged. This removes its branch');
  const revise = { label: 'To act on comments, failed checks or a conflict', command: slipway('revise', id) };
  const others = children.length > 0 ? [{ ...revise, command: slipway('revise', 'PULL_REQUEST_URL') }] : [revise];
  const order = children_are === 'features' ? 'each after those that it builds on' : 'in the order that they give';
  const merge = children.length > 0 ? `the pull requests, ${order}` : 'the pull request';
  return { others, next: { label: `First review and merge ${merge}`, command: slipway('cleanup', id) } };
}

function afterCheck({ id, state, pull_request }: KnownRun, slipway: CommandBuilder): Advice {
  const canRevise = state === 'failed' && pull_request?.state === 'open';
  const revise = { label: 'To have agents mend it', command: slipway('revise', pull_request?.url ?? '') };
  return { others: canRevise ? [revise] : [], next: { command: slipway('logs', id, '--full') } };
}

function adviceFor(run: KnownRun, options: AdviceOptions): Advice {
  const slipway: CommandBuilder = (...words) => commandLine(options, ...words);
  const { id, result, question } = run;
  if (run.is_check && isFinished(run.state)) return afterCheck(run, slipway);
  if (!result)
    return {
      others: [],
      next: { command: run.state === 'completed' ? slipway('logs', id) : slipway('wait', run.parent ?? id) },
    };
  if (result.status === 'SUCCESS') return afterSuccess(run, slipway);
  if (result.status === 'BLOCKED')
    return question ? answering(run, question, slipway) : afterBlock(run, slipway, options.again);
  return {
    others: hasWork(run) ? [{ label: 'To get the work so far', command: slipway('checkout', id) }] : [],
    next: {
      label: 'This run cannot go on, and the same input starts a new one. Its log shows what it did',
      command: slipway('logs', id, '--full'),
    },
  };
}

/** The last line is `Next: ` and a command, with nothing else on it. */
export function adviceLines(run: KnownRun, options: AdviceOptions): Line[] {
  const { others, next } = adviceFor(run, options);
  return [
    ...others.map(({ label, command }) => line(`  ${label}: ${command}`)),
    ...(next.label ? [line(`  ${next.label}.`)] : []),
    line(`Next: ${next.command}`, 'strong'),
  ];
}
