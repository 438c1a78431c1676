import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { BadInput, type Contract, type FolderRecord, type RepoConfig } from '@slipway/contracts';
import { checkLine, type Folder, readContract, readFolderPlan, readState, readVerifies } from '@slipway/task-folders';
import { parseRepoConfig } from '@slipway/config';
import { allRules, checksOf } from '@slipway/workflow';
import { type OwnChange, ownChange } from '@slipway/git';
import type { GlobalOptions } from '../options';
import { print, printJson } from '../output';
import { readTextFile } from '../request/text-file';
import { checkoutOf, findFolder, loadFolder } from '../task/disk';
import { recordProblems, riskProblems, verifiesProblems } from '../task/contract-problems';

interface CheckFlags extends GlobalOptions {
  withGitDiff?: boolean;
  base?: string;
}

async function configOf(root: string | null): Promise<RepoConfig> {
  const file = join(root ?? '.', '.slipway.yml');
  return parseRepoConfig(root !== null && existsSync(file) ? await readTextFile(file) : '', file);
}

async function changeIn(
  root: string,
  { name }: Folder,
  record: FolderRecord,
  { base }: CheckFlags,
): Promise<OwnChange> {
  return ownChange({
    checkoutDir: root,
    env: process.env,
    ignoredFolder: relative(await realpath(root), await realpath(name)) || '.',
    against: base,
    recorded: {
      base: record.work_base,
      commit: record.work_commit,
      branch: record.branch,
      patchId: record.verified_change,
    },
  });
}

/** The checks that have no command: those that .slipway.yml does not name, narrowed to the run's list if it has one. */
function pendingOf(contract: Contract, { pending_checks }: FolderRecord, { verify, checks }: RepoConfig): string[] {
  const manual = checksOf(contract, { verify: verify ?? '', checks }).filter(({ command }) => command === null);
  return manual.map(({ name }) => name).filter((name) => pending_checks?.includes(name) ?? true);
}

export async function contractCheck(argument: string, flags: CheckFlags): Promise<void> {
  const folder = await loadFolder(await findFolder(argument));
  const { record } = readState(folder);
  const stated = readContract(folder);
  if (!stated)
    throw new BadInput(`${folder.name}/contract.json is missing; the plan phase of \`slipway task\` writes it.`);
  const planned = readFolderPlan(folder, stated)?.tasks.flatMap(({ files }) => files) ?? [];
  const verifies = readVerifies(folder);
  const root = (await checkoutOf(folder.name))?.location ?? null;
  if (flags.withGitDiff && root === null)
    throw new BadInput(`${folder.name} is in no checkout; leave out --with-git-diff.`);

  const config = await configOf(root);
  const contract = { ...stated, riskTierRules: allRules(config.risk, stated.riskTierRules) };
  const needsChange = flags.withGitDiff ?? (!verifies && record.state === 'VERIFIED');
  const change = needsChange && root !== null ? await changeIn(root, folder, record, flags) : null;
  const problems = [
    ...riskProblems(contract, planned, 'tasks.md'),
    ...(flags.withGitDiff && change
      ? riskProblems(contract, [...change.paths, ...change.untracked], 'The change')
      : []),
    ...(verifies ? verifiesProblems(contract, verifies) : recordProblems(contract, record, change)),
  ];
  const overall = problems.length === 0 ? 'pass' : 'fail';
  const pending = pendingOf(contract, record, config);

  process.exitCode = problems.length === 0 ? 0 : 1;
  if (flags.json)
    return printJson({ overall, state: record.state, tier: contract.taskRiskTier, faults: problems, pending });
  for (const problem of problems) print(problem, 'bad');
  for (const name of pending) print(checkLine({ name, command: null, result: 'pending' }), 'warning');
  const subject = change && change.of !== 'HEAD' ? `, on the branch ${change.of}` : '';
  print(`${overall}: ${record.state}, ${contract.taskRiskTier} risk${subject}`, problems.length === 0 ? 'good' : 'bad');
}
