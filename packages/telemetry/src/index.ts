export { createLog } from './log';
export { ThrottledLog } from './throttled-log';
export { openTracer, type Span, type Tracer } from './tracer';
