import { Inject, Injectable } from '@nestjs/common';
import {
  type Assignment,
  BadInput,
  MAX_INPUT_BYTES,
  type Repo,
  RunOptions,
  type RunRequest,
  type Settings,
} from '@slipway/contracts';
import { resolveWorkflow } from '@slipway/formats';
import { type Input, instructionIdentity, settingsFor } from '@slipway/workflow';
import { type CoordinatorOptions, OPTIONS } from '../options';
import { admitRepo, assertListed } from './repository';

export type Start = Input & { type: 'start' };

function assignmentOf({ input }: RunRequest): Assignment {
  if (Buffer.byteLength(input) > MAX_INPUT_BYTES)
    throw new BadInput('The input is larger than 2 MB; put the bulk of it in a file of the repository, and name that file.');
  if (input.trim() === '') throw new BadInput('The instruction is empty; say what should be done.');
  return { kind: 'instruction', text: input, identity: instructionIdentity(input), plan: null };
}

/** Turns a request into what the state machine is given, or refuses it with BadInput. */
@Injectable()
export class Admission {
  constructor(@Inject(OPTIONS) private readonly server: CoordinatorOptions) {}

  async admit(request: RunRequest): Promise<Start> {
    const assignment = assignmentOf(request);
    const options = RunOptions.parse(request);
    if (options.mode === 'lite') this.assertLocal('Lite mode works in a checkout', 'use full mode');
    if (options.worktree) this.assertLocal('A worktree is made beside a checkout', 'fetch the delivered branch instead');
    const repo = admitRepo(request.repo, this.server.local);
    const workflow = resolveWorkflow(request.workflow ?? 'code');
    const settings = await this.settings({ repo, options }, request.config_file ?? null);
    return { type: 'start', assignment, repo, options, workflow, settings };
  }

  async settings(run: { repo: Repo; options: RunOptions }, configFile: string | null): Promise<Settings> {
    if (configFile !== null) this.assertLocal('A configuration file is on your disk', "leave it out to use the server's own");
    const config = await this.server.loadConfig(configFile ?? undefined);
    if (!this.server.local) assertListed(config, run.repo);
    return settingsFor(config, run);
  }

  private assertLocal(need: string, remedy: string): void {
    if (!this.server.local) throw new BadInput(`${need}, which this server cannot reach; ${remedy}.`);
  }
}
