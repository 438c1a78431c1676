// The requests and replies of the scripted model, which both demos use.

/** One request of an agent: Slipway's prompt, and how many tools the agent has called so far. */
export interface ModelRequest {
  prompt: string;
  toolCalls: number;
}

export type Reply = { tool: 'write' | 'bash'; input: object } | { envelope: object };

export type Script = (request: ModelRequest) => Reply;

interface SourceFile {
  path: string;
  content: string;
}

export const success = (fields: object): Reply => ({ envelope: { status: 'success', ...fields } });
export const failure = (summary: string): Reply => ({ envelope: { status: 'fail', summary } });

export function roleOf({ prompt }: ModelRequest): { role: string | undefined; lens: string | undefined } {
  return {
    role: /Slipway job\. Role: ([\w-]+)\./.exec(prompt)?.[1],
    lens: /^## Your lens: (\w+)$/m.exec(prompt)?.[1],
  };
}

/** Writes the tests, sees them fail, writes the code, sees them pass, and reports. */
export function testFirst({ toolCalls }: ModelRequest, tests: SourceFile, code: SourceFile, report: object): Reply {
  const runTests: Reply = { tool: 'bash', input: { command: 'node --test' } };
  const steps: Reply[] = [{ tool: 'write', input: tests }, runTests, { tool: 'write', input: code }, runTests];
  return steps[toolCalls] ?? success({ changed_files: [code.path, tests.path], ...report });
}
