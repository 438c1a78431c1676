export { createLog } from './log';
export { openTracer, type Span, type Tracer } from './tracer';
