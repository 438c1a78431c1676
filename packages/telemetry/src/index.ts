export { createLog } from './log';
export { ThrottledLog } from './throttled-log';
export { openTracer } from './open-tracer';
export type { Span, Tracer } from './tracer';
