// The gates on an agent that changes files: they compare its report with what is in the workspace.
import type { GateOutcome } from '@slipway/agents';
import {
  changedPaths,
  saysNothing,
  type Check,
  type CoderEnvelope,
  type ExcusedTestChange,
  type TestChange,
  type WritingJob,
} from '@slipway/contracts';
import { checksPass, diffMatchesClaims, newMarkers, testsIntact, type FailureAtBase } from '@slipway/gates';
import type { GeneratedFiles, JobEnvironment } from '@slipway/agent-jobs';
import type { FileChange, Tree } from '@slipway/git';
import { writeChecks } from './file-gates';
import { SecretGate } from './secret-gate';
import type { SubmoduleEdits } from './submodule-edits';

export interface CheckedChange {
  outcomes: GateOutcome[];
  /** `from`, with the agent's files as the formatter left them. */
  tree: Tree;
  test_changes: ExcusedTestChange[];
  /** All the reasons that the agent gave, needed or not. */
  test_reasons: TestChange[];
  markers: string[];
  risks: string[];
}

export class ChangeChecker {
  private readonly failuresAtBase = new Map<string, Promise<FailureAtBase | undefined>>();
  private readonly secretGate: SecretGate;

  constructor(
    private readonly environment: JobEnvironment<WritingJob>,
    private readonly generatedFiles: GeneratedFiles,
    /**
     * `from` is what the agent's changes are measured against. `workspace` is the same files plus whatever set-up left.
     */
    private readonly start: { from: Tree; workspace: Tree; submodules: SubmoduleEdits },
  ) {
    this.secretGate = new SecretGate(environment);
  }

  async check(report: CoderEnvelope): Promise<CheckedChange> {
    const { job, mirror, workspace } = this.environment;
    const { from, submodules } = this.start;
    const found = await workspace.snapshot();
    await submodules.record();
    const { tree: unformatted, changes: claimed } = await this.agentChanges(found, report.changed_files);
    const paths = changedPaths(claimed);

    const { kept, ...commands } = await this.formatAndCheck(found, paths);
    const tree = kept === found ? unformatted : await mirror.withPathsFrom(from, kept, paths);
    const changes = tree === unformatted ? claimed : await mirror.changes(from, tree);
    const tests = await testsIntact({
      changes,
      verifyCommand: job.commands.verify,
      reasons: report.test_changes,
      filesBefore: await mirror.list(from),
      readBefore: (path) => mirror.read(from, path),
      readAfter: (path) => mirror.read(tree, path),
    });
    const claims = diffMatchesClaims(report.changed_files, claimed, workspace.dir);
    const outcomes = [
      { gate: 'diff_matches_claims', checks: claims.map((check) => submodules.explain(check)) },
      { gate: 'writes_allowed', checks: await writeChecks(this.environment, { from, tree, changes }) },
      { gate: 'tests_intact', checks: tests.checks },
      ...(await this.secretGate.check({ from, tree, changes })),
      // A later task may fix a failing check, so this gate only advises, and the `accept` step decides.
      ...(commands.checks.length > 0 ? [{ gate: 'checks_pass', checks: commands.checks, advisory: true }] : []),
    ];
    const dropped = submodules.risks();
    const markers = [...dropped, ...newMarkers(changes)];
    const risks = [...commands.risks, ...dropped];
    const test_reasons = report.test_changes.filter(({ reason }) => !saysNothing(reason));
    return { outcomes, tree, test_changes: tests.excused, test_reasons, markers, risks };
  }

  /** `from` with everything that changed in the workspace, except generated files that the agent does not claim. */
  async agentChanges(found: Tree, claims: readonly string[] | null): Promise<{ tree: Tree; changes: FileChange[] }> {
    const { mirror, workspace } = this.environment;
    const { from } = this.start;
    const before = await this.beforeAgent(claims ?? []);
    const all = await mirror.changes(before, found);
    const changed = changedPaths(all);
    const refused = diffMatchesClaims(claims ?? [], all, workspace.dir).filter(({ ok }) => !ok);
    const unclaimed = new Set(refused.map(({ item }) => item));
    if (claims !== null && changed.some((path) => unclaimed.has(path) && !this.generatedFiles.has(path))) {
      const claimed = changed.filter((path) => !unclaimed.has(path));
      await this.generatedFiles.discover(await mirror.withPathsFrom(from, found, claimed));
    }

    const paths = changed.filter((path) => !(unclaimed.has(path) && this.generatedFiles.has(path)));
    if (before === from && paths.length === changed.length) return { tree: found, changes: all };
    const tree = await mirror.withPathsFrom(from, found, paths);
    return { tree, changes: await mirror.changes(from, tree) };
  }

  /**
   * The files before the agent's work. Set-up may have updated a tracked file, such as a lock file; if the agent claims
   * that file, the update counts as the agent's work.
   */
  private async beforeAgent(claims: readonly string[]): Promise<Tree> {
    const { from, workspace: prepared } = this.start;
    if (prepared === from) return from;
    const { mirror } = this.environment;
    const bySetUp = await mirror.changes(from, prepared);
    const taken = bySetUp.filter(({ path, status }) => status !== 'added' && claims.includes(path));
    return taken.length > 0 ? mirror.withPathsFrom(prepared, from, changedPaths(taken)) : prepared;
  }

  /** Formatting is kept only in the agent's `paths`, and nothing that a check writes is kept. */
  private async formatAndCheck(
    found: Tree,
    paths: readonly string[],
  ): Promise<{ checks: Check[]; risks: string[]; kept: Tree }> {
    const { job, mirror, workspace } = this.environment;
    const { format, checks } = job.commands;
    if (paths.length === 0 || (format === null && Object.keys(checks).length === 0))
      return { checks: [], risks: [], kept: found };

    const formatting = format === null ? null : await this.runAll({ format });
    const kept = formatting ? await mirror.withPathsFrom(found, await workspace.snapshot(), paths) : found;
    if (formatting) await workspace.restore(kept);
    const checking = Object.keys(checks).length > 0 ? await this.runAll(checks) : null;
    if (checking) await workspace.restore(kept);
    const both = [formatting ?? [], checking ?? []].flat();
    // Verification reports how the checks do on the last commit, but it never runs the formatter.
    const risks = formatting ? [...formatting.risks, ...formatting.notRun] : [];
    return { checks: both.flatMap((one) => one.checks), risks, kept };
  }

  private runAll(commands: Record<string, string>): ReturnType<typeof checksPass> {
    const failureAtBase = (command: string): Promise<FailureAtBase | undefined> => {
      const answer = this.failuresAtBase.get(command) ?? this.environment.failureAtBase(command);
      this.failuresAtBase.set(command, answer);
      return answer;
    };
    return checksPass({ commands, run: (command) => this.environment.run(command), failureAtBase });
  }
}
