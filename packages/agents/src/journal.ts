import { clip, oneLine } from '@slipway/contracts';

const MAX_SUMMARY_LENGTH = 8000;
const MAX_ENTRY_LENGTH = 600;

/** The latest of what an agent said and did. It serves as the summary, since a model that is full or rate-limited cannot write one. */
export class Journal {
  private readonly entries: string[] = [];
  private length = 0;

  constructor(earlier: string) {
    for (const line of earlier.split('\n')) this.add(line);
  }

  said(text: string): void {
    if (text.trim() !== '') this.add(`Said: ${text}`);
  }

  did(toolCall: string): void {
    this.add(`Called ${toolCall}`);
  }

  summary(): string {
    return this.entries.join('\n');
  }

  private add(text: string): void {
    const entry = clip(oneLine(text), MAX_ENTRY_LENGTH);
    if (entry === '') return;
    this.entries.push(entry);
    this.length += entry.length + 1;
    while (this.length > MAX_SUMMARY_LENGTH) this.length -= (this.entries.shift() ?? '').length + 1;
  }
}
