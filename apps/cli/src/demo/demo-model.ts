// A bundle of its own, so that no other command has to load the mock server.
import { type ChatMessage, LLMock } from '@copilotkit/aimock';
import type { Script } from './replies';

function textOf({ content }: ChatMessage): string {
  return typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('\n');
}

/** Serves the script on loopback, in the OpenAI protocol. */
export async function startDemoModel(script: Script): Promise<{ url: string; stop: () => Promise<void> }> {
  const server = new LLMock({ host: '127.0.0.1', port: 0, chunkSize: 4096, logLevel: 'silent' });
  server.on({ predicate: () => true }, ({ messages }) => {
    const reply = script({
      prompt: messages
        .filter(({ role }) => role === 'user')
        .map(textOf)
        .join('\n\n'),
      toolCalls: messages.filter(({ role }) => role === 'tool').length,
    });
    if ('envelope' in reply) return { content: JSON.stringify(reply.envelope) };
    return { toolCalls: [{ name: reply.tool, arguments: JSON.stringify(reply.input) }] };
  });
  return { url: `${await server.start()}/v1`, stop: () => server.stop() };
}
