/** The end of a stream of text, in bounded memory. */
export class Tail {
  private chunks: string[] = [];
  private length = 0;

  constructor(private readonly maxLength: number) {}

  add(chunk: string): void {
    this.chunks.push(chunk);
    this.length += chunk.length;
    if (this.length < 2 * this.maxLength) return;
    const kept = this.text();
    this.chunks = [kept];
    this.length = kept.length;
  }

  text(): string {
    return this.chunks
      .join('')
      .slice(-this.maxLength)
      .replace(/^[\udc00-\udfff]/, '');
  }
}

/** Splits on LF only, since JSON may hold other line separators, and drops a line that is longer than `maxLength`. */
export class Lines {
  private pending: string | null = '';

  constructor(
    private readonly maxLength: number,
    private readonly onLine: (line: string) => void,
  ) {}

  add(chunk: string): void {
    for (const [index, part] of chunk.split('\n').entries()) {
      if (index > 0) {
        if (this.pending !== null) this.onLine(this.pending);
        this.pending = '';
      }
      if (this.pending !== null)
        this.pending = this.pending.length + part.length > this.maxLength ? null : this.pending + part;
    }
  }

  end(): void {
    if (this.pending) this.onLine(this.pending);
  }
}
