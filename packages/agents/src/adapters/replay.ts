import { JobFailed } from '@slipway/contracts';
import type { AgentAdapter, AgentSessionOptions } from './types';

/** Makes the change that the maintainers made, and approves it. Its reports pass the same gates as any agent's. */
export const replay: AgentAdapter = {
  options: [],
  keyVariables: () => [],
  checkSetup: () => Promise.resolve(),
  open: (options) =>
    Promise.resolve({
      started: false,
      send: async () => ({ type: 'answered', text: JSON.stringify({ status: 'success', ...(await report(options)) }) }),
    }),
};

async function report({ requestFields, applyReference }: AgentSessionOptions): Promise<object> {
  const { role, task, criteria, findings } = requestFields;
  if (!applyReference) throw new JobFailed('bad_input', 'The replay agent has no change to apply.');
  switch (role) {
    case 'coder': {
      const changed_files = await applyReference();
      return {
        summary: 'Applied the real change.',
        changed_files,
        commit_message: task?.description,
        // Only the reasons that turn out to be needed are shown.
        test_changes: changed_files.map((file) => ({ file, reason: 'The real change does so.' })),
      };
    }
    case 'fixer':
      return { summary: 'The real change is all that there is to replay.', changed_files: [] };
    case 'reviewer':
      return { summary: 'The maintainers merged this change.', verdict: 'APPROVED' };
    case 'verifier':
      return { criteria: criteria.map(({ id }) => ({ id, result: 'PASS', evidence: 'The maintainers merged it.' })) };
    case 'adjudicator':
      return { judgments: findings.map(({ id }) => ({ finding_id: id, valid: true, reason: 'Slipway found it.' })) };
    default:
      throw new JobFailed('bad_input', `The replay agent cannot be a ${role}.`);
  }
}
