import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT_CONTEXT, type SpanContext, SpanKind, SpanStatusCode, trace, TraceFlags } from '@opentelemetry/api';
import { parseTraceParent } from '@opentelemetry/core';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import {
  BasicTracerProvider,
  BatchSpanProcessor,
  RandomIdGenerator,
  type SpanExporter,
} from '@opentelemetry/sdk-trace-base';
import type { Logger } from 'pino';
import { ThrottledLog } from './throttled-log';
import type { Span, SpanStart, Tracer } from './tracer';

const LAST_EXPORT_MS = 2000;
const KINDS = { run: SpanKind.INTERNAL, producer: SpanKind.PRODUCER, consumer: SpanKind.CONSUMER };

function rootOf(runId: string): SpanContext {
  const hash = createHash('sha256').update(runId).digest('hex');
  return { traceId: hash.slice(0, 32), spanId: hash.slice(32, 48), traceFlags: TraceFlags.SAMPLED, isRemote: true };
}

/** The SDK drops spans silently when an export fails, so this wrapper logs the failure. */
function withFailureLog(exporter: SpanExporter, log: Logger): SpanExporter {
  const failures = new ThrottledLog(log);
  return {
    export: (spans, done) =>
      exporter.export(spans, (result) => {
        if (result.error) failures.warn({}, result.error, 'Cannot export spans; check OTEL_EXPORTER_OTLP_ENDPOINT.');
        done(result);
      }),
    shutdown: () => exporter.shutdown(),
  };
}

/** Registers nothing globally, since several services can share a process. */
export class OtlpTracer implements Tracer {
  private readonly provider: BasicTracerProvider;
  /** The ids for the span that is being started, if it is a root. */
  private root: SpanContext | null = null;

  constructor(service: string, url: string, log: Logger) {
    const random = new RandomIdGenerator();
    this.provider = new BasicTracerProvider({
      resource: defaultResource()
        .merge(resourceFromAttributes({ 'service.name': `slipway-${service}` }))
        .merge(detectResources({ detectors: [envDetector] })),
      idGenerator: {
        generateTraceId: () => this.root?.traceId ?? random.generateTraceId(),
        generateSpanId: () => this.root?.spanId ?? random.generateSpanId(),
      },
      spanProcessors: [new BatchSpanProcessor(withFailureLog(new OTLPTraceExporter({ url }), log))],
    });
  }

  start({ name, runId, role, parent = '', startedAt, attributes }: SpanStart): Span {
    this.root = role === 'run' ? rootOf(runId) : null;
    const context = this.root
      ? ROOT_CONTEXT
      : trace.setSpanContext(ROOT_CONTEXT, parseTraceParent(parent) ?? rootOf(runId));
    const options = { kind: KINDS[role], startTime: startedAt, attributes: { 'slipway.run.id': runId, ...attributes } };
    const span = this.provider.getTracer('slipway').startSpan(name, options, context);
    const { traceId, spanId, traceFlags } = span.spanContext();
    return {
      traceparent: `00-${traceId}-${spanId}-0${traceFlags}`,
      end({ attributes = {}, error } = {}) {
        if (error !== undefined) span.setStatus({ code: SpanStatusCode.ERROR, message: error });
        span.setAttributes(attributes).end();
      },
    };
  }

  async close(): Promise<void> {
    await Promise.race([
      // The shutdown rejects when its last export fails, which the exporter has logged already.
      this.provider.shutdown().catch(() => undefined),
      sleep(LAST_EXPORT_MS, undefined, { ref: false }),
    ]);
  }
}
