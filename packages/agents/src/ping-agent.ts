import { clip, Envelope, messageOf, oneLine, type AgentSpec } from '@slipway/contracts';
import type { Sandbox } from '@slipway/sandbox';
import { openAgentSession } from './adapters';
import type { TurnOutcome } from './adapters/types';
import { classifyModelError, jobFailureFor } from './model-errors';
import { paragraphs } from './briefs/markup';
import { heading } from './messages';
import { outputSchema, readReport } from './report';

const TIMEOUT_S = 120;

export interface PingOptions {
  spec: AgentSpec;
  sandbox: Sandbox;
  scratchDir: string;
  env: NodeJS.ProcessEnv;
}

/** One real call, with no retry, to show that the program, the key and the model work together. Never rejects. */
export async function pingAgent(ping: PingOptions): Promise<{ ok: boolean; detail: string }> {
  const { spec } = ping;
  const outcome = await ask(ping).catch((error: unknown): TurnOutcome => ({
    type: 'crashed',
    message: messageOf(error),
  }));
  switch (outcome.type) {
    case 'answered':
      return readReport(outcome.text, Envelope).type === 'report'
        ? { ok: true, detail: `${spec.model ?? spec.command?.[0] ?? spec.use} answered.` }
        : {
            ok: false,
            detail: `It answered, but not with the report that was asked for: ${clip(oneLine(outcome.text), 200)}`,
          };
    case 'timed_out':
      return { ok: false, detail: `No answer in ${TIMEOUT_S} s; check the network and the agent's configuration.` };
    case 'crashed':
      return { ok: false, detail: outcome.message };
    case 'model_error':
      return { ok: false, detail: jobFailureFor(classifyModelError(outcome, new Date()), spec).message };
  }
}

async function ask({ spec, sandbox, scratchDir, env }: PingOptions): Promise<TurnOutcome> {
  const who = { role: 'scout', lens: null } as const;
  const ignore = (): void => undefined;
  const agentSession = await openAgentSession(scratchDir, {
    spec,
    sandbox,
    env,
    system: 'You are answering a connection test.',
    writes: false,
    requestFields: {
      ...who,
      repo: 'ping',
      output_schema: outputSchema(Envelope),
      task: null,
      criteria: [],
      findings: [],
    },
    onText: ignore,
    onTool: ignore,
    onLog: ignore,
    onUsage: ignore,
  });
  const message = paragraphs(
    heading(who),
    'This is a connection test. Use no tool, and answer only: {"status": "success"}',
  );
  return agentSession.send({ number: 1, message, violations: [], timeoutMs: TIMEOUT_S * 1000 });
}
