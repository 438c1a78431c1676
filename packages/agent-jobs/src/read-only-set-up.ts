import type { JobEnvironment } from './job-environment';

/**
 * Installs the dependencies for an agent that judges a change, so that it can run a test. Set-up runs on the files of
 * the base: an install script of the change could otherwise replace the tools of its own reviewer. A set-up that fails
 * stops nothing here, and the agent is told.
 */
export async function setUpForReading(environment: JobEnvironment): Promise<void> {
  const { job, mirror, workspace } = environment;
  if (job.commands.setup === null) return;
  const changed = new Set(await mirror.changedPaths(job.base, workspace.at));
  // Restoring the base would leave a submodule's files as the change has them.
  if ((await mirror.entries(workspace.at)).some(({ path, kind }) => kind === 'submodule' && changed.has(path))) return;

  await mirror.fetchLfsFiles(job.base);
  await workspace.restore(job.base, [...changed]);
  await environment.setUp('at the base, for the agent');
  const bySetUp = await mirror.changes(job.base, await workspace.snapshot());
  const altered = bySetUp.flatMap(({ status, path, old_path }) => (status === 'added' ? [] : (old_path ?? path)));
  await workspace.restore(workspace.at, [...changed, ...altered]);
}
