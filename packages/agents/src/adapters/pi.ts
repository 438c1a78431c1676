import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { findNode } from '@slipway/programs';
import * as z from 'zod';
import { findPi } from './pi-package';
import { configurePi, preventMigration } from './pi-setup';
import { filesOf, filesOfProgram } from './program-files';
import { describeTool, eventReader, runProgram, unanswered } from './run-program';
import type { Ending, Session, SessionOptions } from './types';

/** Keeps the repository's .pi folder and instruction files from configuring Pi. */
const ISOLATION = [
  '--offline',
  '--no-approve',
  '--no-extensions',
  '--no-mcp',
  '--no-skills',
  '--no-prompt-templates',
  '--no-themes',
  '--no-context-files',
];

const PiUsage = z
  .object({ totalTokens: z.number(), cost: z.object({ total: z.number() }) })
  .transform(({ totalTokens, cost }) => ({ tokens: totalTokens, usd: cost.total }));

const Message = z.object({
  role: z.literal('assistant'),
  content: z.array(z.object({ text: z.string().optional() })),
  stopReason: z.string(),
  errorMessage: z.string().optional(),
  usage: PiUsage,
});

const Event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('message_end'), message: Message }),
  z.object({ type: z.literal('tool_execution_start'), toolName: z.string(), args: z.unknown() }),
  z.object({ type: z.literal('compaction_end'), result: z.object({ usage: PiUsage }) }),
]);

export async function open(options: SessionOptions): Promise<Session> {
  const { spec, dir, writes } = options;
  const { model, env } = await configurePi(options);
  const pi = findPi();
  const node = await findNode(options.env);
  const extensions = spec.extensions ?? [];
  const readable = [...filesOfProgram(node), ...[pi, ...extensions].flatMap(filesOf)];
  const command = [
    ...[node, pi, '--print', '--mode', 'json', '--model', model, ...ISOLATION],
    ...['--agent-dir', dir, '--session-dir', join(dir, 'sessions'), '--session-id', randomUUID()],
    ...['--append-system-prompt', join(dir, 'role.md')],
    ...toolOptions(spec.tools, writes),
    ...(spec.thinking === undefined ? [] : ['--thinking', spec.thinking]),
    ...extensions.flatMap((extension) => ['--extension', extension]),
  ];
  let started = false;

  return {
    get started() {
      return started;
    },
    async send({ message, timeoutMs }) {
      let ending = null as Ending | null;
      const onLine = eventReader(Event, (event) => {
        if (event.type === 'tool_execution_start') options.onTool(describeTool(event.toolName, event.args));
        else if (event.type === 'compaction_end') options.onUsage(event.result.usage);
        else {
          started = true;
          ending = take(event.message, options);
        }
      });
      await preventMigration(options);
      const result = await runProgram(options, { command, stdin: message, timeoutMs, onLine, env, readable });
      if (result.ending !== 'exited') return unanswered('pi', result);
      // Pi exits 0 when a request fails, and 1 when it cannot make one.
      if (ending && (ending.type === 'model_error' || result.exitCode === 0)) return ending;
      const refusal = /No API key.*|Model ".*" not found\./.exec(result.stderr)?.[0];
      return refusal === undefined ? unanswered('pi', result) : { type: 'model_error', message: refusal };
    },
  };
}

/** A read-only role searches with the shell, since Pi's grep and find tools would download rg and fd. */
function toolOptions(tools: readonly string[] | undefined, writes: boolean): string[] {
  if (tools === undefined) return writes ? [] : ['--exclude-tools', 'edit,write'];
  return tools.length === 0 ? ['--no-tools'] : ['--tools', tools.join(',')];
}

/** Reports one message of the model, and says how the turn ends if no other follows. */
function take(
  { content, stopReason, errorMessage, usage }: z.infer<typeof Message>,
  options: SessionOptions,
): Ending | null {
  const text = content.flatMap((block) => block.text ?? []).join('\n');
  options.onUsage(usage);
  options.onText(text);
  if (stopReason === 'error') return { type: 'model_error', message: errorMessage ?? 'no reason given' };
  return stopReason === 'stop' || stopReason === 'length' ? { type: 'answered', text } : null;
}
