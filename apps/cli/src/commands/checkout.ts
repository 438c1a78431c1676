import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BadInput, shortSha } from '@slipway/contracts';
import { checkBranchName, importBundle, locateRepo } from '@slipway/workspace';
import { connect, runPath } from '../client/client';
import type { GlobalOptions } from '../options';
import { print, printJson, tell } from '../output';

export async function checkout(prefix: string, options: GlobalOptions & { branch?: string; repo?: string }): Promise<void> {
  if (options.branch !== undefined) checkBranchName(options.branch);
  const client = await connect(options);
  const { id, repository, base, head, result } = await client.run(prefix);
  if (base === null || head === null || head.sha === base) {
    throw new BadInput(`Run ${id} has made no commit, so there is nothing to check out; see \`slipway status ${id}\`.`);
  }
  const own = repository.checkout && existsSync(repository.location) ? repository.location : '.';
  const repo = await locateRepo(options.repo ?? own, process.cwd(), process.env);
  if (!repo.checkout) throw new BadInput(`${repo.location} is not a checkout; give --repo the path of one.`);

  // Not the run's own branch: delivery would then find it taken.
  const branch = options.branch ?? `slipway/${id}`;
  const folder = await mkdtemp(join(tmpdir(), 'slipway-checkout-'));
  try {
    const bundlePath = join(folder, 'work.bundle');
    const response = await client.request(`${runPath(id)}/bundle`);
    await writeFile(bundlePath, response.body ?? '');
    await importBundle({ checkoutDir: repo.location, bundlePath, base, sha: head.sha, branch, env: process.env });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }

  if (options.json) printJson({ id, repo: repo.location, branch, commit: head.sha });
  else print(`The work of run ${id} is on the branch ${branch} of ${repo.location}, at ${shortSha(head.sha)}.`);
  tell(`Next: git switch ${branch}`, 'strong');
  if (result?.status === 'BLOCKED') tell(`To hand back commits of your own: slipway resume ${id} --from ${branch}`);
}
