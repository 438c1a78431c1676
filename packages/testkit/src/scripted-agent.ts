import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Criterion, Finding, Lens, PullComment, Role, Task } from '@slipway/contracts';
import { tempDir } from './temp';

/** What a `command` agent reads on stdin, and where it was started. */
export interface AgentRequest {
  role: Role;
  lens: Lens | null;
  repo: string;
  session: string;
  turn: number;
  system: string;
  prompt: string;
  task: Task | null;
  criteria: Criterion[];
  findings: Finding[];
  /** Only for the coder of a revision. */
  comments?: PullComment[];
  violations: string[];
  cwd: string;
  env: Record<string, string>;
}

/** What the agent does in one turn, in this order. */
export interface AgentTurn {
  /** Null deletes. */
  write?: Record<string, string | null>;
  shell?: string;
  /** Printed as it is, in place of the envelope. */
  print?: string;
  /** `status` is "success", and `changed_files` names the files of `write`, unless it says otherwise. */
  envelope?: Record<string, unknown>;
  exitCode?: number;
}

export type AgentScript = (request: AgentRequest) => AgentTurn | Promise<AgentTurn>;

export interface ScriptedAgent {
  /** An agent entry's `command`. */
  command: string[];
  stop(): void;
}

// The program is real, and runs in the sandbox. Only its choices come from the test, over loopback.
const PROGRAM = `
const fs = require('node:fs');
const body = JSON.stringify({ ...JSON.parse(fs.readFileSync(0, 'utf8')), cwd: process.cwd(), env: process.env });
require('node:http').request(process.argv[2], { method: 'POST', agent: false }, async (response) => {
  const turn = await require('node:stream/consumers').json(response);
  for (const [path, text] of Object.entries(turn.write ?? {})) {
    fs.mkdirSync(require('node:path').dirname(path), { recursive: true });
    text === null ? fs.rmSync(path, { force: true }) : fs.writeFileSync(path, text);
  }
  const stdio = ['ignore', 'inherit', 'inherit'];
  if (turn.shell) require('node:child_process').spawnSync('sh', ['-c', turn.shell], { stdio });
  const envelope = { status: 'success', changed_files: Object.keys(turn.write ?? {}), ...turn.envelope };
  console.log(turn.print ?? JSON.stringify(envelope));
  process.exitCode = turn.exitCode ?? 0;
}).end(body);
`;

export async function startAgent(script: AgentScript): Promise<ScriptedAgent> {
  const server = createServer((request, response) => {
    json(request)
      .then((body) => script(body as AgentRequest))
      .catch((error: unknown): AgentTurn => ({
        envelope: { status: 'fail', summary: `The script threw: ${String(error)}` },
      }))
      .then((turn) => response.end(JSON.stringify(turn)), response.destroy.bind(response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const program = join(tempDir('agent'), 'agent.cjs');
  writeFileSync(program, PROGRAM);
  return {
    command: [process.execPath, program, `http://127.0.0.1:${(server.address() as AddressInfo).port}`],
    stop: () => void server.close().closeAllConnections(),
  };
}
