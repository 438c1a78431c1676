import { Inject, Injectable } from '@nestjs/common';
import {
  type Assignment,
  BadInput,
  type Repo,
  type Routing,
  RunOptions,
  type RunRequest,
  type Settings,
} from '@slipway/contracts';
import { resolveWorkflow } from '@slipway/formats';
import { type Input, settingsFor } from '@slipway/workflow';
import { type CoordinatorOptions, OPTIONS } from '../options';
import { assertIssueListed, assertListed } from './repository';
import { route } from './routing';

export type Start = Input & { type: 'start' };

interface Admitted {
  repo: Repo;
  options: RunOptions;
  assignment: Assignment;
  routing: Routing | null;
}

/** Turns a request into what the state machine is given, or refuses it with BadInput. */
@Injectable()
export class Admission {
  constructor(@Inject(OPTIONS) private readonly server: CoordinatorOptions) {}

  async admit(request: RunRequest): Promise<Start> {
    const workflow = resolveWorkflow(request.workflow ?? 'code');
    const { assignment, repo, routing, branch } = route(request, workflow, this.server.local);
    const options = RunOptions.parse({ ...request, ...(branch !== null && { branch: request.branch ?? branch }) });
    if (options.mode === 'lite') this.assertLocal('Lite mode works in a checkout', 'use full mode');
    if (options.worktree) this.assertLocal('A worktree is made beside a checkout', 'fetch the delivered branch instead');
    const settings = await this.settings({ repo, options, assignment, routing }, request.config_file ?? null);
    return { type: 'start', assignment, repo, options, workflow, settings, ...(routing && { routing }) };
  }

  async settings(run: Admitted, configFile: string | null): Promise<Settings> {
    if (configFile !== null) this.assertLocal('A configuration file is on your disk', "leave it out to use the server's own");
    const config = await this.server.loadConfig(configFile ?? undefined);
    if (!this.server.local) {
      const repos = run.routing?.repos.map(({ repo }) => repo) ?? [run.repo];
      for (const repo of repos) assertListed(config, repo);
      if (run.assignment.kind === 'issue') assertIssueListed(config, run.assignment.text, repos);
    }
    return settingsFor(config, run);
  }

  private assertLocal(need: string, remedy: string): void {
    if (!this.server.local) throw new BadInput(`${need}, which this server cannot reach; ${remedy}.`);
  }
}
