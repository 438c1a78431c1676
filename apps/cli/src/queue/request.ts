import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BadInput, type Repo } from '@slipway/contracts';
import { QUEUE_SETTINGS_PATH, type QueueSettings, readFeatures, readQueueSettings } from '@slipway/feature-lists';
import type { RunFlags } from '../options';
import { tell } from '../output';
import { planPath } from '../request/input';
import { chooseRepos } from '../request/repository';
import { buildRequest, type Request } from '../request/request';
import { readTextFile } from '../request/text-file';

export interface QueueRequest {
  request: Request;
  repo: Repo;
  /** The feature list, on this disk. */
  file: string;
}

async function settingsIn(root: string): Promise<QueueSettings> {
  const file = join(root, QUEUE_SETTINGS_PATH);
  if (!existsSync(file)) return { wishes: {}, options: {}, warnings: [] };
  const settings = readQueueSettings(await readTextFile(file), QUEUE_SETTINGS_PATH);
  tell(`Settings from ${QUEUE_SETTINGS_PATH}`, 'quiet');
  for (const warning of settings.warnings) tell(warning, 'warning');
  return settings;
}

/** Flags override the settings file. */
function withDefaults(flags: RunFlags, { mode, autonomous, approve_plan }: QueueSettings['options']): RunFlags {
  return {
    ...flags,
    as: 'instruction',
    mode: flags.mode ?? mode,
    autonomous: flags.autonomous ?? autonomous,
    approvePlan: flags.approvePlan ?? (flags.yes || flags.skipGates ? undefined : approve_plan),
  };
}

/** Whatever is wrong with either file is refused here, before a server is started. */
export async function buildQueueRequest(argument: string, flags: RunFlags): Promise<QueueRequest> {
  if (argument === '-')
    throw new BadInput('A queue is known by the path of its file, so it cannot come from stdin; save it first.');
  const repos = await chooseRepos('', flags);
  if (!Array.isArray(repos)) throw repos;
  const [repo, another] = repos as [Repo, ...Repo[]];
  if (another) throw new BadInput('A queue is for one repository; give --repo once.');

  const root = repo.checkout ? repo.location : process.cwd();
  const file = [resolve(argument), resolve(root, argument)].find((path) => existsSync(path)) ?? resolve(argument);
  const text = await readTextFile(file);
  readFeatures(text, argument);
  const { wishes, options } = await settingsIn(root);
  const request = await buildRequest(text, withDefaults(flags, options));
  return { request: { ...request, queue: { path: await planPath(file, root), wishes } }, repo, file };
}
