import { parseVariables } from '@slipway/contracts';
import type { Logger } from 'pino';
import * as z from 'zod';

type Attributes = Record<string, string | number | undefined>;

export interface SpanStart {
  name: string;
  /** Each run is one trace. */
  runId: string;
  /** `run` is the trace's root, whose id follows from the run's, so that any process can name it at any time. */
  role: 'run' | 'producer' | 'consumer';
  /** A W3C `traceparent`. Without one that can be read, the parent is the run. */
  parent?: string | undefined;
  startedAt?: Date;
  attributes: Attributes;
}

export interface Span {
  /** To put in a job or a result, so that its receiver's span becomes a child of this one. */
  readonly traceparent: string | undefined;
  end(ending?: { attributes?: Attributes; error?: string | undefined }): void;
}

export interface Tracer {
  start(span: SpanStart): Span;
  /** Exports the remaining spans, without waiting long for a collector that is down. Never rejects. */
  close(): Promise<void>;
}

const NO_SPAN: Span = { traceparent: undefined, end: () => undefined };
const NO_TRACER: Tracer = { start: () => NO_SPAN, close: () => Promise.resolve() };

const Endpoint = z.url({ protocol: /^https?$/, error: 'write it as http://collector:4318' }).optional();
const Variables = z.object({ OTEL_EXPORTER_OTLP_ENDPOINT: Endpoint, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: Endpoint });

/** With no collector named, the SDK is not even loaded. */
export async function openTracer(service: string, env: NodeJS.ProcessEnv, log: Logger): Promise<Tracer> {
  const { OTEL_EXPORTER_OTLP_ENDPOINT: base, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: whole } = parseVariables(
    Variables,
    env,
  );
  const url = whole ?? (base && `${base.replace(/\/+$/, '')}/v1/traces`);
  if (!url) return NO_TRACER;
  const { OtlpTracer } = await import('./otlp-tracer');
  return new OtlpTracer(service, url, log);
}
