import { Inject, Injectable } from '@nestjs/common';
import { type Assignment, BadInput, type Repo, RunOptions, type RunRequest, type Settings } from '@slipway/contracts';
import { resolveWorkflow } from '@slipway/formats';
import { type Input, settingsFor } from '@slipway/workflow';
import { type CoordinatorOptions, OPTIONS } from '../options';
import { assignmentOf } from './assignment';
import { admitRepo, assertIssueListed, assertListed } from './repository';

export type Start = Input & { type: 'start' };

/** Turns a request into what the state machine is given, or refuses it with BadInput. */
@Injectable()
export class Admission {
  constructor(@Inject(OPTIONS) private readonly server: CoordinatorOptions) {}

  async admit(request: RunRequest): Promise<Start> {
    const workflow = resolveWorkflow(request.workflow ?? 'code');
    const assignment = assignmentOf(request, workflow);
    const options = RunOptions.parse(request);
    if (options.mode === 'lite') this.assertLocal('Lite mode works in a checkout', 'use full mode');
    if (options.worktree) this.assertLocal('A worktree is made beside a checkout', 'fetch the delivered branch instead');
    const repo = admitRepo(request.repo, this.server.local);
    const settings = await this.settings({ repo, options, assignment }, request.config_file ?? null);
    return { type: 'start', assignment, repo, options, workflow, settings };
  }

  async settings(run: { repo: Repo; options: RunOptions; assignment: Assignment }, configFile: string | null): Promise<Settings> {
    if (configFile !== null) this.assertLocal('A configuration file is on your disk', "leave it out to use the server's own");
    const config = await this.server.loadConfig(configFile ?? undefined);
    if (!this.server.local) {
      assertListed(config, run.repo);
      if (run.assignment.kind === 'issue') assertIssueListed(config, run.assignment.text, run.repo);
    }
    return settingsFor(config, run);
  }

  private assertLocal(need: string, remedy: string): void {
    if (!this.server.local) throw new BadInput(`${need}, which this server cannot reach; ${remedy}.`);
  }
}
