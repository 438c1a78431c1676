// The simulation of a parent and its children, with more repositories than may work at once.
import assert from 'node:assert/strict';
import { isFinished, isWorking, type Job } from '@slipway/contracts';
import { summarize, type Input, type Run } from '../src';
import { Simulation } from './simulation';

const headOf = (run: Run) => run.checkpoints.at(-1)?.commit.sha ?? run.target?.base;

export class SimulationOfRepos extends Simulation {
  protected override start() {
    const { dice } = this;
    const repos = ['lib', 'api', 'web', 'app'].slice(0, dice.pick([3, 3, 4]));
    const { limits, ...single } = super.start();
    // Generous caps let whole sets get through often enough.
    const caps = dice.chance(0.6) && { review_rounds: 20, test_rounds: 20, agent_retries: 5 };
    const plan = single.plan && this.world.split(repos);
    const signal = plan && dice.chance(0.3) ? 'plan_paths' : 'flags';
    return { ...single, repos, signal, plan, limits: { ...limits, ...caps, parallel_repos: dice.pick([1, 2]) } };
  }

  private get children(): Run[] {
    return this.run.children.map(({ run_id }) => this.runs.get(run_id)!);
  }

  private get included(): Run[] {
    const leftOut = this.events.flatMap(({ name, data }) =>
      name === 'scope.changed' && data.child ? [data.child] : [],
    );
    return this.children.filter(({ repo }) => !leftOut.includes(repo.name));
  }

  private providersOf({ repo }: Run): Run[] {
    const { tasks } = this.run.plan!;
    const needed = tasks.filter((task) => task.repo === repo.name).flatMap((task) => task.depends_on);
    const names = tasks.filter((task) => needed.includes(task.id) && task.repo !== repo.name).map((task) => task.repo);
    return this.children.filter((child) => names.includes(child.repo.name));
  }

  protected override give(runId: string, input: Input): void {
    super.give(runId, input);
    const { run, children } = this;
    for (const child of children)
      assert.deepEqual(
        summarize(run).children.find(({ id }) => id === child.id),
        summarize(child),
        'a parent knows its children as they are',
      );
    const holders = children.filter((child) => isWorking(child.state) && child.parent!.directives.slot);
    assert(holders.length <= run.settings.limits.parallel_repos, 'no more repositories work at once than may');
    assert(!holders.some(({ state }) => state === 'ready'), 'a ready child holds no slot');
    if (isFinished(run.state))
      assert(
        [...this.runs.values()].every(({ state }) => isFinished(state)),
        'children end with their parent',
      );
    if (run.state === 'paused') assert(!children.some(({ state }) => isWorking(state)), 'a pause holds the whole set');
  }

  protected override checkNewJob(job: Job): void {
    super.checkNewJob(job);
    const { run } = this;
    if (job.input.agent) {
      const limit = run.budget_usd ?? run.settings.limits.budget_usd ?? Infinity;
      assert(
        this.events.reduce((sum, { data }) => sum + (data.usage?.usd ?? 0), 0) < limit,
        'one budget covers the set',
      );
      assert(run.target, 'no agent is paid before every repository has been looked at');
    }
    if (job.kind !== 'publish') return;
    const own = this.runs.get(job.input.run_id)!;
    assert(
      this.providersOf(own).every(({ state }) => isFinished(state)),
      'providers are published first',
    );
    for (const child of this.included.filter(({ state }) => state !== 'completed')) this.checkWithProviders(child);
  }

  private checkWithProviders(child: Run): void {
    this.checkEvidence(child.id, headOf(child));
    const { neighbours } = this.answers(child.id, 'verify').findLast(
      ({ input }) => input.at.sha === headOf(child),
    ).input;
    for (const provider of this.providersOf(child)) {
      const seen = neighbours.find(({ repo }) => repo.name === provider.repo.name);
      assert.equal(seen?.at.sha, headOf(provider), 'a consumer is verified with the very commit of its provider');
    }
  }

  protected override checkSuccess(run: Run): void {
    if (run.parent) return super.checkSuccess(run);
    assert.equal(this.children.length, run.routing!.repos.length, 'no repository is dropped');
    for (const child of this.included) {
      assert.equal(summarize(child).result?.status, 'SUCCESS', 'a parent succeeds only with all its children');
      this.checkWithProviders(child);
      const { siblings } = this.answers(run.id, 'link').findLast(
        ({ input }) => input.repo.name === child.repo.name,
      ).input;
      assert(
        siblings.every((sibling) => sibling.left_out || sibling.pull_request),
        'each pull request links all the others',
      );
    }
  }
}
