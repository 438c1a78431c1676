import type { AgentSpec, Envelope, Usage } from '@slipway/contracts';
import type { Sandbox } from '@slipway/sandbox';
import type { JsonSchema } from '../report';
import type { Brief } from '../types';

export interface SessionOptions {
  spec: AgentSpec;
  sandbox: Sandbox;
  /** An empty folder for the program's settings and history. Only this session's program is granted it. */
  dir: string;
  handoffDir?: string;
  env: NodeJS.ProcessEnv;
  signal?: AbortSignal;
  system: string;
  writes: boolean;
  /** The part of a `command` agent's request that is the same in every turn. */
  fields: Pick<Brief<Envelope>, 'role' | 'lens' | 'task' | 'criteria' | 'findings'> & {
    repo: string;
    output_schema: JsonSchema;
  };
  onText: (text: string) => void;
  onTool: (summary: string) => void;
  /** Gets what a `command` agent wrote to stderr in one turn. */
  onLog: (text: string) => void;
  /** Gets what was spent since it was last called. */
  onUsage: (usage: Usage) => void;
}

export interface Turn {
  number: number;
  message: string;
  violations: readonly string[];
  timeoutMs: number;
}

/** What the program passed on of a request that failed. */
export interface ModelError {
  type: 'model_error';
  message: string;
  status?: number;
  resetInMs?: number;
}

export type Ending =
  { type: 'answered'; text: string } | ModelError | { type: 'crashed'; message: string } | { type: 'timed_out' };

/** One conversation with an agent program, which is started anew for each message. */
export interface Session {
  /** Whether the program has a history to go on from. */
  readonly started: boolean;
  /** Never rejects for what the program or its model does. */
  send(turn: Turn): Promise<Ending>;
}

/** Rejects with JobFailed `needs_person` if the program or its settings are missing. */
export type Adapter = (options: SessionOptions) => Promise<Session>;
