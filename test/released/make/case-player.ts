// Plays the agents and the repositories of the cases, and holds each job where its case says.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunRequest } from '@slipway/contracts';
import { type AgentRequest, type AgentTurn, tempDir } from '@slipway/testkit';
import { sampleRepo } from '../../support/sample';
import { latch } from '../../support/slipway';
import type { Manifest } from '../stored';
import { GIT_URL, repoName, type Environment } from '../environment';
import { workOf } from '../work';
import { type Case, CASES, type Hold } from './cases';

export function requestOf({ name, request }: Case): Partial<RunRequest> {
  return { input: 'Build <one>.', repo: `${GIT_URL}/${name}.git`, ...request };
}

export function reposOf(one: Case): string[] {
  const { repo, repos = [repo] } = requestOf(one);
  return repos.map((url) => repoName(String(url)));
}

export class CasePlayer {
  readonly written: Manifest['written'] = {};
  private readonly honest = workOf('the release');
  private readonly latches = { queued: latch(), reported: latch(), claimed: latch() };
  /** Hooks are processes of their own, so a file tells that a case is held, and another that a hold is over. */
  private readonly marks = tempDir('marks');

  async play(request: AgentRequest): Promise<AgentTurn> {
    const one = CASES.find((candidate) => reposOf(candidate).includes(request.repo));
    if (one?.hold && one.at?.(request)) {
      writeFileSync(join(this.marks, `held-${one.name}`), '');
      await this.latches[one.hold].opened;
    }
    const turn = await (one?.scripts?.[request.role] ?? this.honest[request.role])(request);
    if (turn.write) Object.assign((this.written[request.repo] ??= {}), turn.write);
    return turn;
  }

  isHeld({ name }: Case): boolean {
    return existsSync(join(this.marks, `held-${name}`));
  }

  release(hold: Hold): void {
    writeFileSync(join(this.marks, hold), '');
    this.latches[hold].open();
  }

  makeRepos(environment: Environment, more: string[]): void {
    const sample = sampleRepo();
    for (const name of new Set([...CASES.flatMap(reposOf), ...more])) {
      const { dir } = environment.repo(name);
      sample.git('init', '--quiet', '--bare', '--template=', '--initial-branch=main', dir);
      sample.git('push', '--quiet', dir, 'main');
    }
    for (const { name, hook, hold } of CASES) {
      if (!hook) continue;
      const hooks = join(environment.repo(name).dir, 'hooks');
      const script = `#!/bin/sh\ncd '${this.marks}'\ntouch held-${name}\nuntil [ -e ${hold} ]; do sleep 0.2; done\n`;
      mkdirSync(hooks);
      writeFileSync(join(hooks, hook), script, { mode: 0o755 });
    }
  }

  removeHooks(environment: Environment): void {
    for (const { name, hook } of CASES) {
      if (hook) rmSync(join(environment.repo(name).dir, 'hooks'), { recursive: true });
    }
  }
}
