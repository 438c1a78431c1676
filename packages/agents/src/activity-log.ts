import { clip, oneLine } from '@slipway/contracts';

const MAX_SUMMARY_LENGTH = 8000;
const MAX_ENTRY_LENGTH = 600;

/**
 * The most recent things that an agent said and did. A new agent session gets them as its summary, because a model
 * whose context is full, or that is rate-limited, cannot write a summary itself.
 */
export class ActivityLog {
  private readonly entries: string[] = [];
  private length = 0;

  constructor(earlier: string) {
    for (const line of earlier.split('\n')) this.add(line);
  }

  addText(text: string): void {
    if (text.trim() !== '') this.add(`Said: ${text}`);
  }

  addToolCall(toolCall: string): void {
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
