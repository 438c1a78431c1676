// The requests that come before a prompt.
import { type ClientContext, PROTOCOL_VERSION, RequestError } from '@agentclientprotocol/sdk';
import { JobFailed, orElse } from '@slipway/contracts';
import * as z from 'zod';

const Initialized = z.object({
  protocolVersion: z.number(),
  agentInfo: z.object({ name: z.string() }).nullish(),
  agentCapabilities: z
    .object({
      loadSession: orElse(z.boolean(), false),
      sessionCapabilities: z.object({ resume: z.object({}).nullish() }).nullish(),
    })
    .nullish(),
});

const NewSession = z.object({ sessionId: z.string() });

export interface AgentInfo {
  name: string | undefined;
  /** The request that opens an earlier session, if it has one. */
  reopenWith: 'session/resume' | 'session/load' | null;
}

export interface OpenedSession {
  sessionId: string;
  isNew: boolean;
  /** The agent's whole answer. */
  opened: unknown;
}

/** Slipway offers the agent neither files nor terminals: those would run outside the sandbox. */
export async function initialize(agent: ClientContext, program: string): Promise<AgentInfo> {
  const { protocolVersion, agentInfo, agentCapabilities } = Initialized.parse(
    await agent.request('initialize', { protocolVersion: PROTOCOL_VERSION, clientCapabilities: {} }),
  );
  if (protocolVersion !== PROTOCOL_VERSION) {
    throw new JobFailed(
      'needs_person',
      `The agent program ${program} speaks version ${protocolVersion} of the Agent Client Protocol; ` +
        `install a release that speaks version ${PROTOCOL_VERSION}.`,
    );
  }
  const load = agentCapabilities?.loadSession ? 'session/load' : null;
  return {
    name: agentInfo?.name,
    reopenWith: agentCapabilities?.sessionCapabilities?.resume ? 'session/resume' : load,
  };
}

/** Opens the earlier session if there is one and the agent still has it, and otherwise a new one. */
export async function openOrReopen(
  agent: ClientContext,
  { reopenWith }: AgentInfo,
  { cwd, sessionId }: { cwd: string; sessionId: string | null },
): Promise<OpenedSession> {
  if (sessionId !== null && reopenWith !== null) {
    try {
      return { sessionId, isNew: false, opened: await agent.request(reopenWith, { sessionId, cwd, mcpServers: [] }) };
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
    }
  }
  const opened = await agent.request('session/new', { cwd, mcpServers: [] });
  return { sessionId: NewSession.parse(opened).sessionId, isNew: true, opened };
}
