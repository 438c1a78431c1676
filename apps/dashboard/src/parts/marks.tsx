// The small things that every page shows. A tone always comes with a shape and a word, never as a colour alone.
import { shortSha } from '@slipway/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { age, type Mark, type Tone, webUrl } from '../model/words';

const SHAPES: Record<Tone, string> = {
  good: 'M3 8.5l3.5 3.5L13 4.5',
  bad: 'M4 4l8 8M12 4l-8 8',
  warning: 'M8 3v6M8 12.6v.1',
  busy: 'M8 3a5 5 0 1 1-5 5',
  quiet: 'M4.5 8h7',
};

export function Icon({ tone }: { tone: Tone }): ReactNode {
  return (
    <svg className={`icon ${tone}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={SHAPES[tone]} />
    </svg>
  );
}

export function Badge({ label, tone }: Mark): ReactNode {
  return (
    <span className={`badge ${tone}`}>
      <Icon tone={tone} />
      {label}
    </span>
  );
}

export function Sha({ sha }: { sha: string }): ReactNode {
  return <code title={sha}>{shortSha(sha)}</code>;
}

/** The only way in which somebody else's text becomes a link. */
export function WebLink({ url, children = url }: { url: string; children?: ReactNode }): ReactNode {
  const href = webUrl(url);
  return href === null ? (
    children
  ) : (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

export function Meter({ done, total, label }: { done: number; total: number; label: string }): ReactNode {
  return (
    <span className="meter">
      <progress value={done} max={Math.max(1, total)} aria-label={label} />
      {done}/{total}
    </span>
  );
}

/** With no `everyMs` the time stands still. */
export function useNow(everyMs: number | null): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (everyMs === null) return;
    const timer = setInterval(() => tick((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now();
}

export function Age({ time }: { time: string }): ReactNode {
  const now = useNow(20_000);
  return (
    <time dateTime={time} title={new Date(time).toLocaleString()}>
      {age(now - Date.parse(time))}
    </time>
  );
}

export function Nothing(): ReactNode {
  return <span className="muted">–</span>;
}
