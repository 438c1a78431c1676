import { makeHarness, makeJob, makeUser } from './harness';

/** A `command` agent that is a shell script, and a job for it. */
export async function shellAgent(script, fields = {}) {
  const harness = await makeHarness({ env: await makeUser() });
  const job = makeJob({ agent: { use: 'command', command: ['sh', '-c', `cat > /dev/null; ${script}`] }, ...fields });
  return { ...harness, job };
}

export const prints = (envelope) => `echo '${JSON.stringify(envelope)}'`;
