import { parseVariables } from '@slipway/contracts';
import type { Logger } from 'pino';
import * as z from 'zod';
import type { Span, Tracer } from './tracer';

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
