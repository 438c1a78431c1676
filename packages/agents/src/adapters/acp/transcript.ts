import type { ContentChunk, ToolCallLocation, ToolCallUpdate } from '@agentclientprotocol/sdk';
import * as z from 'zod';
import { describeTool } from '../shared/run-program';
import type { AgentSessionOptions } from '../types';

const MAX_MESSAGE_LENGTH = 2 * 1024 * 1024;

const ToolInput = z.object({ command: z.string(), pattern: z.string() }).partial();

/** Puts together what an agent says and does in one turn, from the pieces in which it arrives. */
export class Transcript {
  /** Whether the model has said or done anything. */
  modelReplied = false;
  private message = '';
  private messageId: ContentChunk['messageId'];
  private lastMessage = '';
  private readonly toolCalls = new Map<string, ToolCallUpdate>();
  private readonly reported = new Set<string>();

  constructor(private readonly options: Pick<AgentSessionOptions, 'onText' | 'onTool' | 'sandbox'>) {}

  addText({ content, messageId }: ContentChunk): void {
    if (content.type !== 'text') return;
    if (messageId !== this.messageId) this.endMessage();
    this.modelReplied = true;
    this.messageId = messageId;
    this.message += content.text;
    if (this.message.length > 2 * MAX_MESSAGE_LENGTH) this.message = this.message.slice(-MAX_MESSAGE_LENGTH);
  }

  /** Returns all that is known of the call, since an update holds only what has changed. */
  addToolCall(update: ToolCallUpdate): ToolCallUpdate {
    const { toolCallId } = update;
    const known = this.toolCalls.get(toolCallId);
    if (!known) this.endMessage();
    this.modelReplied = true;
    const call = {
      toolCallId,
      kind: update.kind ?? known?.kind,
      title: update.title ?? known?.title,
      locations: update.locations ?? known?.locations,
      rawInput: ToolInput.safeParse(update.rawInput).data ?? known?.rawInput,
    };
    this.toolCalls.set(toolCallId, call);
    // While a call is pending, its input may still be on its way.
    if ((update.status ?? 'pending') !== 'pending') this.report(call);
    return call;
  }

  /** Puts a call in the run's log, once. */
  report({ toolCallId, kind, title, locations, rawInput }: ToolCallUpdate, note = ''): void {
    if (this.reported.has(toolCallId)) return;
    this.reported.add(toolCallId);
    const { command, pattern } = ToolInput.safeParse(rawInput).data ?? {};
    const shorten = ({ path }: ToolCallLocation): string => path.replace(`${this.options.sandbox.workspaceDir}/`, '');
    const paths = kind === 'execute' ? '' : (locations ?? []).map(shorten).join(', ');
    const subject = command ?? pattern ?? (paths || title) ?? '';
    this.options.onTool(describeTool(`${kind ?? 'other'}${note}`, { command: subject }));
  }

  /** Returns the last thing that the agent said. */
  end(): string {
    for (const call of this.toolCalls.values()) this.report(call);
    this.endMessage();
    return this.lastMessage;
  }

  private endMessage(): void {
    if (this.message.trim() !== '') {
      this.lastMessage = this.message;
      this.options.onText(this.message);
    }
    this.message = '';
  }
}
