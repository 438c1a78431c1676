// A run can wait all night for a person. Drawn to scale, its work would be a sliver, so long idle stretches are cut
// short.

export interface Span {
  start: number;
  end: number;
}

export interface TimeAxis {
  /** From 0 to 1. */
  place(time: number): number;
  breaks: Span[];
  /** Round times, none inside a break. */
  ticks: number[];
}

const STEPS_S = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200, 86_400];
const MAX_TICKS = 8;
/** As shares of the working time: the shortest idle stretch that is cut, and how long it is then drawn. */
const [MIN_BREAK, DRAWN_BREAK] = [0.25, 0.06];

function merged(spans: readonly Span[]): Span[] {
  const busy: Span[] = [];
  for (const { start, end } of spans.toSorted((first, second) => first.start - second.start)) {
    const last = busy.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else busy.push({ start, end: Math.max(start, end) });
  }
  return busy;
}

export function timeAxis(spans: readonly Span[]): TimeAxis {
  const busy = merged(spans);
  const [start, end] = [busy[0]?.start ?? 0, busy.at(-1)?.end ?? 0];
  const working = Math.max(
    1000,
    busy.reduce((sum, span) => sum + span.end - span.start, 0),
  );
  const breaks = busy
    .map((span, index) => ({ start: span.end, end: busy[index + 1]?.start ?? span.end }))
    .filter((gap) => gap.end - gap.start > working * MIN_BREAK);

  const drawn = (time: number): number =>
    breaks.reduce((length, gap) => {
      const idle = gap.end - gap.start;
      return length - Math.min(1, Math.max(0, (time - gap.start) / idle)) * (idle - working * DRAWN_BREAK);
    }, time - start);
  const total = Math.max(1, drawn(end));

  const step =
    1000 * (STEPS_S.find((seconds) => seconds * 1000 * MAX_TICKS >= total) ?? Math.ceil(total / MAX_TICKS / 1000));
  const ticks: number[] = [];
  for (let time = Math.ceil(start / step) * step; time <= end; time += step) {
    const gap = breaks.find((one) => time > one.start && time < one.end);
    const last = ticks.at(-1);
    if (gap) time = Math.ceil(gap.end / step) * step - step;
    else if (last === undefined || drawn(time) - drawn(last) >= step * 0.99) ticks.push(time);
  }
  return { place: (time) => Math.min(1, Math.max(0, drawn(time) / total)), breaks, ticks };
}
