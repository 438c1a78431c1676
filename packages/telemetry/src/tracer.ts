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
