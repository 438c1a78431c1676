import { describeTokens, type RunState, type Usage } from '@slipway/contracts';

export type Tone = 'good' | 'bad' | 'warning' | 'busy' | 'quiet';

/** A status as it is shown: a word and its colour. */
export interface Mark {
  label: string;
  tone: Tone;
}

export const STATES: Record<RunState, Mark> = {
  pending: { label: 'Starting', tone: 'busy' },
  planning: { label: 'Planning', tone: 'busy' },
  plan_review: { label: 'Reviewing plan', tone: 'busy' },
  coding: { label: 'Coding', tone: 'busy' },
  qa_review: { label: 'Checking', tone: 'busy' },
  qa_fix: { label: 'Fixing', tone: 'busy' },
  parked: { label: 'Rate limited', tone: 'busy' },
  ready: { label: 'Ready', tone: 'busy' },
  delivering: { label: 'Delivering', tone: 'busy' },
  completed: { label: 'Completed', tone: 'good' },
  failed: { label: 'Failed', tone: 'bad' },
  cancelled: { label: 'Cancelled', tone: 'quiet' },
  waiting: { label: 'Has a question', tone: 'warning' },
  paused: { label: 'Paused', tone: 'warning' },
  needs_human_review: { label: 'Needs review', tone: 'warning' },
};

export function duration(ms: number): string {
  const seconds = Math.max(0, ms) / 1000;
  const [whole, minutes, hours] = [Math.floor(seconds), Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (seconds < 10) return `${Math.floor(seconds * 10) / 10} s`;
  if (minutes < 1) return `${whole} s`;
  if (hours < 1) return `${minutes} min${whole % 60 ? ` ${whole % 60} s` : ''}`;
  return hours < 48 ? `${hours} h${minutes % 60 ? ` ${minutes % 60} min` : ''}` : `${Math.floor(hours / 24)} d`;
}

export function age(ms: number): string {
  return ms < 60_000 ? 'just now' : `${duration(ms).split(' ', 2).join(' ')} ago`;
}

const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

/** Some agents report tokens and no price, and some neither: that is not the same as free. */
export function cost({ tokens, usd }: Usage): string | null {
  if (usd > 0) return `$${usd.toFixed(usd < 0.01 ? 4 : 2)}`;
  return tokens > 0 ? `${COMPACT.format(tokens)} tokens` : null;
}

/** The cost with its cached tokens, for where there is more room than in a table's cell. */
export function fullCost(usage: Usage): string | null {
  if (!usage.cached_tokens) return cost(usage);
  const tokens = describeTokens(usage, (amount) => COMPACT.format(amount));
  return usage.usd > 0 ? `${cost(usage)}, ${tokens}` : tokens;
}

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' });

export const clock = (time: string | number): string => CLOCK.format(new Date(time));

export function repoName(location: string): string {
  return (
    location
      .replace(/(\.git)?\/*$/, '')
      .split(/[/:]/)
      .at(-1) || location
  );
}

/** Null for anything but an http or https URL, which is all that may become a link. */
export function webUrl(text: string): string | null {
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? text : null;
}
