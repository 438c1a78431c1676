import type { JobEnvironment } from './job-environment';

/**
 * Installs the dependencies for an agent that judges a change, so that it can run a test. A set-up that fails stops
 * nothing here: the agent is told, and verification finds who is to blame.
 */
export async function setUpForReading(environment: JobEnvironment): Promise<void> {
  const { job, mirror, workspace } = environment;
  if (job.commands.setup === null) return;
  await environment.setUp('for the agent');
  // Set-up runs code of the change, which must not alter the files that are to be judged.
  const changes = await mirror.changes(workspace.at, await workspace.snapshot());
  const altered = changes.flatMap(({ status, path, old_path }) => (status === 'added' ? [] : (old_path ?? path)));
  if (altered.length > 0) await workspace.restore(workspace.at, altered);
}
