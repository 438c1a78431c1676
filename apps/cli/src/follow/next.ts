// What a person can do about a run, as commands that work when pasted.
import { join, relative } from 'node:path';
import type { Question, RunDetail, RunSummary } from '@slipway/contracts';
import { commandLine, pathArgument, quote } from '../invocation';
import type { GlobalOptions } from '../options';
import type { Line } from '../output';
import { brief, line } from './words';

/** A summary will do, and a run's detail gives more to choose from. */
export type KnownRun = RunSummary & Partial<Pick<RunDetail, 'findings' | 'repository' | 'head' | 'base'>>;

interface Way {
  label: string;
  command: string;
}

interface Advice {
  others: Way[];
  /** The usual way on. Its label is left out where the command says it all. */
  next: Partial<Way> & Pick<Way, 'command'>;
}

export interface AdviceOptions extends GlobalOptions {
  /** The command that gave the run its input, where that is known. */
  again?: string;
}

type Spell = (...words: string[]) => string;

const hasWork = ({ head, base, next = '' }: KnownRun): boolean =>
  Boolean(head && head.sha !== base) || next.includes('slipway checkout');

/** For commands that decide something: each names what was shown, so it is refused if it is pasted too late. */
function deciding({ about }: KnownRun, slipway: Spell): Spell {
  return (...words) => slipway(...words, ...(about ? ['--about', about] : []));
}

function answering(run: KnownRun, question: Question, slipway: Spell): Advice {
  const { id } = run;
  const decide = deciding(run, slipway);
  if (question.id === 'approve_plan') {
    const others = [
      { label: 'To read the whole plan', command: slipway('status', question.child ?? id) },
      { label: 'To use your own version of it', command: decide('approve', id, '--plan', 'FILE') },
      { label: 'To send it back', command: decide('reject', id, '--reason', 'TEXT') },
    ];
    return { others, next: { command: decide('approve', id) } };
  }
  const ways = question.choices.map((choice) => ({
    // Building on somebody's commits is never the one to paste unread.
    usual: choice.id !== 'build',
    label: brief(choice.label) + (choice.value ? `, in place of ${choice.value}` : ''),
    command: decide('answer', id, choice.id, ...(choice.value ? ['--value', choice.value] : [])),
  }));
  const next = ways.find(({ usual }) => usual) ?? { command: slipway('status', id) };
  return { others: ways.filter((way) => way !== next), next };
}

function afterPause(run: KnownRun, slipway: Spell): Advice | null {
  const { id, next = '', repository, cost } = run;
  const checkout = repository?.checkout ? relative('.', repository.location) : '';
  const only = (command: string, label?: string): Advice => ({ others: [], next: { command, label } });

  const [, folder] = /^slipway task (.+)$/s.exec(next) ?? [];
  if (folder !== undefined) return only(slipway('task', pathArgument(join(checkout, folder))));
  if (next.endsWith('| git apply'))
    return only(`${slipway('diff', id)} | git${checkout && ` -C ${quote(checkout)}`} apply`);
  if (next.includes('--no-from')) {
    const others = [
      { label: 'To name another commit', command: slipway('resume', id, '--from', 'REF') },
      { label: 'To go on without your commit', command: slipway('resume', id, '--no-from') },
    ];
    return {
      others,
      next: { label: 'Once that is mended, this tries your commit again', command: slipway('resume', id) },
    };
  }
  if (next.includes('budget_tokens'))
    return only(slipway('resume', run.parent ?? id), 'Raise limits.budget_tokens in the configuration first');
  if (!next.includes('--budget')) return null;
  // One budget covers a parent and its children, so the parent knows what was spent.
  if (run.parent) return only(slipway('status', run.parent));
  const total = Math.max(1, Math.ceil(cost.usd * 2));
  return only(
    slipway('resume', id, '--budget', String(total)),
    `To go on with $${total} in all, or any total that you give`,
  );
}

function afterBlock(run: KnownRun, slipway: Spell, again: string | undefined): Advice {
  const { id, state, next = '', findings = [] } = run;
  const special = state === 'paused' ? afterPause(run, slipway) : null;
  if (special) return special;
  const [, file] = /^commit the patches, mark their features completed in (.+), and give/s.exec(next) ?? [];
  if (file !== undefined) {
    const label = `First commit what you keep of the patches, and give their features the status "completed" in ${brief(file)}`;
    return { others: [], next: { label, command: again ?? slipway('queue', pathArgument(file)) } };
  }
  const resume = { command: slipway('resume', id) };
  if (state === 'paused')
    return { others: [{ label: 'To read its log', command: slipway('logs', id, '--full') }], next: resume };

  const waivable = findings.find(
    ({ status, source }) => ['open', 'valid'].includes(status) && source !== 'verification',
  );
  const others = [
    ...(hasWork(run)
      ? [
          { label: 'To see the work', command: slipway('diff', id) },
          { label: 'To mend it yourself', command: slipway('checkout', id) },
        ]
      : []),
    ...(waivable
      ? [
          {
            label: `To accept ${waivable.id} as it is`,
            command: deciding(run, slipway)('resume', id, '--waive', waivable.id),
          },
        ]
      : []),
    { label: 'To give the agents a hint', command: slipway('resume', id, '--note', 'TEXT') },
  ];
  return { others, next: resume };
}

function afterSuccess({ id, result, children, children_are }: KnownRun, slipway: Spell): Advice {
  // Such a queue has no diff and nothing to clean up, but its status names the branches of the earlier deliveries.
  if (children_are === 'features' && !children.some((child) => child.result?.status === 'SUCCESS'))
    return { others: [], next: { command: slipway('status', id) } };
  const proposed = [result, ...children.map((child) => child.result)].some((part) => part?.delivery.startsWith('http'));
  if (!proposed) return { others: [], next: { command: slipway('diff', id) } };
  const order = children_are === 'features' ? 'each after those that it builds on' : 'in the order that they give';
  const merge = children.length > 0 ? `the pull requests, ${order}` : 'the pull request';
  return { others: [], next: { label: `First review and merge ${merge}`, command: slipway('cleanup', id) } };
}

function adviceFor(run: KnownRun, options: AdviceOptions): Advice {
  const slipway: Spell = (...words) => commandLine(options, ...words);
  const { id, result, question } = run;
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
